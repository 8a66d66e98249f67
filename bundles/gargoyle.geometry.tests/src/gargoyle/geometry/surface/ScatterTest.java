package gargoyle.geometry.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScatterTest {

  private static final int DENSITY = 4000;

  private static Surface surface(Mesh mesh, double texel) {
    try (Workers workers = new Workers(1)) {
      return Surface.build(mesh, triangle -> Detail.BASE, Resolution.of(texel), workers);
    }
  }

  private static List<Vec3> places(Surface surface) {
    Scatter scatter = new Scatter(surface, size -> true);
    Ray ray = new Ray();
    SurfacePoint point = new SurfacePoint(surface);
    return IntStream.range(0, (int) (DENSITY * scatter.area()))
        .mapToObj(draw -> scatter.at(Hashes.mix(7, draw), ray, point))
        .filter(Objects::nonNull)
        .map(Scatter.Spot::position)
        .toList();
  }

  @Test
  void placesAreTheSameAtAnyTexelSize() {
    Mesh ball = Primitives.sphere(0.2, 24);

    assertThat(places(surface(ball, 0.01)))
        .isNotEmpty()
        .containsExactlyElementsOf(places(surface(ball, 0.03)));
  }

  @Test
  void boxesThatOverlapGetTheDensityOfTheirUnion() {
    Mesh both =
        new MeshBuilder()
            .add(Primitives.box(1, 0.5, 0.5), Transform.IDENTITY)
            .add(Primitives.box(0.8, 0.5, 0.5), Transform.translation(new Vec3(0.5, 0, 0)))
            .build();

    // The underside is not outdoors.
    assertThat((double) places(surface(both, 0.025)).size())
        .isCloseTo(DENSITY * (3 * 1.4 * 0.5 + 2 * 0.25), withinPercentage(3));
  }

  @Test
  void tileThatLiesFlushWithContextGroundGetsItsWholeDensity() {
    Mesh ground = Primitives.box(40, 40, 0.1);
    Mesh both =
        new MeshBuilder()
            .add(ground, Transform.translation(new Vec3(0, 0, -0.1)))
            .add(Primitives.plane(1, 1), Transform.IDENTITY)
            .build();
    try (Workers workers = new Workers(1)) {
      Surface surface =
          Surface.build(
              both,
              triangle -> triangle < ground.triangles() ? Detail.CONTEXT : Detail.BASE,
              Resolution.of(0.05),
              workers);

      assertThat((double) places(surface).size()).isCloseTo(DENSITY, withinPercentage(1));
    }
  }

  @Test
  void narrowFacesReportTheTexelSizeThatWasAsked() {
    Surface surface = surface(Primitives.box(1, 0.031, 0.004), 0.03);
    SurfacePoint point = new SurfacePoint(surface);

    assertThat(
            IntStream.range(0, surface.texels())
                .mapToDouble(t -> point.locate(t).texelSize())
                .boxed())
        .containsOnly(0.03);
  }
}
