package gargoyle.api.material;

import gargoyle.geometry.surface.SurfacePoint;

/**
 * How far the real surface stands out from the mesh. Many threads call it, each with a point of its
 * own.
 */
@FunctionalInterface
public interface Displacement {

  /** No relief anywhere. */
  Displacement NONE = point -> 0;

  /**
   * The height along the outward normal, in metres: negative in a joint. It is the mean over the
   * point's {@link SurfacePoint#footprint() footprint}, so a solver that sets that to the size of a
   * texel misses no joint, and sees a narrow one as wider and shallower, with the same section.
   */
  double at(SurfacePoint point);

  /**
   * The rise for each metre along a unit tangent, between the two edges of the point's footprint,
   * which must not be zero. The point is left where it was.
   */
  default double slope(SurfacePoint point, double dx, double dy, double dz) {
    double x = point.x();
    double y = point.y();
    double z = point.z();
    double half = point.footprint() / 2;
    double ahead = at(point.moveTo(x + half * dx, y + half * dy, z + half * dz));
    double behind = at(point.moveTo(x - half * dx, y - half * dy, z - half * dz));
    point.moveTo(x, y, z);
    return (ahead - behind) / (2 * half);
  }
}
