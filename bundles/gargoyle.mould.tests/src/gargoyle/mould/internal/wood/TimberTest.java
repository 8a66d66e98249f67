package gargoyle.mould.internal.wood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.mould.internal.Given;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class TimberTest {

  private static final Look PINE = pine(Map.of());
  private static final List<Look> WOODS =
      List.of(
          PINE,
          new Oak().look(Given.of(Oak.Parameters.class, Map.of())),
          new Cedar().look(Given.of(Cedar.Parameters.class, Map.of())));
  private static final Mesh BOARD = Primitives.box(1, 0.15, 0.03);
  private static final Vec3 EAST = new Vec3(1, 0, 0);
  private static final Vec3 NORTH = new Vec3(0, 1, 0);
  private static final int TRIALS = 2000;

  private static Look pine(Map<String, Object> changes) {
    return new Pine().look(Given.of(Pine.Parameters.class, changes));
  }

  private static Surface surface(Mesh mesh) {
    try (Workers workers = new Workers(1)) {
      return Surface.bare(mesh, triangle -> true, workers);
    }
  }

  /** The shade under a place, seen from above. */
  private static Shade shade(Look look, Surface surface, Vec3 at, double footprint) {
    Ray ray = new Ray().from(at.x(), at.y(), 5).along(0, 0, -1);
    assertThat(surface.caster().hit(ray, 10)).isTrue();
    Shade shade = new Shade();
    look.shade(new SurfacePoint(surface).footprint(footprint).locate(ray), shade);
    return shade;
  }

  /** A place within 5 cm of the middle. */
  private static Vec3 place(int trial) {
    return new Vec3(0.1 * Hashes.unit(1, trial) - 0.05, 0.1 * Hashes.unit(2, trial) - 0.05, 0)
        .times(0.7);
  }

  /** The mean change in green over a step. */
  private static double change(Look look, Surface surface, Vec3 step, double footprint) {
    double sum = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      sum +=
          Math.abs(
              shade(look, surface, place(trial), footprint).green()
                  - shade(look, surface, place(trial).plus(step), footprint).green());
    }
    return sum / TRIALS;
  }

  @Property(seed = "2005", tries = 6)
  void grainRunsAlongABoardHoweverItLies(@ForAll @DoubleRange(min = 0, max = 180) double degrees) {
    Transform turn = Transform.rotation(Vec3.UP, degrees);
    Surface surface = surface(BOARD.transformed(turn));

    assertThat(change(PINE, surface, turn.direction(NORTH).times(0.002), 0.0002))
        .isGreaterThan(2 * change(PINE, surface, turn.direction(EAST).times(0.002), 0.0002));
  }

  @Test
  void grainFollowsTheParameterWhenItIsGiven() {
    Look across = pine(Map.of("grain", Optional.of(new Vec3(0, 3, 0)), "knots", 0.0));
    Surface surface = surface(BOARD);

    assertThat(change(across, surface, EAST.times(0.002), 0.0002))
        .isGreaterThan(2 * change(across, surface, NORTH.times(0.002), 0.0002));
  }

  @Test
  void twoLikeBoardsAreDifferentCuts() {
    Surface surface =
        surface(
            new MeshBuilder()
                .add(BOARD, Transform.IDENTITY)
                .add(BOARD, Transform.translation(NORTH.times(0.15)))
                .build());

    assertThat(change(PINE, surface, NORTH.times(0.15), 0.0002))
        .isGreaterThan(0.5 * change(PINE, surface, NORTH.times(0.01), 0.0002));
  }

  @Test
  void farOffTheEndGrainFadesToItsMeanAndDoesNotAlias() {
    // A few rings have a tone of their own, so the mean is over many logs.
    List<Surface> posts =
        IntStream.range(0, 40)
            .mapToObj(log -> surface(Primitives.box(0.15, 0.15, 1 + 0.01 * log)))
            .toList();
    for (Look wood : WOODS) {
      double near = 0;
      double far = 0;
      for (int trial = 0; trial < TRIALS; trial++) {
        near += shade(wood, posts.get(trial % 40), place(trial), 0.0001).green();
        far += shade(wood, posts.get(trial % 40), place(trial), 0.02).green();
      }

      assertThat(far).isCloseTo(near, withinPercentage(3));
      assertThat(change(wood, posts.get(0), EAST.times(0.002), 0.02))
          .isLessThan(0.15 * change(wood, posts.get(0), EAST.times(0.002), 0.0001));
    }
  }

  @Test
  void endGrainIsRougherThanAFace() {
    for (Look wood : WOODS) {
      assertThat(shade(wood, surface(Primitives.box(0.15, 0.15, 1)), Vec3.ZERO, 0.02).roughness())
          .isGreaterThan(shade(wood, surface(BOARD), Vec3.ZERO, 0.02).roughness() + 0.2);
    }
  }

  @Test
  void everyShapeOfPieceGivesARealColour() {
    List<Mesh> pieces =
        List.of(
            Primitives.plane(1, 1),
            Primitives.box(3, 3, 3),
            Primitives.sphere(0.5, 16),
            Primitives.cylinder(0.5, 0.02, 24));
    for (Surface surface : pieces.stream().map(TimberTest::surface).toList()) {
      for (Look wood :
          List.of(WOODS.get(1), pine(Map.of("grain", Optional.of(Vec3.UP), "knots", 10.0)))) {
        for (int trial = 0; trial < TRIALS; trial++) {
          Shade shade = shade(wood, surface, place(trial).times(trial % 9), trial % 2 * 0.001);
          assertThat(List.of(shade.red(), shade.green(), shade.blue(), shade.roughness()))
              .allSatisfy(value -> assertThat(value).isBetween(0.0, 1.0));
        }
      }
    }
  }
}
