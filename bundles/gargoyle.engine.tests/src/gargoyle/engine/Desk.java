package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.api.render.Subject;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.sketch.Sketch;
import gargoyle.engine.sketch.Sketcher;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.model.Nodes;
import gargoyle.model.SceneFiles;
import gargoyle.model.Values;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A scene that is open in an editor. */
final class Desk {

  final Scene scene;
  final Catalogue catalogue = Samples.catalogue();
  final Sketcher sketcher = new Sketcher(catalogue);
  private final Path file;

  Desk(String body) {
    this(body, Path.of("a.scene"));
  }

  Desk(String body, Path file) {
    this.file = file;
    scene = SceneFiles.parse(Samples.text(body).getBytes(StandardCharsets.UTF_8), file);
  }

  Draft draft() {
    return new Draft(scene, file, catalogue);
  }

  Sketch sketch() {
    try (Workers workers = new Workers(1)) {
      return sketcher.sketch(draft(), workers);
    }
  }

  Surface surface() {
    return sketch().subject().orElseThrow().surface();
  }

  Node node(String name) {
    return Nodes.within(scene).stream()
        .filter(node -> Nodes.name(node).equals(name))
        .findFirst()
        .orElseThrow();
  }

  void set(String name, String attribute, String text) {
    Values.set(node(name), attribute, text, "");
  }

  /** Of the triangles that a sketch gives for an element. */
  double area(String name) {
    Sketch sketch = sketch();
    Mesh mesh = sketch.subject().orElseThrow().surface().mesh();
    return sketch.triangles(node(name)).stream()
        .mapToDouble(triangle -> mesh.areaVector(triangle).length())
        .sum();
  }

  /** What someone who looks north sees at a place. */
  static SurfacePoint seen(Subject subject, double x, double z) {
    Ray ray = new Ray().from(x, -20, z).along(0, 1, 0);
    assertThat(subject.surface().caster().hit(ray, 100)).isTrue();
    return new SurfacePoint(subject.surface()).locate(ray);
  }

  static String materialSeen(Subject subject, double x, double z) {
    return subject.finish(seen(subject, x, z).triangle()).name();
  }
}
