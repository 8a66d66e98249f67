package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.api.layer.Layer;
import gargoyle.engine.Job;
import gargoyle.engine.Outcome;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The end of a scene that was run in memory, with ways to measure it. */
record Weathered(Outcome outcome) {

  /** A brick wall that faces the wind, 1.6 m wide and 1.5 m high, with its face in y = 0. */
  static final String WALL = "<box position='0 0.1 0' size='1.6 0.2 1.5' material='brick'/>";

  /** A sill 0.8 m wide, pushed into that wall with its underside at 1 m. */
  static final String SILL = "<box position='0 0 1' size='0.8 0.2 0.1' material='limestone'/>";

  static Weathered of(Path folder, String attributes, String body) {
    return of(folder, attributes, body, "", 2);
  }

  /** Runs a scene under a south wind, unless it has a site of its own. */
  static Weathered of(Path folder, String attributes, String body, String flow, int threads) {
    String site = body.contains("<site") ? "" : "<site wind-from='180'/>";
    String text =
        "<scene format='1' %s>%s%s<solver type='exposure'/><solver type='flow' %s/></scene>"
            .formatted(
                attributes, site, body, flow.contains("drops") ? flow : flow + " drops='20000'");
    return of(folder, text, threads);
  }

  /** The same under a south wind that the building does not bend, so that a wall's rain is even. */
  static Weathered even(Path folder, String attributes, String body, String flow) {
    String text =
        "<scene format='1' %s><site wind-from='180'/>%s<solver type='exposure' wall-factor='0.5'/>"
            + "<solver type='flow' drops='20000' %s/></scene>";
    return of(folder, text.formatted(attributes, body, flow));
  }

  /** Runs the text of a whole scene. */
  static Weathered of(Path folder, String text) {
    return of(folder, text, 2);
  }

  static Weathered of(Path folder, String text, int threads) {
    try (Workers workers = new Workers(threads)) {
      Job job = Jobs.on(workers);
      return new Weathered(
          job.simulate(job.scene(Files.writeString(folder.resolve("a.scene"), text))));
    } catch (IOException unwritten) {
      throw new UncheckedIOException(unwritten);
    }
  }

  /** Writes a mesh as an OBJ file, turning over the chosen triangles, and returns its element. */
  static String element(Path file, Mesh mesh, IntPredicate flipped) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      Vec3 at = mesh.position(vertex);
      text.append("v " + at.x() + " " + at.y() + " " + at.z() + "\n");
    }
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      text.append("f");
      for (int corner = 0; corner < 3; corner++) {
        text.append(" ")
            .append(1 + mesh.vertex(triangle, flipped.test(triangle) ? 2 - corner : corner));
      }
      text.append("\n");
    }
    Files.writeString(file, text);
    return "<mesh file='" + file.getFileName() + "' up='z' unit='m' material='brick'/>";
  }

  Surface surface() {
    return outcome.surface();
  }

  Layer layer(String id) {
    return outcome.layers().find(id).orElseThrow();
  }

  List<String> ids() {
    return outcome.layers().all().stream().map(layer -> layer.key().id()).toList();
  }

  double metric(String id) {
    return outcome.metrics().get(id);
  }

  /** The texels of the face in y = 0 that lie within a rectangle. */
  IntPredicate wall(double left, double right, double bottom, double top) {
    Surface surface = surface();
    return texel ->
        Math.abs(surface.y(texel)) < 1e-4
            && surface.ny(texel) < -0.99
            && surface.x(texel) > left
            && surface.x(texel) < right
            && surface.z(texel) > bottom
            && surface.z(texel) < top;
  }

  double mean(String id) {
    return mean(id, texel -> true);
  }

  /** Weighted by area. */
  double mean(String id, IntPredicate where) {
    return total(id, where) / area(where);
  }

  double total(String id, IntPredicate where) {
    Layer layer = layer(id);
    return texels(where).mapToDouble(texel -> layer.get(texel) * surface().area(texel)).sum();
  }

  /** The standard deviation over the mean. */
  double contrast(String id, IntPredicate where) {
    Layer layer = layer(id);
    double mean = mean(id, where);
    double squares =
        texels(where)
            .mapToDouble(texel -> Math.pow(layer.get(texel) - mean, 2) * surface().area(texel))
            .sum();
    return Math.sqrt(squares / area(where)) / mean;
  }

  private double area(IntPredicate where) {
    double area = texels(where).mapToDouble(surface()::area).sum();
    assertThat(area).as("the area measured").isPositive();
    return area;
  }

  private IntStream texels(IntPredicate where) {
    return IntStream.range(0, surface().texels()).filter(where);
  }
}
