package gargoyle.geometry.surface;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;

/** Tells whether a point is outdoors. The ground is taken to lie at the lowest vertex. */
final class Sky {

  /** A ray that falls less steeply than this meets the ground far away, in the open. */
  private static final double GRAZING = 1e-3;

  private final Soup soup;
  private final RayCaster caster;
  private final double ground;

  Sky(Soup soup, RayCaster caster) {
    this.soup = soup;
    this.caster = caster;
    double lowest = Double.POSITIVE_INFINITY;
    for (int vertex : soup.corners()) {
      lowest = Math.min(lowest, soup.positions()[3 * vertex + 2]);
    }
    ground = lowest + soup.origin().z();
  }

  /**
   * Whether one random path from a point gets out. It may bounce once, which finds soffits.
   *
   * @param point on the surface, measured from the soup's origin
   */
  boolean reachedFrom(Vec3 point, Vec3 normal, long key, Ray ray) {
    Vec3 start = point.plus(soup.origin()).plus(normal.times(soup.clearance()));
    if (start.z() < ground) {
      return false;
    }
    ray.from(start.x(), start.y(), start.z()).scatter(normal.x(), normal.y(), normal.z(), key);
    if (!caster.hit(ray, Double.POSITIVE_INFINITY)) {
      if (ray.dz() > -GRAZING) {
        return true;
      }
      ray.advance((ground - start.z()) / ray.dz()).scatter(0, 0, 1, Hashes.mix(key, 2));
      return !caster.blocked(ray);
    }
    Vec3 wall = soup.normal(2 * ray.triangle());
    double facing = wall.x() * ray.dx() + wall.y() * ray.dy() + wall.z() * ray.dz();
    double sign = facing < 0 ? 1 : -1;
    double back = Math.min(ray.distance(), soup.clearance() / Math.abs(facing));
    ray.advance(ray.distance() - back)
        .scatter(sign * wall.x(), sign * wall.y(), sign * wall.z(), Hashes.mix(key, 2));
    return !caster.blocked(ray);
  }
}
