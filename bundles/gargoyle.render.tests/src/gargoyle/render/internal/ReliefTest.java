package gargoyle.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Joints;
import gargoyle.api.material.Look;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wall 1 m high that faces south from y = -0.5, with one level groove at half its height. */
class ReliefTest {

  private static final Look GREY = (point, shade) -> shade.colour(0.3, 0.3, 0.3).reflectance(0);

  /** So dark that no light counts which it has scattered twice. */
  private static final Look SOOT = (point, shade) -> shade.colour(1e-4, 1e-4, 1e-4).reflectance(0);

  private static final Surface WALL = wall();

  private static Surface wall() {
    try (Workers workers = new Workers(1)) {
      return Surface.build(
          Primitives.box(1, 1, 1), at -> Detail.BASE, Resolution.of(0.02), workers);
    }
  }

  private static Look grooved(Look look, double width, double depth) {
    return look.displaced(List.of(new Joints(new Courses(0.5, 1e4, 1e4, 0, 1, width), depth)));
  }

  private static Subject subject(Look look, Layer... layers) {
    return new Subject(
        WALL,
        List.of(new Subject.Finish("wall", look)),
        new int[WALL.mesh().triangles()],
        new Layers(List.of(layers)),
        List.of());
  }

  /** The sun is due south, at an angle in degrees to the wall. */
  private static Daylight sun(double angle) {
    return new Daylight(Vec3.towards(180, 90 - angle), 0);
  }

  /** The middle column of a picture square onto the groove, at 1 mm a pixel, from the top. */
  private static int[] column(Subject subject, double angle) {
    double degrees = 2 * Math.toDegrees(Math.atan(0.1 / 100));
    Perspective camera =
        new Perspective(new Vec3(0, -100.5, 0.5), new Vec3(0, -0.5, 0.5), degrees, 1, false);
    try (Workers workers = new Workers(1)) {
      Shot shot = new Shot(subject, camera, sun(angle), 200, 200, workers, share -> {});
      Picture picture =
          new PathTracer().render(new PathTracer.Parameters(1, 1, 0, true, 1, List.of()), shot);
      return IntStream.range(0, 200).map(row -> picture.pixel(100, row) >> 8 & 0xff).toArray();
    }
  }

  /** What one ray sees at a height, looking down by an angle in degrees. */
  private static Response seen(Subject subject, double angle, double z, double dip, double span) {
    Response response =
        new Response(subject, new Lights(new Sky(sun(angle))), Double.POSITIVE_INFINITY);
    Vec3 way = Vec3.towards(0, -dip);
    Ray ray = new Ray().from(0.1, -0.5 - way.y(), z - way.z()).along(0, way.y(), way.z());
    assertThat(WALL.caster().hit(ray, 10)).isTrue();
    response.add(new SurfacePoint(WALL).locate(ray), ray, span, true);
    return response;
  }

  /** The sunlight lost over a band 0.2 m high about the groove, as metres of plain wall. */
  private static double lost(Look look, double angle, double dip, double span) {
    Subject subject = subject(look);
    double plain = seen(subject(SOOT), angle, 0.5, dip, span).sunlit.green;
    return IntStream.range(0, 1000)
        .mapToDouble(at -> seen(subject, angle, 0.4001 + 0.0002 * at, dip, span).sunlit.green)
        .map(light -> 0.0002 * (1 - light / plain))
        .sum();
  }

  @ParameterizedTest
  @CsvSource({"0.02, 15", "0.02, 30", "0.04, 45", "0.01, 60"})
  void grooveCastsAShadowOfItsDepthOverTheTangent(double depth, double angle) {
    int[] column = column(subject(grooved(GREY, 0.1, depth)), angle);
    double between = (column[20] + column[53]) / 2.0;
    int[] dark = IntStream.range(0, 140).filter(row -> column[row] < between).toArray();
    double length = 1000 * depth / Math.tan(Math.toRadians(angle));

    // The upper lip is at row 50. The sun's disc blurs the shadow's end by 2 % or so each way.
    assertThat(dark[0]).isCloseTo(50, within(1));
    assertThat(dark[dark.length - 1] + 1.0 - 50).isCloseTo(length, within(1 + 0.02 * length));
    assertThat(dark).hasSize(dark[dark.length - 1] - dark[0] + 1);
    assertThat(column[53]).isLessThan(column[20] - 30);
  }

