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

  private final double survival;
  private final Subject subject;
  private final Surface surface;
  private final Sky sky;
  private final SurfacePoint point;
  private final Bodies opaque;
  private final Occlusion occlusion;
  private final boolean panes;
  private final Spot spot = new Spot();
  private final Shade shade = new Shade();
  private final Ray shadow = new Ray();
  private final Rgb weight = new Rgb();
  private final Rgb light = new Rgb();
  private Vec3 normal;

  /** For light that is to be smoothed, where short paths are the better buy. */
  public Bounce(Subject subject, Sky sky) {
    this(subject, sky, 0.5);
  }

  /** With the chance that a path goes on from a surface. Those that do count for more. */
  Bounce(Subject subject, Sky sky, double survival) {
    this.survival = survival;
    this.subject = subject;
    this.sky = sky;
    surface = subject.surface();
    point = new SurfacePoint(surface);
    opaque =
        new Bodies(
            subject, subject.shapes().stream().filter(shape -> !shape.optics().clear()).toList());
    occlusion = new Occlusion(subject);
    panes = subject.hasClearFinish();
  }

  /**
   * Follows a ray over at most so many matt surfaces. The ray is used up. It goes straight through
   * panes and clear shapes.
   */
  public void diffuse(Ray ray, int surfaces, long key, Rgb out) {
    out.set(0, 0, 0);
    weight.set(1, 1, 1);
    for (int depth = 0; strike(ray, depth < surfaces); depth++) {
      if (depth == surfaces) {
        return;
      }
      weight.multiply(shade.red(), shade.green(), shade.blue());
      out.add(weight, sky.sunlight(), sunshine(ray));
      if (Hashes.unit(key + depth, 2) > survival) {
        return;
      }
      weight.scale(1 / survival);
      ray.scatter(normal.x(), normal.y(), normal.z(), key + depth);
    }
    sky.glow(ray.dx(), ray.dy(), ray.dz(), light);
    out.add(weight, light, 1);
  }

  /** Whether a ray meets something opaque. If asked, it shades that and starts the ray from it. */
  private boolean strike(Ray ray, boolean shaded) {
    for (int pane = 0; true; pane++) {
      boolean struck = surface.caster().hit(ray, Double.POSITIVE_INFINITY);
      if (opaque.cross(ray, struck ? ray.distance() : Double.POSITIVE_INFINITY)) {
        opaque.shade(SurfacePoint.BLURRED, shade);
        normal = spot.on(opaque.crossing(), ray).normal;
        spot.leave(ray);
        return true;
      }
      if (!struck || !shaded && !panes) {
        return struck;
      }
      subject.shade(point.footprint(SurfacePoint.BLURRED).locate(ray), shade);
      if (pane == Occlusion.MOST_PANES || !occlusion.isPane(point)) {
        normal = new Vec3(point.nx(), point.ny(), point.nz());
        leave(point, ray);
        return true;
      }
      weight.scale(shade.clarity() * (1 - shade.reflectance()));
      occlusion.passThrough(point, ray);
    }
  }

  private void leave(SurfacePoint from, Ray ray) {
    Vec3 facet = from.facet();
    double lift = surface.clearance();
    ray.from(from.x() + lift * facet.x(), from.y() + lift * facet.y(), from.z() + lift * facet.z());
  }

  private double sunshine(Ray start) {
    Vec3 sun = sky.sun();
    double cosine = normal.dot(sun);
    shadow.from(start.x(), start.y(), start.z()).along(sun.x(), sun.y(), sun.z());
    return cosine > 0 && !opaque.cross(shadow, Double.POSITIVE_INFINITY)
        ? cosine * occlusion.pastSurface(shadow, Double.POSITIVE_INFINITY)
        : 0;
  }
}
