package gargoyle.render.internal;

import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/**
 * How what the eye sees answers light, summed over points. Its radiance is {@code albedo × ambient
 * + sunlit × sunshine + sharp}, so light can be found apart from colour. One thread reuses it.
 */
public final class Response {

  /** Surfaces smoother than this show a mirror image. */
  private static final double GLOSSY = 0.35;

  /** Haze hides 63 % of what lies this many times as far away as the subject, whatever its size. */
  private static final double VISIBILITY = 22;

  /** What is seen through a pane is clear for at least this many metres, however small the pane. */
  private static final double OUTLOOK = 100;

  /** Relief is traced at four places of a pixel, which share no row or column. */
  private static final double[] ACROSS = {-0.45, -0.15, 0.15, 0.45};

  private static final double[] DOWN = {-0.15, 0.45, -0.45, 0.15};

  /** The width in metres over which a look may blur an edge, however near it is seen. */
  private static final double LIP = 0.002;

  /** A ray into relief is taken to be no flatter than this cosine. */
  private static final double GRAZING = 0.12;

  /** The share of ambient light that reaches the eye. */
  public final Rgb albedo = new Rgb();

  /** What the sun would add with no shadow. */
  public final Rgb sunlit = new Rgb();

  /** The sky, haze and mirror images. */
  public final Rgb sharp = new Rgb();

  /** The part of {@link #sunlit} that is scattered, and not mirrored. */
  final Rgb mattSunlit = new Rgb();

  /** The share of light from any one direction that is scattered to the eye. */
  final Rgb diffuse = new Rgb();

  private final Subject subject;
  private final Sky sky;
  private final double hazeStart;
  private final Glimpse glimpse;
  private final Ray ray = new Ray();
  private final Shade shade = new Shade();
  private final Shade beside = new Shade();
  private final Rgb light = new Rgb();
  private final Rgb matt = new Rgb();
  private final Rgb mirror = new Rgb();
  private final HeightField field = new HeightField();
  private final Gloom gloom;

  // Of the point that is being added: its axes, the way to the eye, and the slopes of its grain.
  private Vec3 smooth;
  private Vec3 level;
  private Vec3 uphill;
  private Vec3 view;
  private double grainAcross;
  private double grainUp;

  /**
   * Starts from nothing.
   *
   * @param hazeStart the distance from the eye, in metres, beyond which things fade
   */
  public Response(Subject subject, Lights lights, double hazeStart) {
    this(subject, subject, lights, hazeStart);
  }

  /** With another subject to be seen in mirror images. */
  Response(Subject subject, Subject mirrored, Lights lights, double hazeStart) {
    this.subject = subject;
    sky = lights.sky();
    this.hazeStart = subject.hasClearFinish() ? Math.max(OUTLOOK, hazeStart) : hazeStart;
    glimpse = new Glimpse(mirrored, lights);
    gloom = new Gloom(sky.sun());
  }

