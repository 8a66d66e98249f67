package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.Job;
import gargoyle.engine.plan.Draft;
import gargoyle.fixtures.SharedData;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.Map;
import java.util.function.IntPredicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scans and buildings as their authors left them. */
class RealModelsTest {

  private static Weathered run(String file, Map<String, String> options, int years) {
    try (Workers workers = new Workers(2)) {
      Job job = Jobs.on(workers);
      Draft scene = job.sceneAround(SharedData.path("meshes/" + file), options);
      return new Weathered(
          job.simulate(
              scene
                  .set("scene.years=" + years)
                  .set("scene.texel-budget=200000")
                  .set("flow.drops=50000")
                  .set("moisture.groups=30")
                  .set("moisture.checks=0")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"marble", "limestone"})
  void topsOfVenusAreCleanAndHerUndersidesDirty(String material) {
    Weathered run =
        run("venus/venus.obj", Map.of("up", "y", "height", "2", "material", material), 20);
    Surface surface = run.surface();
    IntPredicate drapery =
        texel ->
            surface.z(texel) - surface.bounds().min().z() > 0.2
                && surface.z(texel) - surface.bounds().min().z() < 1.1;

    assertThat(run.mean("dirt", drapery.and(texel -> surface.nz(texel) < -0.4)))
        .isGreaterThan(2 * run.mean("dirt", drapery.and(texel -> surface.nz(texel) > 0.4)));
  }

  @ParameterizedTest
  @CsvSource({
    "gargoyle/gargoyle.obj, -z, height, 1",
    "engel-house/AngelHouse_Bauhaus-in-Israel.obj, z, unit, m",
    "teapot/teapot.obj, y, height, 0.3"
  })
  void budgetIsKeptAndNothingIsLost(String file, String up, String option, String value) {
    Weathered run = run(file, Map.of("up", up, option, value), 3);

    assertThat(run.surface().texels()).isBetween(150_000, 300_000);
    assertThat(run.metric("flow.water-error")).isLessThan(0.001);
    assertThat(run.metric("flow.deposit-error")).isLessThan(0.001);
  }
}
