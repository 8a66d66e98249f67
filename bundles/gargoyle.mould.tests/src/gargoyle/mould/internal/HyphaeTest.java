package gargoyle.mould.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.Unfolding;
import java.util.Comparator;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

/** One colony on an even surface, against the true distances of simple shapes. */
class HyphaeTest {

  private static final double RADIUS = 0.05;
  private static final double TEXEL = 0.002;
  private static final double GROWN = 1000;

  /** It gains a millimetre a day. */
  private static final double SPEED = 0.001;

  private static final Surface FLOOR =
      surface(Primitives.box(0.2, 0.2, 0.01), t -> Detail.BASE, 0.01);

  private static Surface surface(Mesh mesh, IntFunction<Detail> details, double texel) {
    try (Workers workers = new Workers(1)) {
      return Surface.build(mesh, details, Resolution.of(texel), workers);
    }
  }

  private static Cells grow(
      Surface surface, Vec3 place, double radius, ToDoubleFunction<Vec3> cost) {
    Mould.Parameters even =
        Given.of(Mould.Parameters.class, Map.of("unevenness", 0.0, "competition", 0.0));
    int texel =
        IntStream.range(0, surface.texels())
            .boxed()
            .min(Comparator.comparingDouble(each -> surface.position(each).minus(place).length()))
            .orElseThrow();
    float[] costs = new float[surface.texels()];
    for (int each = 0; each < costs.length; each++) {
      costs[each] = (float) cost.applyAsDouble(surface.position(each));
    }
    Colony colony = new Colony(1, texel, place, 0, 0);
    LifeCycle cycle = new LifeCycle(1, 1, 0, SPEED / colony.size(), radius / colony.size(), 0);
    Claims claims = new Claims();
    try (Workers workers = new Workers(1)) {
      Substrate substrate = new Substrate(surface, 1, even, each -> true, workers);
      new Hyphae(surface, new Unfolding(surface), substrate, costs)
          .grow(colony, cycle, GROWN, claims);
    }
    Cells cells = new Cells(surface.texels());
    claims.moveTo(cells);
    return cells;
  }

  private static double area(Surface surface, Cells cells) {
    return IntStream.range(0, surface.texels())
        .mapToDouble(t -> cells.cover(t) * surface.area(t))
        .sum();
  }

  /**
   * All within the radius is covered and nothing beyond it, to a texel, and the middle is oldest.
   */
  private static void assertRound(
      Surface surface, Vec3 place, ToDoubleFunction<Vec3> distance, double area) {
    Cells cells = grow(surface, place, RADIUS, at -> 1);
    for (int texel = 0; texel < surface.texels(); texel++) {
      double away = distance.applyAsDouble(surface.position(texel));
      if (Math.abs(away - RADIUS) > TEXEL) {
        assertThat(cells.cover(texel)).as("at %s m", away).isEqualTo(away < RADIUS ? 1 : 0);
      }
      if (away < RADIUS - TEXEL) {
        assertThat(cells.since(texel)).isCloseTo(away / SPEED, within(TEXEL / SPEED));
      }
    }
    assertThat(area(surface, cells)).isCloseTo(area, withinPercentage(2));
  }

  @Test
  void colonyIsRoundOnAStretchedMesh() {
    MeshBuilder strips = new MeshBuilder();
    for (int strip = -50; strip < 50; strip++) {
      strips.add(Primitives.plane(1, 1), Transform.translation(new Vec3(0, strip + 0.5, 0)));
    }
    Mesh slivers =
        strips
            .build()
            .transformed(
                Transform.scaling(new Vec3(0.3, 0.0015, 1)).then(Transform.rotation(Vec3.UP, 25)));
    Surface surface = surface(slivers, t -> Detail.BASE, TEXEL);
    Vec3 place = new Vec3(0.003, -0.004, 0);
    Cells cells = grow(surface, place, RADIUS, at -> 1);

    assertThat(area(surface, cells)).isCloseTo(Math.PI * RADIUS * RADIUS, withinPercentage(1));
    for (int texel = 0; texel < surface.texels(); texel++) {
      if (cells.cover(texel) > 0) {
        assertThat(surface.position(texel).minus(place).length()).isLessThan(RADIUS + TEXEL);
      }
    }
  }

