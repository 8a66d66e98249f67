package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Primitives;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Results depend on the building and the weather, and not on how either is described or solved. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InvarianceTest {

  private static final String FINE = "years='10' texel-size='0.01'";
  private static final String FACADE = Weathered.WALL + Weathered.SILL;

  @TempDir Path folder;

  private Weathered facade;

  @BeforeAll
  void weatherTheFacade(@TempDir Path shared) {
    facade = Weathered.of(shared, FINE, FACADE, "drops='20000'", 2);
  }

  private static MeshBuilder wallWithSill() {
    return new MeshBuilder()
        .add(Primitives.box(1.6, 0.2, 1.5), Transform.translation(new Vec3(0, 0.1, 0)))
        .add(Primitives.box(0.8, 0.2, 0.1), Transform.translation(new Vec3(0, 0, 1)));
  }

  private Weathered run(Mesh mesh, IntPredicate flipped) throws IOException {
    return Weathered.of(folder, FINE, Weathered.element(folder.resolve("a.obj"), mesh, flipped));
  }

  private static void assertIdentical(Weathered first, Weathered second) {
    assertThat(first.ids()).contains("rain", "sun", "runoff", "saturation", "dirt");
    for (String id : first.ids()) {
      assertThat(Arrays.mismatch(first.layer(id).toArray(), second.layer(id).toArray()))
          .as(id)
          .isEqualTo(-1);
    }
  }

  private static void assertMeansAgree(Weathered first, Weathered second, double percent) {
    for (String id : first.ids()) {
      assertThat(second.mean(id)).as(id).isCloseTo(first.mean(id), withinPercentage(percent));
    }
  }

  @Test
  void lessEffortChangesThePathsAndKeepsTheMeans() {
    String scene = "years='10' texel-size='0.02'";
    Weathered full = Weathered.of(folder, scene, FACADE);
    Weathered rough = Weathered.of(folder, scene + " effort='0.1'", FACADE);
    assertThat(rough.layer("runoff").toArray()).isNotEqualTo(full.layer("runoff").toArray());
    for (String id : full.ids()) {
      assertThat(rough.mean(id) / full.mean(id)).as(id).isBetween(0.98, 1.02);
    }
    assertThat(rough.metric("flow.water-error")).isLessThan(1e-4);
  }

  @Test
  void flippedNormalsChangeNothing() throws IOException {
    Mesh mesh =
        wallWithSill()
            .add(Primitives.sphere(0.2, 24), Transform.translation(new Vec3(0.5, 0, 1.4)))
            .build();

    assertIdentical(run(mesh, triangle -> false), run(mesh, triangle -> triangle % 3 != 0));
  }

  @Test
  void coincidentWallChangesNothing() throws IOException {
    // The second wall is in two halves, so that none of its faces repeats one of the first.
    Mesh doubled =
        wallWithSill()
            .add(Primitives.box(0.8, 0.2, 1.5), Transform.translation(new Vec3(-0.4, 0.1, 0)))
            .add(Primitives.box(0.8, 0.2, 1.5), Transform.translation(new Vec3(0.4, 0.1, 0)))
            .build();
    Weathered single = run(wallWithSill().build(), triangle -> false);
    Weathered twice = run(doubled, triangle -> false);

    assertThat(twice.surface().texels()).isEqualTo(single.surface().texels());
    assertMeansAgree(single, twice, 0.1);
  }

  @Test
  void pushedInSillShedsWaterAsAWeldedOneDoes() {
    String outline = "0.2 0, 0 0, 0 1, -0.1 1, -0.1 1.1, 0 1.1, 0 1.5, 0.2 1.5";
    String sill = "<box position='0 0 1' size='1.6 0.2 0.1' material='concrete'/>";
    Weathered welded =
        Weathered.of(
            folder,
            FINE,
            "<extrusion length='1.6' material='concrete' profile='" + outline + "'/>");
    Weathered pushed =
        Weathered.of(folder, FINE, Weathered.WALL.replace("brick", "concrete") + sill);

    assertThat(welded.mean("runoff", welded.wall(-1, 1, 0.9, 1))).isGreaterThan(20);
    assertMeansAgree(welded, pushed, 1);
    for (String id : List.of("runoff", "dirt")) {
      for (double top : new double[] {1, 0.8, 0.4}) {
        assertThat(pushed.mean(id, pushed.wall(-1, 1, top - 0.2, top)))
            .as("%s below %s m", id, top)
            .isCloseTo(welded.mean(id, welded.wall(-1, 1, top - 0.2, top)), withinPercentage(2));
      }
    }
  }

  @Test
  void halvingTheTexelSizeMovesEachMeanByUnderFivePercent() {
    String halved = "years='10' texel-size='0.005'";
    String ball = "<sphere radius='0.5' material='limestone'/>";

    assertMeansAgree(facade, Weathered.of(folder, halved, FACADE), 5);
    assertMeansAgree(Weathered.of(folder, FINE, ball), Weathered.of(folder, halved, ball), 5);
  }

  @Test
  void moreDropsMoveNeitherTheMeansNorTheStreaks() {
    Weathered few = Weathered.of(folder, FINE, FACADE, "drops='10000'", 2);

    Weathered fourfold = Weathered.of(folder, FINE, FACADE, "drops='40000'", 2);
    IntPredicate underSill = few.wall(-0.36, 0.36, 0.86, 0.88);

    assertMeansAgree(few, facade, 5);
    assertThat(few.contrast("dirt", underSill)).isGreaterThan(0.2);
    assertThat(fourfold.contrast("dirt", underSill))
        .isCloseTo(few.contrast("dirt", underSill), withinPercentage(20));
  }

  @Test
  void finerZoneStillReceivesTheWaterFromAbove() {
    String pane = "<box position='0 0.1 0' size='1.6 0.2 1.5' material='glass'/>";
    Weathered even = Weathered.of(folder, "years='1' texel-size='0.02'", pane);
    Weathered zoned =
        Weathered.of(
            folder,
            "years='1' texel-size='0.02'",
            pane + "<zone max-height='0.6' texel-size='0.005'/>");

    assertThat(zoned.mean("runoff", zoned.wall(-1, 1, 0.4, 0.6)))
        .isCloseTo(even.mean("runoff", even.wall(-1, 1, 0.4, 0.6)), withinPercentage(2));
  }

  @Test
  void surveyCoordinatesChangeNoMeanOfExposure() {

    Weathered far =
        Weathered.of(folder, FINE, "<group position='500000 5400000 300'>" + FACADE + "</group>");

    assertThat(far.surface().texels()).isEqualTo(facade.surface().texels());
    assertThat(far.mean("rain")).isCloseTo(facade.mean("rain"), withinPercentage(0.1));
    assertThat(far.mean("dirt")).isCloseTo(facade.mean("dirt"), withinPercentage(5));
  }
}
