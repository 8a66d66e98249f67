package gargoyle.render.internal;

import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * How what the eye sees answers light, summed over points. Its radiance is {@code albedo × ambient
 * + sunlit × sunshine + sharp}, so light can be found apart from colour. One thread reuses it.
 */
public final class Response {

  /** Surfaces smoother than this show a mirror image. */
  private static final double GLOSSY = 0.35;

  /** Haze hides 63 % of what lies this many times as far away as the subject, whatever its size. */
  private static final double VISIBILITY = 22;

  /** The share of ambient light that reaches the eye. */
  public final Rgb albedo = new Rgb();

  /** What the sun would add with no shadow. */
  public final Rgb sunlit = new Rgb();

  /** The sky, haze and mirror images. */
  public final Rgb sharp = new Rgb();

  private final Subject subject;
  private final Sky sky;
  private final double hazeStart;
  private final Bounce bounce;
  private final Ray ray = new Ray();
  private final Shade shade = new Shade();
  private final Shade beside = new Shade();
  private final Rgb light = new Rgb();
  private final Rgb matt = new Rgb();
  private final Rgb mirror = new Rgb();

  /**
   * Starts from nothing.
   *
   * @param hazeStart the distance from the eye, in metres, beyond which things fade
   */
  public Response(Subject subject, Sky sky, double hazeStart) {
    this.subject = subject;
    this.sky = sky;
    this.hazeStart = hazeStart;
    bounce = new Bounce(subject, sky);
  }

  public void clear() {
    albedo.set(0, 0, 0);
    sunlit.set(0, 0, 0);
    sharp.set(0, 0, 0);
  }

  /** Adds a ray that hit nothing. */
  public void addSky(Ray eye) {
    sky.view(eye.dx(), eye.dy(), eye.dz(), light);
    sharp.add(light, 1);
  }

  /**
   * Adds the point that a ray has hit, and returns whether the sun could reach it.
   *
   * @param span the width of the ray there, in metres
   * @param relief whether height tilts the normal, which takes two more calls of each look
   */
  public boolean add(SurfacePoint point, Ray eye, double span, boolean relief) {
    Vec3 smooth = new Vec3(point.nx(), point.ny(), point.nz());
    Vec3 view = new Vec3(-eye.dx(), -eye.dy(), -eye.dz());
    point.footprint(span / Math.sqrt(Math.max(0.02, smooth.dot(view))));
    subject.finish(point.triangle()).look().shade(point, shade.reset());
    shade.height(shade.height() + subject.displacement(point));
    double bare = shade.height();
    subject.weather(point, shade);
    Vec3 bumped =
        relief && shade.height() != 0 ? bumped(point, smooth, shade.height() != bare) : smooth;
    double seen =
        eye.distance() > hazeStart
            ? Math.exp((1 - eye.distance() / hazeStart) * 2 / VISIBILITY)
            : 1;
    if (seen < 1) {
      sky.glow(eye.dx(), eye.dy(), 0, light);
      sharp.add(light, 1 - seen);
    }
    reflect(point, bumped, view, seen);
    // Relief that tilts towards the sky catches more of it.
    albedo.add(matt, 1 + 0.6 * (bumped.z() - smooth.z()));
    return addSun(smooth, bumped, view, seen);
  }

  /** The normal, tilted by the slope of the height, which may include that of the weathering. */
  private Vec3 bumped(SurfacePoint point, Vec3 smooth, boolean weathered) {
    Vec3 at = new Vec3(point.x(), point.y(), point.z());
    Vec3 level = smooth.perpendicular();
    Vec3 uphill = smooth.cross(level);
    double step = point.footprint() / 2;
    double across = riseTo(point, at.plus(level.times(step)), weathered) / step;
    double up = riseTo(point, at.plus(uphill.times(step)), weathered) / step;
    point.moveTo(at.x(), at.y(), at.z());
    return smooth.minus(level.times(across)).minus(uphill.times(up)).unit();
  }

  private double riseTo(SurfacePoint point, Vec3 next, boolean weathered) {
    point.moveTo(next.x(), next.y(), next.z());
    subject.finish(point.triangle()).look().shade(point, beside.reset());
    beside.height(beside.height() + subject.displacement(point));
    if (weathered) {
      subject.weather(point, beside);
    }
    return beside.height() - shade.height();
  }

  /** Parts the shade into what it mirrors, by Schlick (1994), and what it scatters. */
  private void reflect(SurfacePoint point, Vec3 bumped, Vec3 view, double seen) {
    double cosine = Math.max(0, bumped.dot(view));
    double grazing = (1 - cosine) * (1 - cosine) * (1 - cosine) * (1 - cosine) * (1 - cosine);
    double gloss = 1 - shade.roughness();
    double metal = shade.metalness();
    mirror
        .set(shade.reflectance(), shade.reflectance(), shade.reflectance())
        .blend(shade.red(), shade.green(), shade.blue(), metal)
        .blend(1, 1, 1, grazing * gloss * gloss);
    double scattered = seen * (1 - metal) * (1 - mirror.luminance());
    matt.set(scattered * shade.red(), scattered * shade.green(), scattered * shade.blue());
    double image = Math.max(0, Math.min(1, 2 - shade.roughness() / GLOSSY * 2));
    albedo.add(mirror, seen * (1 - image));
    if (image > 0) {
      Vec3 onward = bumped.times(2 * cosine).minus(view);
      bounce.leave(point, ray).along(onward.x(), onward.y(), onward.z());
      bounce.mirrored(ray, 4 * point.footprint(), light);
      sharp.add(mirror, light, seen * image);
    }
  }

  /** Adds the sun as if nothing hid it, and returns whether it could reach the point. */
  private boolean addSun(Vec3 smooth, Vec3 bumped, Vec3 view, double seen) {
    Vec3 sun = sky.sun();
    double facing = smooth.dot(sun);
    if (facing <= 0 || sky.sunlight().green == 0) {
      return false;
    }
    double cosine = Math.max(0, bumped.dot(sun)) * Math.min(1, 8 * facing);
    sunlit.add(matt, sky.sunlight(), cosine);
    sunlit.add(mirror, sky.sunlight(), seen * cosine * highlight(bumped, view, sun));
    return true;
  }

  /** The GGX lobe (Walter et al. 2007) times π, with Kelemen's term for masking. */
  private double highlight(Vec3 bumped, Vec3 view, Vec3 sun) {
    Vec3 sum = view.plus(sun);
    double length = sum.dot(sum) + 1e-4;
    double along = bumped.dot(sum);
    double slope = shade.roughness() * shade.roughness() + sky.sunRadius();
    double term = along * along / length * (slope * slope - 1) + 1;
    return slope * slope / (term * term * length);
  }
}