  @Test
  void colonyIsRoundAcrossTheEdgeOfABox() {
    Surface surface = surface(Primitives.box(0.16, 0.16, 0.08), t -> Detail.BASE, TEXEL);

    assertRound(
        surface,
        new Vec3(0.065, 0.001, 0.08),
        at ->
            Math.hypot(at.x() + 0.08 - at.z() - 0.065, at.y() - 0.001)
                + (at.z() < 0.079 && at.x() < 0.0799 ? 1 : 0),
        Math.PI * RADIUS * RADIUS);
  }

  @Test
  void colonyIsRoundAcrossTheSeamsOfACylinder() {
    Surface surface = surface(Primitives.cylinder(0.025, 0.14, 96), t -> Detail.BASE, TEXEL);

    assertThat(surface.atlas().charts()).isGreaterThan(4);
    assertRound(
        surface,
        new Vec3(0.025, 0, 0.07),
        at -> Math.hypot(0.025 * Math.atan2(at.y(), at.x()), at.z() - 0.07),
        Math.PI * RADIUS * RADIUS);
  }

  @Test
  void colonyIsRoundOnABall() {
    double ball = 0.06;
    Surface surface = surface(Primitives.sphere(ball, 96), t -> Detail.BASE, TEXEL);
    Vec3 way = new Vec3(1, 2, 3).unit();

    assertRound(
        surface,
        way.times(ball),
        at -> ball * Math.acos(Math.min(1, at.unit().dot(way))),
        2 * Math.PI * ball * ball * (1 - Math.cos(RADIUS / ball)));
  }

  @Test
  void colonyIsRoundAcrossASeamBetweenTwoSizesOfTexel() {
    Mesh board = Primitives.box(0.08, 0.14, 0.02);
    Mesh both =
        new MeshBuilder()
            .add(board, Transform.translation(new Vec3(-0.04, 0, 0)))
            .add(board, Transform.translation(new Vec3(0.04, 0, 0)))
            .build();
    Surface surface =
        surface(both, t -> new Detail(true, t < board.triangles() ? 1 : 0.5, 0), TEXEL);
    Vec3 place = new Vec3(-0.012, 0, 0.02);

    assertRound(
        surface,
        place,
        at -> at.minus(place).length() + (at.z() < 0.0199 ? 1 : 0),
        Math.PI * RADIUS * RADIUS);
  }

  @Property(seed = "2005", tries = 20)
  void coloniesOfAboutATexelHaveTheirAreaOnAverage(
      @ForAll @DoubleRange(min = 0.5, max = 3) double texels) {
    double radius = 0.01 * texels;
    double sum = 0;
    for (int trial = 0; trial < 5; trial++) {
      Vec3 place = new Vec3(0.00213 * trial, 0.00377 * trial, 0.01);
      sum += area(FLOOR, grow(FLOOR, place, radius, at -> 1));
    }

    assertThat(sum / 5).isCloseTo(Math.PI * radius * radius, withinPercentage(8));
  }

  @Test
  void frontGoesHalfAsFarAtTwiceTheCostAndStopsAtABarrier() {
    Surface surface = surface(Primitives.box(0.14, 0.14, 0.01), t -> Detail.BASE, TEXEL);
    Cells cells =
        grow(
            surface,
            new Vec3(0, 0.001, 0.01),
            RADIUS,
            at ->
                at.x() > 0.02
                    ? 2
                    : Math.abs(at.x() + 0.022) < 0.002 ? Double.POSITIVE_INFINITY : 1);
    double[] reached =
        IntStream.range(0, surface.texels())
            .filter(t -> cells.cover(t) > 0)
            .mapToDouble(surface::x)
            .sorted()
            .toArray();

    assertThat(reached[0]).isCloseTo(-0.02, within(TEXEL));
    assertThat(reached[reached.length - 1]).isCloseTo(0.02 + (RADIUS - 0.02) / 2, within(TEXEL));
  }
}
