package gargoyle.render.internal;

import gargoyle.api.material.Shade;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import gargoyle.geometry.surface.SurfacePoint;

/** Traces the paths of one pixel at a time onto a film. One thread reuses it. */
final class PixelTracer {

  /** The steps of the R2 sequence, from the plastic number (Roberts 2018). */
  private static final double FIRST_STEP = 0.7548776662466927;

  private static final double SECOND_STEP = 0.5698402909980532;
  private static final double GOLDEN_STEP = 0.6180339887498949;

  /** Looks blur their own detail, so one point stands for a pixel unless an edge crosses it. */
  private static final int EDGE_POINTS = 5;

  private static final int PATHS_PER_POINT = 4;
  private static final int PENUMBRA_RAYS = 10;

  /** A Bayer matrix, in letters. */
  private static final String BLOCK_ORDER = "aickmeogdlbjphnf";

  /** Surfaces smoother than this show a mirror image. */
  private static final double GLOSSY = 0.35;

  /** Haze hides 63 % of what lies this many times as far away as the subject, whatever its size. */
  private static final double VISIBILITY = 22;

  private final PathTracer.Parameters parameters;
  private final Shot shot;
  private final Subject subject;
  private final RayCaster caster;
  private final Sky sky;
  private final Film film;
  private final Bounce bounce;
  private final Edges edges;
  private final double pixelAngle;
  private final double hazeStart;
  private final Ray eye = new Ray();
  private final Ray ray = new Ray();
  private final SurfacePoint point;
  private final Shade shade = new Shade();
  private final Shade beside = new Shade();
  private final Rgb light = new Rgb();
  private final Rgb matt = new Rgb();
  private final Rgb mirror = new Rgb();
  private final Rgb albedo = new Rgb();
  private final Rgb ambient = new Rgb();
  private final Rgb sunlit = new Rgb();
  private final Rgb sharp = new Rgb();
  private final Rgb normal = new Rgb();
  private final Rgb place = new Rgb();
  private double spread;
  private double sunBefore;
  private double squares;
  private double sunshine;
  private double sunWeight;
  private double width;

  PixelTracer(PathTracer.Parameters parameters, Shot shot, Sky sky, Film film) {
    this.parameters = parameters;
    this.shot = shot;
    this.sky = sky;
    this.film = film;
    subject = shot.subject();
    caster = subject.surface().caster();
    point = new SurfacePoint(subject.surface());
    bounce = new Bounce(subject, sky);

    shot.camera().aim(0.5, 0.5, eye);
    shot.camera().aim(0.5 + 1.0 / shot.width(), 0.5, ray);
    pixelAngle = direction(ray).minus(direction(eye)).length();
    Bounds bounds = subject.surface().bounds();
    hazeStart =
        new Vec3(eye.x(), eye.y(), eye.z()).minus(bounds.centre()).length()
            + bounds.size().length();
    edges = new Edges(shot, pixelAngle);
  }

  /** Rows must come in order, from the top. */
  void traceRow(int y) {
    edges.moveTo(y);
    for (int x = 0; x < film.width; x++) {
      int paths = parameters.samples();
      int points =
          edges.crosses(x) ? Math.max(EDGE_POINTS, paths) : Math.max(1, paths / PATHS_PER_POINT);
      trace(x, y, points, (paths + points - 1) / points);
    }
  }

  private void trace(int x, int y, int points, int pathsEach) {
    clear();
    int pixel = y * film.width + x;
    // The pixels of any 4 × 4 block share one even sequence, which the denoiser then averages.
    int first = BLOCK_ORDER.charAt(x % 4 + 4 * (y % 4)) - 'a';
    spread = points == 1 ? 1 : 0.7;
    int hits = 0;
    for (int sample = 0; sample < points; sample++) {
      double across = (sample + 0.5) / points;
      double down = fraction(0.5 / points + sample * (points == EDGE_POINTS ? 0.4 : GOLDEN_STEP));
      shot.camera().aim((x + across) / film.width, (y + down) / film.height, eye);
      if (caster.hit(eye, Double.POSITIVE_INFINITY)) {
        hits++;
        gather((first * points + sample) * pathsEach, pathsEach, Hashes.mix(pixel, sample));
      } else {
        sky.view(eye.dx(), eye.dy(), eye.dz(), light);
        sharp.add(light, 1);
      }
    }
    store(pixel, points, hits, hits * pathsEach);
  }

  private void clear() {
    albedo.set(0, 0, 0);
    ambient.set(0, 0, 0);
    sunlit.set(0, 0, 0);
    sharp.set(0, 0, 0);
    normal.set(0, 0, 0);
    place.set(0, 0, 0);
    squares = 0;
    sunshine = 0;
    sunWeight = 0;
    width = 0;
  }

  private void store(int pixel, int points, int hits, int paths) {
    double each = 1.0 / points;
    double eachPath = 1.0 / Math.max(1, paths);
    double eachHit = 1.0 / Math.max(1, hits);
    double mean = ambient.luminance() * eachPath;
    double length = new Vec3(normal.red, normal.green, normal.blue).length();
    albedo.store(film.albedo, pixel, each);
    sunlit.store(film.sunlit, pixel, each);
    sharp.store(film.sharp, pixel, each);
    ambient.store(film.ambient, pixel, eachPath);
    place.store(film.places, pixel, eachHit);
    normal.store(film.normals, pixel, length > 0 ? 1 / length : 0);
    film.variance[pixel] =
        (float)
            (paths > 1 ? Math.max(0, squares * eachPath - mean * mean) / (paths - 1) : mean * mean);
    film.sunshine[pixel] = (float) (sunWeight > 0 ? sunshine / sunWeight : 0);
    sunBefore = film.sunshine[pixel];
    film.widths[pixel] = (float) (width * eachHit);
  }

