package gargoyle.io.internal.ifc;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import java.util.Arrays;

/**
 * Finds which side of a layered element is outdoors. IFC gives the direction in which layers are
 * stacked, but that follows the way in which a wall was drawn and not where the outside is.
 */
final class Outdoors {

  /** A face lies along the layers if the cosine between its normal and their axis is over this. */
  static final double ALONG = 0.5;

  private static final int RAYS = 256;

  /** A model may have no ground, and a roof's top must win over the underside of its eaves. */
  private static final double DOWNWARDS = 0.1;

  /** Metres by which a ray starts clear of its own face. */
  private static final double CLEARANCE = 0.002;

  private final Mesh mesh;
  private final RayCaster caster;

  /** The given triangles are the ones that cast shadows. */
  Outdoors(Mesh mesh, int[] triangles, Runnable checkCancelled) {
    this.mesh = mesh;
    double seal = 1e-6 * mesh.bounds().size().length();
    caster = RayCaster.of(mesh, Arrays.stream(triangles), seal, checkCancelled);
  }

  /**
   * How open an element is towards a direction, from 0 to 1. Rays from its far face end within it,
   * so the winding of its triangles does not matter.
   */
  double openness(int[] triangles, Vec3 towards) {
    double[] upTo = new double[triangles.length];
    double area = 0;
    for (int i = 0; i < triangles.length; i++) {
      Vec3 normal = mesh.areaVector(triangles[i]);
      area += Math.abs(normal.dot(towards)) > ALONG * normal.length() ? normal.length() : 0;
      upTo[i] = area;
    }
    double open = 0;
    Ray ray = new Ray();
    int at = 0;
    for (int sample = 0; sample < RAYS && area > 0; sample++) {
      while (upTo[at] < area * (sample + 0.5) / RAYS) {
        at++;
      }
      aim(ray, triangles[at], towards, Hashes.mix(sample, 0, 0, 0));
      open += caster.blocked(ray) ? 0 : ray.dz() < 0 ? DOWNWARDS : 1;
    }
    return open / RAYS;
  }

  private void aim(Ray ray, int triangle, Vec3 towards, long key) {
    Vec3 normal = mesh.areaVector(triangle).unit();
    normal = normal.times(Math.signum(normal.dot(towards)));
    double reach = Math.sqrt(Hashes.unit(key, 3));
    double share = Hashes.unit(key, 4);
    Vec3 first = mesh.corner(triangle, 0);
    Vec3 start =
        first
            .plus(mesh.corner(triangle, 1).minus(first).times(reach * share))
            .plus(mesh.corner(triangle, 2).minus(first).times(reach * (1 - share)))
            .plus(normal.times(CLEARANCE));
    ray.from(start.x(), start.y(), start.z()).scatter(normal.x(), normal.y(), normal.z(), key);
  }
}
