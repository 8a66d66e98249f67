package gargoyle.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.Colour;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Camera;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.api.shape.Optics;
import gargoyle.api.shape.Shape;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

/** Balls on a level plate, whose top is 0.2 m square and lies at a height of 0.01 m. */
class RefractionTest {

  private static final double TOP = 0.01;
  private static final double RADIUS = 0.01;
  private static final double WATER = 1.333;
  private static final Daylight NOON = new Daylight(Vec3.UP, 0);
  private static final Look GREY = (point, shade) -> shade.colour(0.3, 0.3, 0.3).reflectance(0);
  private static final Surface PLATE = plate();

  private static Surface plate() {
    try (Workers workers = new Workers(1)) {
      return Surface.bare(Primitives.box(0.2, 0.2, TOP), triangle -> true, workers);
    }
  }

  private static Subject subject(Look look, Shape... shapes) {
    return new Subject(
            PLATE, List.of(new Subject.Finish("plate", look)), new int[12], Layers.NONE, List.of())
        .with(List.of(shapes));
  }

  /** A ball whose centre is so many of its radii above the plate. */
  private static Ball drop(double height) {
    return new Ball(new Vec3(0, 0, TOP + height * RADIUS), RADIUS, Optics.WATER);
  }

  /** From straight above, at 0.5 mm a pixel. */
  private static Shot shot(Subject subject, Daylight daylight, Workers workers) {
    double degrees = 2 * Math.toDegrees(Math.atan(0.03));
    Camera camera = new Perspective(new Vec3(0, 0, 1 + TOP), Vec3.ZERO, degrees, 1, false);
    return new Shot(subject, camera, daylight, 120, 120, workers, share -> {});
  }

  private static Picture picture(
      Subject subject, Daylight daylight, int threads, double level, Lamp... lamps) {
    try (Workers workers = new Workers(threads)) {
      return new PathTracer()
          .render(
              new PathTracer.Parameters(2, 2, 0, true, level, List.of(lamps)),
              shot(subject, daylight, workers));
    }
  }

  private static int green(Picture picture, int x, int y) {
    return picture.pixel(x, y) >> 8 & 0xff;
  }

  /** The caustic's green light on the plate by x and y, in and out of the water. */
  private static DoubleBinaryOperator caustic(Ball ball, Daylight daylight, List<Lamp> lamps) {
    Caustics.Gatherer gatherer;
    try (Workers workers = new Workers(2)) {
      gatherer =
          Beams.cast(shot(subject(GREY, ball), daylight, workers), new Sky(daylight), lamps)
          .new Gatherer();
    }
    Spot spot = new Spot();
    spot.normal = Vec3.UP;
    return (x, y) -> {
      spot.place = new Vec3(x, y, TOP);
      Rgb light = new Rgb();
      gatherer.add(spot, true, light);
      gatherer.add(spot, false, light);
      return light.green;
    };
  }

  private static double total(DoubleBinaryOperator light) {
    double step = 2e-4;
    return IntStream.range(0, 200 * 200)
            .mapToDouble(
                at ->
                    light.applyAsDouble(
                        (at % 200 - 99.5) * step, (Math.floorDiv(at, 200) - 99.5) * step))
            .sum()
        * step
        * step;
  }

  @Property(seed = "1998", tries = 200)
  void skinMirrorsAlikeFromBothSides(@ForAll @DoubleRange(min = 0.01, max = 1) double cosine) {
    double inside = Math.sqrt(1 - (1 - cosine * cosine) / (WATER * WATER));

    assertThat(Optics.reflectance(inside, WATER))
        .isCloseTo(Optics.reflectance(cosine, 1 / WATER), within(1e-9));
  }

  @Test
  void waterMirrorsTwoPerCentHeadOnAndAllBeyondTheCriticalAngle() {
    assertThat(Optics.reflectance(1, 1 / WATER)).isCloseTo(0.02037, within(1e-5));
    assertThat(Optics.reflectance(Math.cos(Math.toRadians(48.7)), WATER)).isEqualTo(1);
    assertThat(Optics.reflectance(Math.cos(Math.toRadians(48.5)), WATER)).isLessThan(1);
  }

  /** Water mirrors 6.6 % of light that meets it from all sides, as a beam does on a dome. */
  @Test
  void domeLetsInAllOfTheSunlightThatItDoesNotMirror() {
    double caught = new Sky(NOON).sunlight().green * Math.PI * RADIUS * RADIUS;

    assertThat(total(caustic(drop(0), NOON, List.of())) / caught)
        .isCloseTo(1 - 0.066, within(0.01));
  }

  /**
   * Rays near the axis close in on a focus n R / (n − 1) behind the skin, so by 1 / n at the base.
   */
  @Test
  void middleOfADomeIsBrighterByTheSquareOfTheIndex() {
    double gain =
        caustic(drop(0), NOON, List.of()).applyAsDouble(0, 0) / new Sky(NOON).sunlight().green;

    assertThat(gain).isCloseTo(WATER * WATER * (1 - 0.0204), withinPercentage(2));
  }

