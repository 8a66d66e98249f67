package gargoyle.geometry.surface;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Some triangles of a mesh, against which others are tried for lying flush, at a few points. */
final class Skim {

  /** The cosine of the widest angle between triangles that lie flush. */
  private static final double PARALLEL = 0.999;

  /** Points of a triangle, as two weights each. These keep clear of its neighbours. */
  private static final double[] INNER = {0.33, 0.33, 0.12, 0.12, 0.76, 0.12, 0.12, 0.76};

  private static final double[] OUTER = {
    0.33, 0.33, 0.02, 0.02, 0.96, 0.02, 0.02, 0.96, 0.49, 0.49, 0.49, 0.02, 0.02, 0.49
  };

  private final Mesh mesh;
  private final double tolerance;
  private final int[] triangles;
  private final RayCaster caster;
  private final Ray ray = new Ray();

  Skim(Mesh mesh, BitSet chosen, double tolerance) {
    this.mesh = mesh;
    this.tolerance = tolerance;
    triangles = chosen.stream().toArray();
    Vec3 origin = chosen.isEmpty() ? Vec3.ZERO : mesh.bounds(chosen::get).centre();
    float[] positions = new float[9 * triangles.length];
    for (int corner = 0; corner < 3 * triangles.length; corner++) {
      Vec3 at = mesh.corner(triangles[corner / 3], corner % 3).minus(origin);
      positions[3 * corner] = (float) at.x();
      positions[3 * corner + 1] = (float) at.y();
      positions[3 * corner + 2] = (float) at.z();
    }
    int[] corners = IntStream.range(0, 3 * triangles.length).toArray();
    caster = new RayCaster(origin, positions, corners, tolerance / 8);
  }

  /** Whether all of a triangle lies on these. */
  boolean bears(int triangle) {
    return under(triangle, OUTER).allMatch(hit -> hit >= 0);
  }

  /** Some of these that a triangle overlaps. */
  IntStream overlapped(int triangle) {
    return under(triangle, INNER).filter(hit -> hit >= 0);
  }

  /** For each point, the triangle of the mesh that it lies on, or -1. */
  private IntStream under(int triangle, double[] points) {
    Vec3 normal = mesh.areaVector(triangle).unit();
    Vec3 first = mesh.corner(triangle, 0);
    Vec3 along = mesh.corner(triangle, 1).minus(first);
    Vec3 across = mesh.corner(triangle, 2).minus(first);
    return IntStream.range(0, points.length / 2)
        .mapToObj(i -> first.plus(along.times(points[2 * i])).plus(across.times(points[2 * i + 1])))
        .mapToInt(point -> under(point, normal));
  }

  private int under(Vec3 point, Vec3 normal) {
    Vec3 start = point.minus(normal.times(tolerance));
    ray.from(start.x(), start.y(), start.z()).along(normal.x(), normal.y(), normal.z());
    if (!caster.hit(ray, 2 * tolerance)) {
      return -1;
    }
    int hit = triangles[ray.triangle()];
    return Math.abs(mesh.areaVector(hit).unit().dot(normal)) > PARALLEL ? hit : -1;
  }
}