  public void clear() {
    albedo.set(0, 0, 0);
    sunlit.set(0, 0, 0);
    sharp.set(0, 0, 0);
    mattSunlit.set(0, 0, 0);
    diffuse.set(0, 0, 0);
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
   * @param relief whether grain tilts the normal and displacement shows, which takes much longer
   */
  public boolean add(SurfacePoint point, Ray eye, double span, boolean relief) {
    smooth = new Vec3(point.nx(), point.ny(), point.nz());
    view = new Vec3(-eye.dx(), -eye.dy(), -eye.dz());
    point.footprint(span / Math.sqrt(Math.max(0.02, smooth.dot(view))));
    double seen =
        eye.distance() > hazeStart
            ? Math.exp((1 - eye.distance() / hazeStart) * 2 / VISIBILITY)
            : 1;
    if (seen < 1) {
      sky.glow(eye.dx(), eye.dy(), 0, light);
      sharp.add(light, 1 - seen);
    }
    gloom.clear();
    if (relief) {
      addRelief(point, span, seen);
    } else {
      subject.shade(point, shade);
      addLight(point, smooth, smooth.dot(sky.sun()), seen);
    }
    return isSunny();
  }

  /** Adds the place where a ray has met an opaque shape, likewise. */
  boolean add(Vec3 normal, Bodies bodies, Ray eye, double span) {
    smooth = normal;
    view = new Vec3(-eye.dx(), -eye.dy(), -eye.dz());
    gloom.clear();
    bodies.shade(span / Math.sqrt(Math.max(0.02, smooth.dot(view))), shade);
    part(normal, 1);
    albedo.add(mirror, 1);
    addDaylight(normal, normal.dot(sky.sun()), 1);
    return isSunny();
  }

  /**
   * Darkens what has been added, as under a liquid of some index, whose skin turns a part of the
   * scattered light back (Ångström 1925). That part is somewhat less for a dome than for a film.
   */
  void immerse(double index) {
    double escaping = 1 / (index * index);
    double returned = 0.87 * (1 - escaping);
    double red = 1 / (1 - returned * diffuse.red);
    double green = 1 / (1 - returned * diffuse.green);
    double blue = 1 / (1 - returned * diffuse.blue);
    albedo.multiply(red, green, blue).scale(1 - returned);
    diffuse.multiply(red, green, blue).scale(escaping);
  }

  /** The shade of the last point. */
  Shade shade() {
    return shade;
  }

  /** The share of light that goes through the last point, if its material is clear. */
  double passed() {
    return shade.clarity() * (1 - mirror.luminance());
  }

  /** Adds to a sum what the last point sends to the eye of a light from a unit direction. */
  void answer(Vec3 towards, Rgb source, Rgb sum) {
    double cosine = Math.max(0, smooth.dot(towards));
    sum.add(diffuse, source, cosine).add(mirror, source, cosine * highlight(smooth, towards));
  }

  private boolean isSunny() {
    return smooth.dot(sky.sun()) > 0 && sky.sunlight().green != 0;
  }

  private void addRelief(SurfacePoint point, double span, double seen) {
    level = smooth.perpendicular();
    uphill = smooth.cross(level);
    List<DisplacementMap> maps = subject.maps(point.triangle());
    double footprint = point.footprint();
    double resolved = field.select(maps, footprint);
    if (resolved > 0) {
      field.centre(point, level, uphill);
      // Most pixels of a wall lie on the face, clear of any joint, where nothing casts a shadow.
      point.footprint(footprint + span / Math.max(GRAZING, smooth.dot(view)));
      boolean face = field.top() == 0 && field.at(0, 0) >= 0;
      point.footprint(footprint);
      if (!face) {
        trace(point, maps, span, resolved, seen);
        field.moveTo(0, 0).footprint(footprint);
        return;
      }
    }
    shade(point, true);
    if (!maps.isEmpty()) {
      gloom.measure(maps, point, view, brightness());
    }
    Vec3 bumped = tilted(0, 0);
    addLight(point, bumped, Math.max(0, bumped.dot(sky.sun())) * (1 + gloom.direct()), seen);
  }

  /** Follows four rays down into the relief, and from each one looks for the sun. */
  private void trace(
      SurfacePoint point, List<DisplacementMap> maps, double span, double resolved, double seen) {
    double footprint = point.footprint();
    double facing = Math.max(GRAZING, smooth.dot(view));
    double leanA = view.dot(level) / facing;
    double leanB = view.dot(uphill) / facing;
    Vec3 right = view.perpendicular();
    Vec3 down = view.cross(right);
    double shadedA = 0;
    double shadedB = 0;
    double atMouth = 0;
    for (int sample = 0; sample < ACROSS.length; sample++) {
      Vec3 offset = right.times(span * ACROSS[sample]).plus(down.times(span * DOWN[sample]));
      double a = offset.dot(level) - leanA * offset.dot(smooth);
      double b = offset.dot(uphill) - leanB * offset.dot(smooth);
      double phase = (sample + 1.0) / ACROSS.length;
      point.footprint(DisplacementMap.TRACED * footprint);
      double height = field.strike(a, b, leanA, leanB, phase);
      double struckA = a + leanA * height;
      double struckB = b + leanB * height;
      field.measure(struckA, struckB);
      // The side of a joint is made of what lies beyond its lip, and not of its mortar.
      double steep = Math.max(0, Math.min(1, field.slope() - 1));
      double toLip = steep * Math.max(footprint, LIP) / Math.max(1, field.slope());
      double shiftA = resolved * (leanA * height + toLip * field.slopeA());
      double shiftB = resolved * (leanB * height + toLip * field.slopeB());
      // A look is blurred over the pixel, so one call serves until a ray falls behind an edge.
      if (sample == 0 || Math.abs(shiftA - shadedA) + Math.abs(shiftB - shadedB) > footprint / 2) {
        shade(field.moveTo(shiftA, shiftB).footprint(footprint), sample == 0);
        if (sample == 0 && resolved < 1) {
          // The closed form has a parallax of its own.
          gloom.measure(maps, field.moveTo(0, 0), view, brightness());
          atMouth = gloom.direct();
        }
        field.moveTo(resolved * leanA * height, resolved * leanB * height);
        gloom.measure(maps, point, view, brightness());
        point.footprint(DisplacementMap.TRACED * footprint);
        shadedA = shiftA;
        shadedB = shiftB;
      }
      addStrike(
          point, resolved, resolved < 1 ? atMouth : gloom.direct(), phase, seen / ACROSS.length);
    }
  }

  /** Lights the place that the field has measured, with the {@link Gloom#direct} of its grooves. */
  private void addStrike(
      SurfacePoint point, double resolved, double grooves, double phase, double seen) {
    double across = field.slopeA();
    double up = field.slopeB();
    Vec3 sun = sky.sun();
    double traced = Math.max(0, tilted(across, up).dot(sun));
    double sideways = Math.sqrt(Math.max(0, 1 - smooth.dot(sun) * smooth.dot(sun)));
    if (traced > 0 && sideways > 1e-3 && isSunny()) {
      field.aim(sun.dot(level) / sideways, sun.dot(uphill) / sideways);
      traced *= field.sunshine(smooth.dot(sun) / sideways, sky.sunRadius(), phase);
    }
    double plain = Math.max(0, tilted(0, 0).dot(sun));
    // Grooves that are fading in lie on the plain face, and finer ones on what has been traced.
    double beneath = plain + resolved * resolved * resolved * resolved * (traced - plain);
    double cosine = plain + resolved * (traced - plain) + grooves * beneath;
    field.moveTo(0, 0);
    addLight(point, tilted(resolved * across, resolved * up), cosine, seen);
  }

  private double brightness() {
    return Rgb.luminance(shade.red(), shade.green(), shade.blue());
  }

  /** The normal, tilted by the grain and by two more slopes. */
  private Vec3 tilted(double across, double up) {
    return smooth.minus(level.times(grainAcross + across)).minus(uphill.times(grainUp + up)).unit();
  }

  /** Finds the shade and, if asked, the slope of its grain, with that of the weathering. */
  private void shade(SurfacePoint point, boolean grain) {
    subject.finish(point.triangle()).look().shade(point, shade.reset());
    double bare = shade.bump();
    subject.weather(point, shade);
    if (grain && shade.bump() == 0) {
      grainAcross = 0;
      grainUp = 0;
    } else if (grain) {
      Vec3 at = new Vec3(point.x(), point.y(), point.z());
      double step = point.footprint() / 2;
      grainAcross = riseTo(point, at.plus(level.times(step)), shade.bump() != bare) / step;
      grainUp = riseTo(point, at.plus(uphill.times(step)), shade.bump() != bare) / step;
      point.moveTo(at.x(), at.y(), at.z());
    }
  }

  private double riseTo(SurfacePoint point, Vec3 next, boolean weathered) {
    point.moveTo(next.x(), next.y(), next.z());
    subject.finish(point.triangle()).look().shade(point, beside.reset());
    if (weathered) {
      subject.weather(point, beside);
    }
    return beside.bump() - shade.bump();
  }

  /**
   * Adds the shade under the sky, and under the sun as if only its own relief hid it.
   *
   * @param cosine the direct sunlight, as a share of that on a surface that faces it
   */
  private void addLight(SurfacePoint point, Vec3 bumped, double cosine, double seen) {
    part(bumped, seen);
    reflect(point, bumped, seen);
    addDaylight(bumped, cosine, seen);
  }

  private void addDaylight(Vec3 bumped, double cosine, double seen) {
    diffuse.add(matt, 1);
    // Relief that tilts towards the sky catches more of it.
    albedo.add(matt, gloom.sky() * (1 + 0.6 * (bumped.z() - smooth.z())));
    if (isSunny()) {
      double facing = smooth.dot(sky.sun());
      double direct = Math.max(0, cosine) * Math.min(1, 8 * facing);
      sunlit.add(matt, sky.sunlight(), direct + facing * gloom.scattered());
      mattSunlit.add(matt, sky.sunlight(), direct + facing * gloom.scattered());
      sunlit.add(mirror, sky.sunlight(), seen * direct * highlight(bumped, sky.sun()));
    }
  }

  /** Parts the shade into what it mirrors, by Schlick (1994), and what it scatters. */
  private void part(Vec3 bumped, double seen) {
    double cosine = Math.max(0, bumped.dot(view));
    double grazing = (1 - cosine) * (1 - cosine) * (1 - cosine) * (1 - cosine) * (1 - cosine);
    double gloss = 1 - shade.roughness();
    double metal = shade.metalness();
    mirror
        .set(shade.reflectance(), shade.reflectance(), shade.reflectance())
        .blend(shade.red(), shade.green(), shade.blue(), metal)
        .blend(1, 1, 1, grazing * gloss * gloss);
    double scattered = seen * (1 - metal) * (1 - mirror.luminance());
    matt.set(shade.red(), shade.green(), shade.blue());
    if (shade.sheen() > 0) {
      // Fibres that stand up scatter light after little of it has been absorbed.
      double share = shade.sheen() * (1 - cosine) * (1 - cosine);
      matt.blend(Math.cbrt(shade.red()), Math.cbrt(shade.green()), Math.cbrt(shade.blue()), share);
    }
    matt.scale(scattered);
  }

  private void reflect(SurfacePoint point, Vec3 bumped, double seen) {
    double cosine = Math.max(0, bumped.dot(view));
    double image = Math.max(0, Math.min(1, 2 - shade.roughness() / GLOSSY * 2));
    albedo.add(mirror, seen * (1 - image) * gloom.sky());
    if (image > 0) {
      Vec3 onward = bumped.times(2 * cosine).minus(view);
      // The side of a joint may mirror what lies behind the mesh, which stands for the other side.
      onward = onward.minus(smooth.times(2 * Math.min(0, onward.dot(smooth))));
      Vec3 lift = point.facet().times(subject.surface().clearance());
      ray.from(point.x() + lift.x(), point.y() + lift.y(), point.z() + lift.z())
          .along(onward.x(), onward.y(), onward.z());
      Vec3 weight =
          new Vec3(mirror.red, mirror.green, mirror.blue).times(seen * image * gloom.sky());
      glimpse.add(ray, weight, 4 * point.footprint(), 0, sharp);
    }
  }

  /** The GGX lobe (Walter et al. 2007) times π, with Kelemen's term for masking. */
  private double highlight(Vec3 bumped, Vec3 sun) {
    Vec3 sum = view.plus(sun);
    double length = sum.dot(sum) + 1e-4;
    double along = bumped.dot(sum);
    double slope = shade.roughness() * shade.roughness() + sky.sunRadius();
    double term = along * along / length * (slope * slope - 1) + 1;
    return slope * slope / (term * term * length);
  }
}
