package gargoyle.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Camera;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Slabs 1 m square under a sun that stands straight above them, with a profile's scale of 2 mm. */
class SubsurfaceTest {

  private static final double SCALE = 0.002;
  private static final double PIXEL = 2e-4;
  private static final double NEAR = 1.5 * PIXEL;
  private static final Sky SKY = new Sky(new Daylight(Vec3.UP, 0));

  /** At an albedo of 0.8 the scale is the mean free path over 1.1. */
  private static final Look WAX =
      (point, shade) ->
          shade.colour(0.8, 0.8, 0.8).translucency(1).reach(2.2 * SCALE, 1.1 * SCALE, 0);

  private static Subject subject(Mesh mesh, Look look) {
    try (Workers workers = new Workers(1)) {
      Surface surface = Surface.bare(mesh, triangle -> true, workers);
      return new Subject(
          surface,
          List.of(new Subject.Finish("wax", look)),
          new int[mesh.triangles()],
          Layers.NONE,
          List.of());
    }
  }

  /** A thick slab whose western half lies in the shadow of a roof. */
  private static Mesh halfShaded() {
    return new MeshBuilder()
        .add(Primitives.box(1, 1, 0.1), Transform.IDENTITY)
        .add(Primitives.box(1, 1, 0.1), Transform.translation(new Vec3(-0.5, 0, 0.5)))
        .build();
  }

  /** The sunlight that moves to where a ray hits, as a share of full sunlight. */
  private static Rgb moved(Subject subject, Ray ray, int effort) {
    assertThat(subject.surface().caster().hit(ray, 1)).isTrue();
    SurfacePoint point = new SurfacePoint(subject.surface()).locate(ray);
    Shade shade = new Shade();
    subject.shade(point, shade);
    Subsurface subsurface = new Subsurface(subject, SKY);
    Rgb light = new Rgb();
    assertThat(subsurface.select(shade, PIXEL)).isTrue();
    subsurface.gather(new Spot().on(point, subject.surface()), subject.finish(0), 0, effort, light);
    return light.multiply(
        1 / SKY.sunlight().red, 1 / SKY.sunlight().green, 1 / SKY.sunlight().blue);
  }

  private static Ray down(double x) {
    return new Ray().from(x, 0, 0.2).along(0, 0, -1);
  }

  /** Christensen and Burley's share of light that comes out beyond a radius. */
  private static double tail(double radius) {
    return 0.25 * Math.exp(-radius / SCALE) + 0.75 * Math.exp(-radius / (3 * SCALE));
  }

  @Test
  void evenLightGivesBackExactlyTheShareThatMoves() {
    assertThat(moved(subject(halfShaded(), WAX), down(0.25), 1).green)
        .isCloseTo(tail(NEAR), within(1e-9));
  }

  /** Of a ring of radius r, the angle 2 arccos(x / r) lies beyond the edge. */
  @ParameterizedTest
  @ValueSource(doubles = {0.001, 0.004, 0.01})
  void lightSpreadsIntoAShadowAsTheProfileSays(double depth) {
    double step = 1e-5;
    double expected =
        IntStream.range(0, 10_000)
            .mapToDouble(ring -> depth + ring * step)
            .map(
                radius ->
                    (tail(radius) - tail(radius + step))
                        * Math.acos(depth / (radius + step / 2))
                        / Math.PI)
            .sum();
    Rgb light = moved(subject(halfShaded(), WAX), down(-depth), 1000);

    assertThat(light.green).isCloseTo(expected, within(0.005));
    assertThat(light.red).isGreaterThan(light.green);
    assertThat(light.blue).isZero();
  }

  /** The profile over a plane at a distance h adds up to its tail beyond h. */
  @Test
  void thinSlabSharesItsLightBetweenItsFaces() {
    double thickness = 0.004;
    Ray up = new Ray().from(0, 0, -0.1).along(0, 0, 1);
    double share = tail(thickness) / (tail(thickness) + tail(NEAR));

    assertThat(moved(subject(Primitives.box(1, 1, thickness), WAX), up, 1000).green)
        .isCloseTo(tail(NEAR) * share, within(0.01));
  }

  @Test
  void pictureHasAGlowInsideTheShadowAndIsUnchangedInOpenSun() {
    int[] wax = row(WAX);
    int[] plaster = row((point, shade) -> shade.colour(0.8, 0.8, 0.8));

    assertThat(wax[27]).isGreaterThan(plaster[27] + 10);
    assertThat(wax[0]).isCloseTo(plaster[0], within(3));
    assertThat(wax[63]).isCloseTo(plaster[63], within(2));
  }

  /** Green across the shadow's edge, at 1 mm a pixel. */
  private static int[] row(Look look) {
    Mesh low =
        new MeshBuilder()
            .add(Primitives.box(1, 1, 0.1), Transform.IDENTITY)
            .add(Primitives.box(1, 0.001, 0.1), Transform.translation(new Vec3(-0.5, -0.1, 0.1)))
            .build();
    Camera camera =
        new Perspective(
            new Vec3(0, -0.05, 0.4),
            new Vec3(0, -0.05, 0),
            2 * Math.toDegrees(Math.atan(0.008 / 0.3)),
            4,
            false);
    try (Workers workers = new Workers(1)) {
      Shot shot =
          new Shot(
              subject(low, look),
              camera,
              new Daylight(Vec3.towards(180, 45), 0),
              64,
              16,
              workers,
              share -> {});
      Picture picture =
          new PathTracer().render(new PathTracer.Parameters(4, 1, 0, true, 1, List.of()), shot);
      return IntStream.range(0, 64).map(x -> picture.pixel(x, 8) >> 8 & 0xff).toArray();
    }
  }
}