  @Test
  void faceBesideAGrooveIsDrawnAsAFlatWallIs() {
    for (double z = 0.56; z < 0.9; z += 0.01) {
      Response flat = seen(subject(GREY), 10, z, 20, 0.001);
      Response face = seen(subject(grooved(GREY, 0.1, 0.03)), 10, z, 20, 0.001);
      assertThat(face.sunlit.green).isEqualTo(flat.sunlit.green);
      assertThat(face.albedo.green).isEqualTo(flat.albedo.green);
    }
  }

  @Test
  void flatWallFollowsLambertsLawAndJointsOfNoDepthLeaveIt() {
    Response flat = seen(subject(grooved(GREY, 0.1, 0)), 30, 0.5, 0, 0.001);

    assertThat(flat.albedo.green).isCloseTo(0.3, within(1e-9));
    assertThat(flat.sunlit.green)
        .isCloseTo(0.3 * 0.5 * new Sky(sun(30)).sunlight().green, within(1e-9));
  }

  /** The lip hides d tan(dip) of the floor, so the shadow's end is seen that much higher. */
  @Test
  void lipHidesTheFloorFromAnObliqueEye() {
    Subject subject = subject(grooved(SOOT, 0.1, 0.02));
    double end = 0.55 - 0.02 / Math.tan(Math.toRadians(20)) + 0.02 * Math.tan(Math.toRadians(45));
    double plain = seen(subject, 20, 0.7, 45, 0.0005).sunlit.green;

    assertThat(seen(subject, 20, end + 0.003, 45, 0.0005).sunlit.green / plain).isLessThan(0.01);
    assertThat(seen(subject, 20, end - 0.003, 45, 0.0005).sunlit.green / plain)
        .isCloseTo(1, within(0.01));
  }

  @Test
  void floorOfAGrooveSeesTheSkyThatItsLipsLeave() {
    Subject subject = subject(grooved(SOOT, 0.06, 0.04));

    // The lips are at 3 across and 4 up, so the view factor is 3/5.
    assertThat(seen(subject, 30, 0.5, 0, 0.001).albedo.green / 1e-4).isCloseTo(0.6, within(0.01));
  }

  @Property(seed = "1996", tries = 40)
  void shadowTakesTheSameLightFromAnyDistance(
      @ForAll @DoubleRange(min = 15, max = 60) double angle,
      @ForAll @DoubleRange(min = 0.05, max = 5) double centimetres) {
    double shadow = Math.min(0.02, 0.008 / Math.tan(Math.toRadians(angle)));

    assertThat(lost(grooved(SOOT, 0.02, 0.008), angle, 0, centimetres / 100))
        .isCloseTo(shadow, within(0.2 * 0.02));
  }

  @Test
  void sunlitSideOfAGrooveCountsAlikeNearAndFar() {
    Look look = grooved(SOOT, 0.04, 0.03);

    assertThat(lost(look, 30, 40, 0.06)).isCloseTo(lost(look, 30, 40, 0.0005), within(0.003));
  }

  @Test
  void ridgeInTheLayerOfHeightCastsAShadow() {
    float[] heights = new float[WALL.texels()];
    for (int texel = 0; texel < heights.length; texel++) {
      heights[texel] = WALL.z(texel) > 0.7 ? 0.05f : 0;
    }
    Subject subject = subject(SOOT, new MutableLayer(CommonLayers.HEIGHT, heights));
    double plain = seen(subject(SOOT), 15, 0.3, 0, 0.002).sunlit.green;

    // The shadow is 0.05 / tan 15° = 0.187 m long, and texels round the ridge by 0.02 m.
    assertThat(seen(subject, 15, 0.56, 0, 0.002).sunlit.green / plain).isLessThan(0.01);
    assertThat(seen(subject, 15, 0.49, 0, 0.002).sunlit.green / plain).isCloseTo(1, within(0.01));
  }
}
