package gargoyle.geometry.surface;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.RayCaster;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * A mesh after welding, with no repeated or empty triangle. Corners are in the order of their
 * positions, so that the file's winding has no effect. Triangle {@code t} has the sides {@code 2t},
 * by the right-hand rule, and {@code 2t + 1}.
 *
 * @param origin what positions are measured from
 * @param tolerance surfaces nearer to each other than this, in metres, coincide
 * @param sources the mesh's triangle for each triangle
 * @param planes the unit normal of each triangle's first side, and its area
 */
record Soup(
    Vec3 origin,
    double tolerance,
    float[] positions,
    int[] corners,
    int[] sources,
    double[] planes) {

  /** The tolerance as a share of the diagonal of what is weathered: 1 mm on a 50 m building. */
  private static final double TOLERANCE = 2e-5;

  Soup(Vec3 origin, double tolerance, float[] positions, int[] corners, int[] sources) {
    this(origin, tolerance, positions, corners, sources, new double[4 * sources.length]);
    for (int triangle = 0; triangle < sources.length; triangle++) {
      measure(triangle);
    }
  }

  static double tolerance(Bounds weathered) {
    return Math.max(1e-9, TOLERANCE * weathered.size().length());
  }

  static Soup weld(Mesh mesh, IntFunction<Detail> detail, Workers workers) {
    Bounds bounds = weatheredBounds(mesh, detail);
    Vec3 origin = bounds.centre();
    double tolerance = tolerance(bounds);
    double grid = tolerance / 8;
    TripleIndex places = new TripleIndex(mesh.vertices());
    float[] positions = new float[3 * mesh.vertices()];
    int[] welded = new int[mesh.vertices()];
    for (int vertex = 0; vertex < welded.length; vertex++) {
      workers.checkCancelled();
      Vec3 at = mesh.position(vertex).minus(origin);
      int known = places.size();
      welded[vertex] =
          places.add(
              Math.round(at.x() / grid), Math.round(at.y() / grid), Math.round(at.z() / grid));
      if (welded[vertex] == known) {
        positions[3 * known] = (float) at.x();
        positions[3 * known + 1] = (float) at.y();
        positions[3 * known + 2] = (float) at.z();
      }
    }
    Soup soup =
        new Soup(
            origin,
            tolerance,
            Arrays.copyOf(positions, 3 * places.size()),
            new int[3 * mesh.triangles()],
            new int[mesh.triangles()],
            new double[0]);
    workers.checkCancelled();
    return soup.withDistinctTriangles(mesh, welded, detail);
  }

  static Bounds weatheredBounds(Mesh mesh, IntFunction<Detail> detail) {
    Bounds bounds = mesh.bounds(triangle -> detail.apply(triangle).weathered());
    if (bounds.isEmpty()) {
      return mesh.triangles() > 0 ? mesh.bounds() : bounds.with(Vec3.ZERO);
    }
    return bounds;
  }

  private Soup withDistinctTriangles(Mesh mesh, int[] welded, IntFunction<Detail> detail) {
    TripleIndex seen = new TripleIndex(mesh.triangles());
    for (int source = 0; source < mesh.triangles(); source++) {
      int next = seen.size();
      int at = 3 * next;
      for (int corner = 0; corner < 3; corner++) {
        corners[at + corner] = welded[mesh.vertex(source, corner)];
      }
      order(at);
      order(at + 1);
      order(at);
      if (doubleAreaVector(next).length() / 2 > tolerance * tolerance / 128) {
        int triangle = seen.add(corners[at], corners[at + 1], corners[at + 2]);
        if (triangle == next || !detail.apply(sources[triangle]).weathered()) {
          sources[triangle] = source;
        }
      }
    }
    return new Soup(
        origin,
        tolerance,
        positions,
        Arrays.copyOf(corners, 3 * seen.size()),
        Arrays.copyOf(sources, seen.size()));
  }

  private void order(int at) {
    int a = corners[at];
    int b = corners[at + 1];
    if (Arrays.compare(positions, 3 * a, 3 * a + 3, positions, 3 * b, 3 * b + 3) > 0) {
      corners[at] = b;
      corners[at + 1] = a;
    }
  }

  int triangles() {
    return sources.length;
  }

  int sides() {
    return 2 * sources.length;
  }

  /** A corner, measured from the origin. */
  Vec3 corner(int triangle, int corner) {
    int at = 3 * corners[3 * triangle + corner];
    return new Vec3(positions[at], positions[at + 1], positions[at + 2]);
  }

  double area(int triangle) {
    return planes[4 * triangle + 3];
  }

  /** The unit normal of a side. */
  Vec3 normal(int side) {
    int at = 4 * (side >> 1);
    double sign = 1 - 2 * (side & 1);
    return new Vec3(sign * planes[at], sign * planes[at + 1], sign * planes[at + 2]);
  }

  /** Whether a point's foot on the plane of a triangle lies within it. */
  boolean holds(int triangle, Vec3 at) {
    Vec3 inside =
        Normals.weights(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2), at);
    return Math.min(inside.x(), Math.min(inside.y(), inside.z())) > -1e-6;
  }

  RayCaster caster(Runnable checkCancelled) {
    return new RayCaster(origin, positions, corners, tolerance / 8, checkCancelled);
  }

  /** How far above a side a ray must start to clear whatever coincides with it. */
  double clearance() {
    return 2.5 * tolerance;
  }

  private void measure(int triangle) {
    Vec3 vector = doubleAreaVector(triangle);
    double length = vector.length();
    Vec3 normal = vector.times(1 / length);
    planes[4 * triangle] = normal.x();
    planes[4 * triangle + 1] = normal.y();
    planes[4 * triangle + 2] = normal.z();
    planes[4 * triangle + 3] = length / 2;
  }

  private Vec3 doubleAreaVector(int triangle) {
    Vec3 first = corner(triangle, 0);
    return corner(triangle, 1).minus(first).cross(corner(triangle, 2).minus(first));
  }
}
