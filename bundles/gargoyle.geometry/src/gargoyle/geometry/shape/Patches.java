package gargoyle.geometry.shape;

import gargoyle.geometry.Internal;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Divides a net of bicubic patches into triangles. Patches share the vertices of their borders, and
 * a border that has shrunk to a point is one vertex. A border depends on its own control points
 * alone, so two nets that have those and their segments in common meet without a crack.
 */
@Internal
public final class Patches {

  /** The most triangles that one net may have. */
  public static final int MOST_TRIANGLES = 4_000_000;

  /** A triangle is a line when its height is under this share of its length. */
  private static final double THIN = 1e-10;

  private final MeshBuilder mesh = new MeshBuilder();
  private final Map<Vec3, Integer> onBorders = new HashMap<>();

  private Patches() {}

  /**
   * The surface of a net. Its front is the side from which rows run to the right and follow each
   * other upwards.
   *
   * @param closed whether each row runs on from its last point to its first, to make a tube
   * @param segments along each side of each patch
   * @throws IllegalArgumentException with a sentence for the user, if the net makes no surface
   */
  public static Mesh mesh(List<List<Vec3>> rows, Spline spline, boolean closed, int segments) {
    int up = spline.spans(rows.size(), false, "this one has", "rows");
    requireGrid(rows);
    int along = spline.spans(rows.get(0).size(), closed, "its rows have", "points in a row");
    if (segments < 1) {
      throw new IllegalArgumentException(
          "A patch needs at least 1 segment, and has " + segments + ".");
    }
    if (2.0 * up * along * segments * segments > MOST_TRIANGLES) {
      throw new IllegalArgumentException(
          "With %s segments the patch would have more than %s million triangles."
              .formatted(segments, MOST_TRIANGLES / 1_000_000));
    }
    List<List<Vec3>> curves =
        rows.stream().map(row -> curve(row, spline, closed, along, segments)).toList();
    Patches patches = new Patches();
    int[] before = new int[0];
    for (int column = 0; column <= along * segments; column++) {
      int at = column;
      List<Vec3> controls = curves.stream().map(curve -> curve.get(at)).toList();
      int[] line = patches.vertices(curve(controls, spline, false, up, segments), at, segments);
      for (int row = 1; row < before.length; row++) {
        patches.quad(before[row - 1], line[row - 1], line[row], before[row]);
      }
      before = line;
    }
    if (patches.mesh.triangles() == 0) {
      throw new IllegalArgumentException("The points of the patch enclose no area.");
    }
    return patches.mesh.build();
  }

  private static void requireGrid(List<List<Vec3>> rows) {
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).size() != rows.get(0).size()) {
        throw new IllegalArgumentException(
            "Row %s of the patch has %s points, and its first row has %s."
                .formatted(row + 1, rows.get(row).size(), rows.get(0).size()));
      }
      if (!rows.get(row).stream().allMatch(point -> Double.isFinite(point.length()))) {
        throw new IllegalArgumentException(
            "Row " + (row + 1) + " of the patch has a point that is too far away.");
      }
    }
  }

  /** Both ends are included, and those of a closed curve are the same point. */
  private static List<Vec3> curve(
      List<Vec3> controls, Spline spline, boolean closed, int spans, int segments) {
    List<Vec3> points = new ArrayList<>();
    for (int step = 0; step < spans * segments; step++) {
      double t = (double) (step % segments) / segments;
      points.add(spline.point(controls, closed, step / segments, t));
    }
    points.add(closed ? points.get(0) : controls.get(controls.size() - 1));
    return points;
  }

  private int[] vertices(List<Vec3> points, int column, int segments) {
    int[] vertices = new int[points.size()];
    for (int row = 0; row < vertices.length; row++) {
      // Adding zero turns -0 into 0, which a record tells apart.
      Vec3 point = points.get(row).plus(Vec3.ZERO);
      vertices[row] =
          row % segments == 0 || column % segments == 0
              ? onBorders.computeIfAbsent(point, mesh::vertex)
              : mesh.vertex(point);
    }
    return vertices;
  }

  /** Cuts along the shorter diagonal, by a margin that keeps rounding from deciding. */
  private void quad(int a, int b, int c, int d) {
    if (distance(b, d) < 0.999 * distance(a, c)) {
      triangle(a, b, d);
      triangle(b, c, d);
    } else {
      triangle(a, b, c);
      triangle(a, c, d);
    }
  }

  private double distance(int from, int to) {
    return mesh.position(to).minus(mesh.position(from)).length();
  }

  private void triangle(int a, int b, int c) {
    Vec3 one = mesh.position(b).minus(mesh.position(a));
    Vec3 other = mesh.position(c).minus(mesh.position(a));
    if (one.cross(other).length() > THIN * Math.max(one.dot(one), other.dot(other))) {
      mesh.triangle(a, b, c);
    }
  }
}