  private void gather(int index, int paths, long key) {
    point.footprint(0).locate(eye);
    Vec3 smooth = new Vec3(point.nx(), point.ny(), point.nz());
    Vec3 view = direction(eye).times(-1);
    double span = pixelAngle * eye.distance();
    point.footprint(spread * span / Math.sqrt(Math.max(0.02, smooth.dot(view))));
    subject.finish(point.triangle()).look().shade(point, shade.reset());
    double bare = shade.height();
    subject.weather(point, shade);
    Vec3 bumped = shade.height() == 0 ? smooth : bumped(smooth, shade.height() != bare);
    double seen =
        eye.distance() > hazeStart
            ? Math.exp((1 - eye.distance() / hazeStart) * 2 / VISIBILITY)
            : 1;
    if (seen < 1) {
      sky.glow(eye.dx(), eye.dy(), 0, light);
      sharp.add(light, 1 - seen);
    }
    reflect(bumped, view, seen);
    // Relief that tilts towards the sky catches more of it.
    albedo.add(matt, 1 + 0.6 * (bumped.z() - smooth.z()));
    boolean lit = addSun(smooth, bumped, view, seen);
    Vec3 facet = point.facet();
    for (int path = 0; path < paths; path++) {
      if (lit) {
        addShadow(smooth, facet, index + path, key + path);
      }
      addAmbient(facet, index + path, Hashes.mix(key, path));
    }
    if (lit && paths > 1 && inPenumbra()) {
      for (int extra = 0; extra < PENUMBRA_RAYS; extra++) {
        addShadow(smooth, facet, PENUMBRA_RAYS * index + extra, key - extra);
      }
    }
    Vec3 origin = subject.surface().origin();
    place.add(point.x() - origin.x(), point.y() - origin.y(), point.z() - origin.z());
    normal.add(smooth.x(), smooth.y(), smooth.z());
    width += span;
  }

  /**
   * Whether this pixel, so far, and the one before it are not both in full sun or both in shadow.
   */
  private boolean inPenumbra() {
    double both = sunshine / sunWeight + sunBefore;
    return both > 0 && both < 1.999;
  }

  /** The normal, tilted by the slope of the height, which may include that of the weathering. */
  private Vec3 bumped(Vec3 smooth, boolean weathered) {
    Vec3 at = new Vec3(point.x(), point.y(), point.z());
    Vec3 level = smooth.perpendicular();
    Vec3 uphill = smooth.cross(level);
    double step = point.footprint() / 2;
    double across = riseTo(at.plus(level.times(step)), weathered) / step;
    double up = riseTo(at.plus(uphill.times(step)), weathered) / step;
    point.moveTo(at.x(), at.y(), at.z());
    return smooth.minus(level.times(across)).minus(uphill.times(up)).unit();
  }

  private double riseTo(Vec3 next, boolean weathered) {
    point.moveTo(next.x(), next.y(), next.z());
    subject.finish(point.triangle()).look().shade(point, beside.reset());
    if (weathered) {
      subject.weather(point, beside);
    }
    return beside.height() - shade.height();
  }

  /** Parts the shade into what it mirrors, by Schlick (1994), and what it scatters. */
  private void reflect(Vec3 bumped, Vec3 view, double seen) {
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

  private void addShadow(Vec3 smooth, Vec3 facet, int index, long key) {
    Vec3 sun = sky.sun();
    double facing = smooth.dot(sun);
    double radius = sky.sunRadius();
    double first = fraction((index + 0.5) * FIRST_STEP + Hashes.unit(key, 4) / 16);
    bounce.leave(point, ray);
    if (!point.flat()) {
      // A smooth normal sees the sun from facets that do not, so the ray starts above their ridge.
      double lift = smooth.minus(facet).length() * point.facetSize() / 2;
      ray.along(smooth.x(), smooth.y(), smooth.z()).advance(lift);
    }
    ray.scatter(sun.x(), sun.y(), sun.z(), radius * radius * first, fraction(index * SECOND_STEP));
    sunshine += caster.blocked(ray) ? 0 : facing;
    sunWeight += facing;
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

  private void addAmbient(Vec3 facet, int index, long key) {
    double jitter = 1 / Math.sqrt(16.0 * parameters.samples());
    bounce
        .leave(point, ray)
        .scatter(
            point.nx(),
            point.ny(),
            point.nz(),
            fraction(index * FIRST_STEP + jitter * Hashes.unit(key, 5)),
            fraction(index * SECOND_STEP + jitter * Hashes.unit(key, 6)));
    double below = Math.min(0, facet.dot(direction(ray)));
    Vec3 way = direction(ray).minus(facet.times(2 * below));
    bounce.diffuse(ray.along(way.x(), way.y(), way.z()), parameters.bounces() - 1, key, light);
    ambient.add(light, 1);
    squares += light.luminance() * light.luminance();
  }

  private static Vec3 direction(Ray of) {
    return new Vec3(of.dx(), of.dy(), of.dz());
  }

  private static double fraction(double value) {
    return value - Math.floor(value);
  }
}
