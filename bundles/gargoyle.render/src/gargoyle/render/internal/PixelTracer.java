package gargoyle.render.internal;

import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;

/** Traces the paths of one pixel at a time onto a film. One thread reuses it. */
final class PixelTracer {

  /** The steps of the R2 sequence, from the plastic number (Roberts 2018). */
  private static final double FIRST_STEP = 0.7548776662466927;

  private static final double SECOND_STEP = 0.5698402909980532;
  private static final double GOLDEN_STEP = 0.6180339887498949;

  /** Looks blur their own detail, so one point stands for a pixel unless an edge crosses it. */
  private static final int EDGE_POINTS = 5;

  /** A lens gathers a wide view into each pixel. */
  private static final int SHAPE_POINTS = 8;

  private static final int PATHS_PER_POINT = 4;
  private static final int PENUMBRA_RAYS = 10;

  /** With this many, the grain that is left comes from cutting paths short, so few are. */
  private static final int MANY_PATHS = 16;

  /** A Bayer matrix, in letters. */
  private static final String BLOCK_ORDER = "aickmeogdlbjphnf";

  private final PathTracer.Parameters parameters;
  private final Shot shot;
  private final Subject subject;
  private final Sky sky;
  private final Film film;
  private final Bounce bounce;
  private final Edges edges;
  private final double pixelAngle;
  private final Response response;
  private final Ray eye = new Ray();
  private final Ray ray = new Ray();
  private final Sightline sightline;
  private final Occlusion occlusion;
  private final Subsurface subsurface;
  private final Caustics.Gatherer caustics;
  private final Rgb answer = new Rgb();
  private final Rgb beneath = new Rgb();
  private final Rgb light = new Rgb();
  private final Rgb ambient = new Rgb();
  private final Rgb normal = new Rgb();
  private final Rgb place = new Rgb();
  private double spread;
  private double sunBefore;
  private double squares;
  private double sunshine;
  private double sunWeight;
  private double width;

  PixelTracer(PathTracer.Parameters parameters, Shot shot, Lights lights, Film film) {
    this.parameters = parameters;
    this.shot = shot;
    sky = lights.sky();
    this.film = film;
    subject = shot.subject();
    occlusion = new Occlusion(subject);
    subsurface = new Subsurface(subject, sky);
    caustics = lights.caustics().new Gatherer();
    bounce =
        parameters.samples() < MANY_PATHS
            ? new Bounce(subject, sky)
            : new Bounce(subject, sky, 0.9);

    shot.camera().aim(0.5, 0.5, eye);
    shot.camera().aim(0.5 + 1.0 / shot.width(), 0.5, ray);
    pixelAngle = direction(ray).minus(direction(eye)).length();
    Bounds bounds = subject.surface().bounds();
    double hazeStart =
        new Vec3(eye.x(), eye.y(), eye.z()).minus(bounds.centre()).length()
            + bounds.size().length();
    response = new Response(subject, lights, hazeStart);
    sightline = new Sightline(subject, lights, hazeStart);
    edges = new Edges(shot, pixelAngle);
  }

  /** Rows must come in order, from the top. */
  void traceRow(int y) {
    edges.moveTo(y);
    for (int x = 0; x < film.width; x++) {
      int paths = parameters.samples();
      int points =
          edges.showsShape(x)
              ? Math.max(SHAPE_POINTS, paths)
              : edges.crosses(x)
                  ? Math.max(EDGE_POINTS, paths)
                  : Math.max(1, paths / PATHS_PER_POINT);
      trace(x, y, points, (paths + points - 1) / points);
    }
  }

  private void trace(int x, int y, int points, int pathsEach) {
    clear();
    int pixel = y * film.width + x;
    // The pixels of any 4 × 4 block share one even sequence, which the denoiser then averages.
    int first = BLOCK_ORDER.charAt(x % 4 + 4 * (y % 4)) - 'a';
    spread = points == 1 ? 1 : 0.7;
    double narrowing = 1 / Math.sqrt(points);
    int hits = 0;
    for (int sample = 0; sample < points; sample++) {
      double across = (sample + 0.5) / points;
      double down = fraction(0.5 / points + sample * (points == EDGE_POINTS ? 0.4 : GOLDEN_STEP));
      shot.camera().aim((x + across) / film.width, (y + down) / film.height, eye);
      Sightline.End end = sightline.follow(eye, pixelAngle * narrowing, response);
      if (end != Sightline.End.NOTHING) {
        hits++;
        gather(end, (first * points + sample) * pathsEach, pathsEach, Hashes.mix(pixel, sample));
      }
    }
    store(pixel, points, hits, hits * pathsEach);
  }

