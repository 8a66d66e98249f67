package gargoyle.acceptance;

import gargoyle.api.shape.Crossing;
import gargoyle.api.shape.Shape;
import gargoyle.engine.Outcome;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A scene with drops that was run in memory, with ways to measure its frames. */
record DropletScene(Outcome outcome) {
  /**
   * The material "coat", with contact angles of 100° and 80°, so that a small drop is half a ball.
   */
  static final String COAT =
      "<material name='coat' type='paint'><properties type='contact-angles' advancing='100'"
          + " receding='80'/></material>";

  static DropletScene of(Path folder, String attributes, String body) {
    return of(folder, attributes, body, 2);
  }

  static DropletScene of(Path folder, String attributes, String body, int threads) {
    String text =
        "<scene format='1' %s %s><site wind-from='180'/>%s%s</scene>"
            .formatted(
                attributes.contains("texel-size") ? "" : "texel-size='0.01'",
                attributes,
                COAT,
                body);
    return new DropletScene(Weathered.of(folder, text, threads).outcome());
  }

  double metric(String name) {
    return outcome.metrics().get("droplets." + name);
  }

  double[] series(String name) {
    return outcome.reel().values("droplets." + name);
  }

  Shape shape(int frame) {
    return outcome.reel().shapes(frame).get(0);
  }

  /** The middles of the pieces in a frame. */
  List<Vec3> places(int frame) {
    Shape shape = shape(frame);
    return IntStream.range(0, shape.pieces())
        .mapToObj(piece -> shape.bounds(piece).centre())
        .toList();
  }

  Mesh mesh(int frame) {
    try (Workers workers = new Workers(1)) {
      return shape(frame).mesh(workers);
    }
  }

  /** The µl of a frame's mesh that lie before the plane y = 0, by the divergence theorem. */
  double meshBeforeWall(int frame) {
    Mesh mesh = mesh(frame);
    double sum = 0;
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      double depth =
          mesh.corner(triangle, 0).y()
              + mesh.corner(triangle, 1).y()
              + mesh.corner(triangle, 2).y();
      sum += mesh.areaVector(triangle).y() * Math.min(0, depth / 3);
    }
    return 1e9 * sum;
  }

  /** The µl of a frame's shape above z = 0, from columns over a square about the origin. */
  double waterAboveFloor(int frame, double side) {
    Shape.Tracer tracer = shape(frame).tracer();
    Crossing crossing = new Crossing();
    Ray ray = new Ray().along(0, 0, -1);
    int columns = 20_000;
    double sum = 0;
    for (int column = 0; column < columns; column++) {
      ray.from(
          side * ((column + 0.5) / columns - 0.5), side * (column * 0.6180339887 % 1 - 0.5), 1);
      sum += tracer.cross(ray, 1, crossing) ? 1 - crossing.distance() : 0;
    }
    return 1e9 * sum * side * side / columns;
  }
}
