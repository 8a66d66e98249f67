package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.layer.Layer;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.engine.Job;
import gargoyle.engine.Outcome;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.StoredRun;
import gargoyle.fixtures.SharedData;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The local mode, in which mould meets rain, runoff and sun. */
class MouldInWeatherTest {

  private static final String COVER = "mould.cover";
  private static final String FLOW = "<solver type='flow' drops='5000'/>";

  @TempDir Path folder;

  /** A wall that faces south, with a hood over its left half. Wind brings rain to both faces. */
  private SceneFile hooded(String more) {
    return SceneFile.of(
        folder,
        "years='12' texel-size='0.025'",
        "<site annual-rain='1100' wind-from='90'/><box position='0 0.1 0' size='1.6 0.2 0.8'"
            + " material='pine'/><box position='-0.45 -0.1 0.8' size='0.9 0.6 0.02'"
            + " material='glass' context='true'/><solver type='exposure'/><solver type='mould'/>"
            + more);
  }

  @Test
  void onTheCabinCoverIsHigherUnderTheLeakThanBesideIt() {
    Weathered cabin =
        SceneFile.example("cabin")
            .run(
                "scene.texel-size=0.04",
                "flow.drops=20000",
                "algae.enabled=false",
                "scene.effort=0.2");
    Surface surface = cabin.surface();
    IntPredicate front =
        t ->
            surface.y(t) < -1.5 && surface.y(t) > -1.62 && surface.z(t) > 0.8 && surface.z(t) < 1.8;
    double under = cabin.mean(COVER, front.and(t -> Math.abs(surface.x(t) + 1.3) < 0.06));
    double beside = cabin.mean(COVER, front.and(t -> Math.abs(surface.x(t) + 0.9) < 0.06));

    assertThat(under).isGreaterThan(0.5).isGreaterThan(5 * beside);
  }

  @Test
  void mouldFavoursShadeAndSparesWhatIsShelteredAndSunny() {
    Weathered wall = hooded("").run();
    Surface surface = wall.surface();
    double north = wall.mean(COVER, t -> surface.ny(t) > 0.9 && surface.x(t) > 0.3);
    double south = wall.mean(COVER, wall.wall(0.3, 0.8, 0, 0.8));

    assertThat(north).isGreaterThan(2 * south);
    assertThat(wall.mean(COVER, wall.wall(-0.7, -0.4, 0.3, 0.6))).isZero();
    // The top is level and open, so it has the thesis's moisture.
    assertThat(wall.mean("mould.moisture", t -> surface.nz(t) > 0.9 && surface.x(t) > 0.4))
        .isCloseTo(1100 / 12.0 / 177.8, withinPercentage(4));
  }

  @Test
  void runoffAddsToCoverAndNoneGrowsInArizonaOrInTheCold() {
    double unwashed = hooded("").mean(COVER);
    SceneFile washed = hooded(FLOW);

    assertThat(washed.mean(COVER)).isGreaterThan(1.2 * unwashed);
    assertThat(washed.mean(COVER, "mould.climate=arizona")).isZero();
    assertThat(washed.mean(COVER, "site.annual-rain=210")).isZero();
    assertThat(washed.mean(COVER, "mould.temperature=9")).isZero();
  }

  @Test
  void halvingTheTexelSizeMovesLocalCoverByUnderATenth() {
    SceneFile wall = hooded(FLOW);
    double[] covers =
        Stream.of(0.024, 0.012)
            .mapToDouble(
                size -> wall.mean(COVER, "mould.temperature=20", "scene.texel-size=" + size))
            .toArray();

    assertThat(covers[0]).isCloseTo(covers[1], withinPercentage(10));
  }

  @Test
  void leakGrowsMouldWhereItNeverRains() {
    Weathered wall =
        hooded(
                "<solver type='flow' drops='5000'><source position='0.4 0 0.7' litres='900'"
                    + " width='0.1'/></solver>")
            .run("site.annual-rain=0");

    assertThat(wall.mean(COVER, wall.wall(0.37, 0.43, 0.3, 0.65))).isGreaterThan(0.2);
    assertThat(wall.mean(COVER, wall.wall(-0.8, 0, 0.1, 0.8))).isZero();
  }

  @ParameterizedTest
  @CsvSource({"mould, true", "black-stain, false"})
  void stopAndResumeOnOneThreadEqualsAnUnbrokenRunOnThree(String preset, boolean flows)
      throws IOException {
    SceneFile scene = hooded(flows ? FLOW : "");
    String[] given = {
      "scene.years=7.5",
      "mould.preset=" + preset,
      "mould.temperature=20",
      "mould.burst=12",
      "scene.texel-size=0.015"
    };
    Outcome unbroken = scene.run(3, Listener.SILENT, given).outcome();
    try (Workers workers = new Workers(1)) {
      Job job = Jobs.on(workers);
      Draft draft = job.scene(scene.file());
      for (String assignment : given) {
        draft.set(assignment);
      }
      job.run(draft.set("scene.years=5"), folder.resolve("out"), Job.Outputs.STATE_ONLY);
      Weathering resumed =
          new Weathering(
              unbroken.plan(), unbroken.surface(), unbroken.materialOf(), workers, Listener.SILENT);
      new StoredRun(folder.resolve("out")).restore(resumed);
      while (!resumed.isFinished()) {
        resumed.step();
      }

      assertThat(new Weathered(unbroken).mean(COVER)).isPositive();
      for (Layer layer : unbroken.layers().all()) {
        assertThat(resumed.layers().get(layer.key()).toArray())
            .as(layer.key().id())
            .isEqualTo(layer.toArray());
      }
    }
  }

  private static Weathered bare(String file, String material) {
    try (Workers workers = new Workers(2)) {
      Job job = Jobs.on(workers);
      Map<String, String> options = Map.of("material", material, "up", "y", "height", "0.8");
      Draft scene = job.sceneAround(SharedData.path("meshes/" + file), options);
      return new Weathered(
          job.simulate(
              scene
                  .set("scene.texel-budget=20000")
                  .set("moisture.groups=40")
                  .set("moisture.checks=0")
                  .set("flow.drops=5000")));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "wooden-table/wooden_table_02_1k.gltf, pine, true",
    "wooden-table/wooden_table_02_1k.gltf, brick, false",
    "teapot/teapot.obj, source, false"
  })
  void defaultSceneHoldsMouldOnlyForWood(String file, String material, boolean held) {
    assertThat(bare(file, material).ids().contains(COVER)).isEqualTo(held);
  }

  @Test
  void mouldGrowsOverTheWoodenTablesOwnTexture() {
    Weathered table = bare("wooden-table/wooden_table_02_1k.gltf", "source");
    Subject subject = table.outcome().subject();
    Subject pristine = subject.pristine();
    SurfacePoint point = new SurfacePoint(table.surface());
    Shade before = new Shade();
    Shade after = new Shade();
    int covered = 0;
    for (int texel = 0; texel < table.surface().texels(); texel++) {
      if (table.layer(COVER).at(point.locate(texel)) > 0.99) {
        pristine.shade(point, before);
        subject.shade(point, after);
        assertThat(before.red()).isGreaterThan(before.green());
        assertThat(after.green() / after.red()).isGreaterThan(before.green() / before.red());
        covered++;
      }
    }

    assertThat(covered).isGreaterThan(100);
  }
}