  private void clear() {
    response.clear();
    ambient.set(0, 0, 0);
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
    response.albedo.store(film.albedo, pixel, each);
    response.sunlit.store(film.sunlit, pixel, each);
    response.sharp.store(film.sharp, pixel, each);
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

  private void gather(Sightline.End end, int index, int paths, long key) {
    Spot spot = sightline.spot();
    double span = pixelAngle * sightline.distance();
    boolean lit = sightline.respond(end, eye, spread * pixelAngle, true, response);
    beneath.set(0, 0, 0);
    if (end == Sightline.End.SURFACE && !sightline.isImmersed()) {
      moveSunlight(spot, span, index / paths, Math.max(1, paths / 2));
    }
    for (int path = 0; path < paths; path++) {
      if (lit) {
        addShadow(spot, index + path, key + path);
      }
      addAmbient(spot, index + path, Hashes.mix(key, path));
    }
    if (lit && paths > 1 && inPenumbra()) {
      for (int extra = 0; extra < PENUMBRA_RAYS; extra++) {
        addShadow(spot, PENUMBRA_RAYS * index + extra, key - extra);
      }
    }
    addLampsAndCaustics(spot);
    Vec3 offset = spot.place.minus(subject.surface().origin());
    place.add(offset.x(), offset.y(), offset.z());
    normal.add(spot.normal.x(), spot.normal.y(), spot.normal.z());
    width += span;
  }

  /** Sunlight that has come from under the surface is smooth, so it joins the ambient light. */
  private void moveSunlight(Spot spot, double span, int index, int effort) {
    Response own = sightline.response();
    if (subsurface.select(own.shade(), span)
        && subsurface.gather(
            spot, subject.finish(sightline.point().triangle()), index, effort, beneath)) {
      Vec3 weight = sightline.weight();
      light
          .set(-weight.x(), -weight.y(), -weight.z())
          .multiply(subsurface.moved.red, subsurface.moved.green, subsurface.moved.blue);
      response.sunlit.add(own.mattSunlit, light, 1);
    }
  }

  private void addLampsAndCaustics(Spot spot) {
    Response own = sightline.response();
    caustics.add(spot, sightline.isImmersed(), light.set(0, 0, 0));
    answer.set(0, 0, 0).add(own.diffuse, light, 1);
    for (int index = 0; index < parameters.lamp().size(); index++) {
      Lamp lamp = parameters.lamp().get(index);
      Vec3 way = lamp.position().minus(spot.place);
      if (way.dot(spot.normal) > 0) {
        double share = occlusion.reaching(spot, way.unit(), way.length());
        own.answer(way.unit(), lamp.light(way.length(), light).scale(share), answer);
      }
    }
    Vec3 weight = sightline.weight();
    response.sharp.add(answer.multiply(weight.x(), weight.y(), weight.z()), 1);
  }

  /**
   * Whether this pixel, so far, and the one before it are not both in full sun or both in shadow.
   */
  private boolean inPenumbra() {
    double both = sunshine / sunWeight + sunBefore;
    return both > 0 && both < 1.999;
  }

  private void addShadow(Spot spot, int index, long key) {
    Vec3 sun = sky.sun();
    double facing = spot.normal.dot(sun);
    double radius = sky.sunRadius();
    double first = fraction((index + 0.5) * FIRST_STEP + Hashes.unit(key, 4) / 16);
    ray.scatter(sun.x(), sun.y(), sun.z(), radius * radius * first, fraction(index * SECOND_STEP));
    sunshine += facing * occlusion.reaching(spot, direction(ray), Double.POSITIVE_INFINITY);
    sunWeight += facing;
  }

  private void addAmbient(Spot spot, int index, long key) {
    double jitter = 1 / Math.sqrt(16.0 * parameters.samples());
    spot.leave(ray)
        .scatter(
            spot.normal.x(),
            spot.normal.y(),
            spot.normal.z(),
            fraction(index * FIRST_STEP + jitter * Hashes.unit(key, 5)),
            fraction(index * SECOND_STEP + jitter * Hashes.unit(key, 6)));
    double below = Math.min(0, spot.facet.dot(direction(ray)));
    Vec3 way = direction(ray).minus(spot.facet.times(2 * below));
    bounce.diffuse(ray.along(way.x(), way.y(), way.z()), parameters.bounces() - 1, key, light);
    ambient.add(light.add(beneath, 1), 1);
    squares += light.luminance() * light.luminance();
  }

  private static Vec3 direction(Ray of) {
    return new Vec3(of.dx(), of.dy(), of.dz());
  }

  private static double fraction(double value) {
    return value - Math.floor(value);
  }
}