  /** A ball's focus is n R / 2 (n − 1) from its centre, and its outer rays cross nearer. */
  @Test
  void ballGathersTheSunMostJustShortOfItsFocus() {
    double sun = new Sky(NOON).sunlight().green;
    double[] gains =
        DoubleStream.of(1.05, 1.7, 4)
            .map(height -> caustic(drop(height), NOON, List.of()).applyAsDouble(0, 0) / sun)
            .toArray();

    assertThat(gains[1]).isGreaterThan(50).isGreaterThan(gains[0]);
    assertThat(gains[2]).isCloseTo(1, within(0.15));
  }

  @Test
  void domeCatchesItsSolidAngleOfALamp() {
    Lamp lamp = new Lamp(new Vec3(0, 0, TOP + 5 * RADIUS), 1, new Colour(1, 1, 1));
    Daylight night = new Daylight(Vec3.UP.times(-1), 0);
    double solidAngle = 2 * Math.PI * (1 - Math.sqrt(1 - 1 / 25.0));

    assertThat(
            total(caustic(drop(0), night, List.of(lamp)))
                / lamp.light(1, new Rgb()).green
                / solidAngle)
        .isCloseTo(1 - 0.066, within(0.02));
  }

  @Test
  void domeMagnifiesWhatLiesUnderItsMiddleByTheIndex() {
    Subject subject = subject(GREY, drop(0));
    Lights lights = new Lights(new Sky(NOON));
    Sightline sightline = new Sightline(subject, lights, 1e9);

    Sightline.End end =
        sightline.follow(
            new Ray().from(2e-4, 0, 1).along(0, 0, -1), 1e-6, new Response(subject, lights, 1e9));

    assertThat(end).isEqualTo(Sightline.End.SURFACE);
    assertThat(sightline.point().x()).isCloseTo(2e-4 / WATER, withinPercentage(0.1));
    assertThat(sightline.weight().y()).isCloseTo(1 - 0.02037, within(1e-4));
  }

  @Test
  void ballCastsADarkShadowWithABrightSpotAndAnOpaqueOneWithout() {
    Daylight west = new Daylight(Vec3.towards(270, 40), 0);
    Ball stone =
        new Ball(drop(1).centre(), RADIUS, new Optics(new Colour(0.5, 0, 0), false, 1.5, 1));
    Picture clear = picture(subject(GREY, drop(1)), west, 2, 1);
    Picture opaque = picture(subject(GREY, stone), west, 2, 1);
    int open = green(clear, 5, 5);

    // The centre's shadow is 12 mm east of it, and the shadow's far end 27 mm.
    assertThat(green(clear, 84, 60)).isGreaterThan(open + 40);
    assertThat(green(clear, 95, 74)).isLessThan(open - 40);
    assertThat(green(opaque, 84, 60)).isLessThan(open - 40);
    assertThat(opaque.pixel(50, 60) >> 16 & 0xff).isGreaterThan(green(opaque, 50, 60) + 100);
  }

  @Test
  void pictureIsTheSameAtAnyThreadCount() {
    Daylight west = new Daylight(Vec3.towards(270, 40), 0.3);

    assertThat(picture(subject(GREY, drop(0.3)), west, 3, 1).toArray())
        .isEqualTo(picture(subject(GREY, drop(0.3)), west, 1, 1).toArray());
  }

  @Test
  void lampFourTimesAsBrightAndTwiceAsFarLightsTheSame() {
    Colour white = new Colour(1, 1, 1);
    Picture near =
        picture(subject(GREY), NOON, 1, 0, new Lamp(new Vec3(0, 0, TOP + 1), 0.5, white));
    Picture far = picture(subject(GREY), NOON, 1, 0, new Lamp(new Vec3(0, 0, TOP + 2), 2, white));
    Picture below = picture(subject(GREY), NOON, 1, 0, new Lamp(new Vec3(0, 0, -1), 2, white));

    assertThat(green(near, 60, 60)).isGreaterThan(80).isCloseTo(green(far, 60, 60), within(1));
    assertThat(green(below, 60, 60)).isZero();
  }

  @Test
  void clearPlateLetsThroughWhatItsTwoFacesNeitherMirrorNorHide() {
    Look dusty =
        new Look() {
          @Override
          public void shade(SurfacePoint point, Shade shade) {
            shade.colour(0, 0, 0).roughness(0).clarity(1).cover(new Colour(0.5, 0.5, 0.5), 0.25);
          }

          @Override
          public boolean isClear() {
            return true;
          }
        };
    Subject subject =
        subject(
            dusty,
            new Ball(new Vec3(0, 0, -1), 0.1, new Optics(new Colour(1, 1, 1), false, 1.5, 1)));
    Lights lights = new Lights(new Sky(NOON));
    Sightline sightline = new Sightline(subject, lights, 1e9);
    double expected = Math.pow(0.96 * 0.75, 2);

    assertThat(
            sightline.follow(
                new Ray().from(0, 0, 1).along(0, 0, -1), 1e-6, new Response(subject, lights, 1e9)))
        .isEqualTo(Sightline.End.SHAPE);
    assertThat(sightline.weight().y()).isCloseTo(expected, within(1e-6));
    assertThat(new Occlusion(subject).reaching(sightline.spot(), Vec3.UP, 9))
        .isCloseTo(expected, within(1e-6));
  }
}
