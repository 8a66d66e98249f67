package gargoyle.render.internal;

import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;

/** The light that comes along a ray from beyond the first surface. One thread reuses it. */
public final class Bounce {

  /** The chance that a path goes on from a surface. Those that do count for more. */
  private static final double SURVIVAL = 0.5;

  private final Subject subject;
  private final Surface surface;
  private final Sky sky;
  private final SurfacePoint point;
  private final Shade shade = new Shade();
  private final Ray shadow = new Ray();
  private final Rgb weight = new Rgb();
  private final Rgb light = new Rgb();

  public Bounce(Subject subject, Sky sky) {
    this.subject = subject;
    this.sky = sky;
    surface = subject.surface();
    point = new SurfacePoint(surface);
  }

  /** Follows a ray over at most so many matt surfaces. The ray is used up. */
  public void diffuse(Ray ray, int surfaces, long key, Rgb out) {
    out.set(0, 0, 0);
    weight.set(1, 1, 1);
    for (int depth = 0; surface.caster().hit(ray, Double.POSITIVE_INFINITY); depth++) {
      if (depth == surfaces) {
        return;
      }
      subject.shade(point.footprint(SurfacePoint.BLURRED).locate(ray), shade);
      weight.set(
          weight.red * shade.red(), weight.green * shade.green(), weight.blue * shade.blue());
      leave(point, ray);
      out.add(weight, sky.sunlight(), sunshine(ray));
      if (Hashes.unit(key + depth, 2) > SURVIVAL) {
        return;
      }
      weight.set(weight.red / SURVIVAL, weight.green / SURVIVAL, weight.blue / SURVIVAL);
      ray.scatter(point.nx(), point.ny(), point.nz(), key + depth);
    }
    sky.glow(ray.dx(), ray.dy(), ray.dz(), light);
    out.add(weight, light, 1);
  }

  /** What a mirror shows along a ray. Its ambient light is an even share of the sky: no noise. */
  void mirrored(Ray ray, double footprint, Rgb out) {
    if (!surface.caster().hit(ray, Double.POSITIVE_INFINITY)) {
      sky.view(ray.dx(), ray.dy(), ray.dz(), out);
      return;
    }
    subject.shade(point.footprint(footprint).locate(ray), shade);
    leave(point, ray);
    sky.glow(point.nx(), point.ny(), point.nz(), light);
    weight.set(shade.red(), shade.green(), shade.blue());
    out.set(0, 0, 0).add(weight, light, 0.6).add(weight, sky.sunlight(), sunshine(ray));
  }

  /** Starts a ray just clear of a point. */
  Ray leave(SurfacePoint from, Ray ray) {
    Vec3 facet = from.facet();
    double lift = surface.clearance();
    return ray.from(
        from.x() + lift * facet.x(), from.y() + lift * facet.y(), from.z() + lift * facet.z());
  }

  private double sunshine(Ray start) {
    Vec3 sun = sky.sun();
    double cosine = point.nx() * sun.x() + point.ny() * sun.y() + point.nz() * sun.z();
    shadow.from(start.x(), start.y(), start.z()).along(sun.x(), sun.y(), sun.z());
    return cosine > 0 && !surface.caster().blocked(shadow) ? cosine : 0;
  }
}
