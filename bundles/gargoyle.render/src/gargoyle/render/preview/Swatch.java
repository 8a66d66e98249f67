package gargoyle.render.preview;

import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.render.internal.Lights;
import gargoyle.render.internal.Response;
import gargoyle.render.internal.Rgb;
import gargoyle.render.internal.Sky;
import gargoyle.render.internal.Tone;
import java.util.Arrays;
import java.util.List;

/**
 * A lit sample of a material on a transparent ground. Something glossy and seamless is a ball,
 * which shows its reflections. Anything else is a block, large enough to show its joints.
 */
public final class Swatch {

  /** The sides of blocks, in metres. The first on which a pattern repeats is taken. */
  private static final double[] SIDES = {0.45, 0.75, 1.2};

  private static final double GLOSSY = 0.5;

  /** A joint is a dip in the relief of at least this much, in metres. */
  private static final double JOINT = 0.0007;

  private static final int GRID = 3;
  private static final Sky SKY = new Sky(new Daylight(Vec3.towards(205, 48), 0.3));

  private static final Surface BALL = surface(Primitives.sphere(0.25, 64));
  private static final List<Surface> BLOCKS =
      Arrays.stream(SIDES).mapToObj(side -> surface(Primitives.box(side, side, side))).toList();

  /** On the ball's very rim a mirrored ray would hit the next facet. */
  private static final double GRAZING = 0.14;

  private final Subject subject;
  private final Lens lens;
  private final int pixels;

  private Swatch(Subject subject, Lens lens, int pixels) {
    this.subject = subject;
    this.lens = lens;
    this.pixels = pixels;
  }

  /** A square picture, so many pixels wide. */
  public static Picture render(Look look, int pixels, Workers workers) {
    int size = size(look);
    double side = size < 0 ? 0 : SIDES[size];
    Surface surface = size < 0 ? BALL : BLOCKS.get(size);
    Mesh mesh = surface.mesh();
    Subject subject =
        new Subject(
            surface,
            List.of(new Subject.Finish("", look)),
            new int[mesh.triangles()],
            Layers.NONE,
            List.of());
    double radius = side > 0 ? 0.79 * side : 0.27;
    Vec3 centre = mesh.bounds().centre().minus(Vec3.UP.times(0.025 * side));
    Vec3 eye = centre.plus(Vec3.towards(152, 20).times(radius / Math.tan(Math.toRadians(9))));
    Swatch swatch =
        new Swatch(subject, Lens.of(new Perspective(eye, centre, 18, 1, false)), pixels);
    Picture picture = new Picture(pixels, pixels);
    workers.ranges(pixels, 8, (top, bottom) -> swatch.paint(picture, top, bottom));
    return picture;
  }

  private static Surface surface(Mesh mesh) {
    try (Workers workers = new Workers(1)) {
      return Surface.bare(mesh, triangle -> true, workers);
    }
  }

  /**
   * Feels up a wall for joints. Returns the index of a block that shows three, or -1 for a ball.
   */
  private static int size(Look look) {
    Surface wall = BLOCKS.get(SIDES.length - 1);
    double step = 0.002;
    SurfacePoint point = new SurfacePoint(wall);
    Shade shade = new Shade();
    Ray ray = new Ray();
    double floor = wall.mesh().bounds().min().z();
    double previous = Double.NaN;
    double lastJoint = -1;
    double roughest = 0;
    int joints = 0;
    int size = 0;
    for (double up = 0.02; up < SIDES[SIDES.length - 1]; up += step) {
      if (wall.caster().hit(ray.from(0.04, -5, floor + up).along(0, 1, 0), 10)) {
        look.shade(point.footprint(step).locate(ray), shade.reset());
        roughest = Math.max(roughest, shade.roughness());
        double height = shade.bump() + look.maps().stream().mapToDouble(m -> m.at(point)).sum();
        if (Math.abs(height - previous) > JOINT && up > lastJoint + 0.03) {
          lastJoint = up;
          joints++;
          while (joints <= 3 && SIDES[size] < up) {
            size++;
          }
        }
        previous = height;
      }
    }
    return joints == 0 && roughest < GLOSSY ? -1 : size;
  }

  private void paint(Picture picture, int top, int bottom) {
    Response response = new Response(subject, new Lights(SKY), Double.POSITIVE_INFINITY);
    SurfacePoint point = new SurfacePoint(subject.surface());
    Ray ray = new Ray();
    Rgb ambient = new Rgb();
    Rgb sum = new Rgb();
    for (int pixel = top * pixels; pixel < bottom * pixels; pixel++) {
      int x = pixel % pixels;
      int y = pixel / pixels;
      int hits = 0;
      int last = -1;
      sum.set(0, 0, 0);
      for (int sample = 0; sample < GRID * GRID; sample++) {
        // The middle comes first. The others count for cover, and are shaded on another face.
        int cell = (sample + GRID * GRID / 2) % (GRID * GRID);
        double across = (cell + 0.5) / (GRID * GRID);
        double down = (cell % GRID * GRID + cell / GRID + 0.5) / (GRID * GRID);
        lens.aim((x + across) / pixels, (y + down) / pixels, ray);
        if (!subject.surface().caster().hit(ray, Double.POSITIVE_INFINITY)) {
          continue;
        }
        hits++;
        if (last < 0 || ray.triangle() != last && subject.surface() != BALL) {
          last = ray.triangle();
          response.clear();
          double span = ray.distance() * lens.right().length() / pixels;
          point.footprint(0).locate(ray);
          Vec3 normal = new Vec3(point.nx(), point.ny(), point.nz());
          Vec3 way = new Vec3(ray.dx(), ray.dy(), ray.dz());
          way = way.minus(normal.times(Math.max(0, GRAZING + way.dot(normal)))).unit();
          response.add(point, ray.along(way.x(), way.y(), way.z()), span, true);
          ambient(point, ambient);
        }
        sum.add(response.albedo, ambient, 1).add(response.sunlit, 1).add(response.sharp, 1);
      }
      if (hits > 0) {
        double exposure = 0.85 * SKY.exposure() / hits;
        int colour =
            Srgb.pack(
                Tone.filmic(exposure * sum.red),
                Tone.filmic(exposure * sum.green),
                Tone.filmic(exposure * sum.blue));
        picture.set(x, y, 255 * hits / (GRID * GRID) << 24 | colour & 0xffffff);
      }
    }
  }

  /** The sky above and a warm floor below, by the share of each that a normal sees. */
  private static void ambient(SurfacePoint point, Rgb light) {
    SKY.glow(0.7 * point.nx(), 0.7 * point.ny(), 0.7, light);
    light.blend(0.36, 0.33, 0.28, 0.5 - 0.5 * point.nz());
  }
}
