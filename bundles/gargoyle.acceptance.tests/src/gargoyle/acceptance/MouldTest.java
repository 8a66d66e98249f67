package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.InputException;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The thesis's uniform mode. */
class MouldTest {

  private static final String COVER = "mould.cover";
  private static final SceneFile POST = SceneFile.example("post");

  @TempDir Path folder;

  private static Weathered post(String... assignments) {
    return POST.run(
        Stream.concat(Stream.of("scene.texel-size=0.012"), Stream.of(assignments))
            .toArray(String[]::new));
  }

  private static double cover(String... assignments) {
    return post(assignments).mean(COVER);
  }

  private SceneFile block(String material) {
    return SceneFile.of(
        folder,
        "years='8' texel-size='0.015'",
        "<box size='1.5 1.5 1.5' material='%s'/><solver type='mould' mode='uniform' climate='maryland'/>"
            .formatted(material));
  }

  @Test
  void arizonaGrowsNone() {
    assertThat(cover("mould.climate=arizona")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"1", "2", "3"})
  void coverRisesFromIllinoisToMarylandToLouisiana(int seed) {
    double illinois = cover("scene.seed=" + seed, "mould.climate=illinois");
    double maryland = cover("scene.seed=" + seed, "mould.climate=maryland");
    double louisiana = cover("scene.seed=" + seed, "mould.climate=louisiana");

    assertThat(illinois).isGreaterThan(0.1).isLessThan(maryland);
    assertThat(louisiana).isGreaterThan(maryland).isLessThan(0.9);
  }

  @Test
  void rainfallOverridesTheClimateAndTheSite() {
    assertThat(cover("mould.climate=arizona", "mould.rainfall=135.9"))
        .isEqualTo(cover("mould.climate=louisiana"));
    assertThat(cover("mould.climate=site", "mould.rainfall=35")).isZero();
    assertThat(cover("mould.climate=site", "mould.rainfall=36")).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"49.9, false", "50, true", "90, true", "90.1, false"})
  void nothingGrowsOutsideFiftyToNinetyFahrenheit(double fahrenheit, boolean grows) {
    assertThat(cover("mould.temperature=" + (fahrenheit - 32) / 1.8) > 0).isEqualTo(grows);
  }

  @Test
  void winterAtTheSiteStopsTheClock() {
    Weathered seasonal = post("mould.climate=site", "mould.rainfall=92");
    double share = seasonal.metric("mould.growing-days") / 365;

    // The site's mean is about the lower limit.
    assertThat(share).isBetween(0.45, 0.6);
    assertThat(seasonal.mean(COVER)).isCloseTo(cover("scene.years=" + 8 * share), within(1e-6));
  }

  @Test
  void treatmentCompetitionAndDeathEachLowerCover() {
    for (String name : new String[] {"treatment", "competition", "death"}) {
      assertThat(cover("mould." + name + "=0.5"))
          .as(name)
          .isLessThan(0.9 * cover("mould." + name + "=0"));
    }
    assertThat(cover("mould.treatment=1")).isZero();
    assertThat(cover("mould.competition=1")).isZero();
  }

  @Test
  void halvingTheTexelSizeHardlyMovesCover() {
    double fine = cover("scene.texel-size=0.004");

    assertThat(cover("scene.texel-size=0.008")).isCloseTo(fine, withinPercentage(3));
    assertThat(cover("scene.texel-size=0.01")).isCloseTo(fine, withinPercentage(3));
  }

  @ParameterizedTest
  @CsvSource({"illinois, 8", "louisiana, 6", "maryland, 16"})
  void texelsTooCoarseForColoniesKeepTheirCoverAndAge(String climate, int years) {
    SceneFile block = block("pine");
    String[] given = {"mould.climate=" + climate, "scene.years=" + years, "scene.texel-size=0.015"};
    Weathered fine = block.run(given);
    given[2] = "scene.texel-size=0.03";
    Weathered coarse = block.run(given);

    assertThat(coarse.mean(COVER)).isCloseTo(fine.mean(COVER), withinPercentage(6));
    assertThat(coarse.mean("mould.age")).isCloseTo(ageOfCover(fine), withinPercentage(15));
  }

  @Test
  void coarseTexelsKeepTheirCoverAmongManyCompetitors() {
    SceneFile block = block("pine");
    String crowded = "mould.competition=0.5";

    assertThat(block.mean(COVER, crowded, "scene.texel-size=0.03"))
        .isCloseTo(block.mean(COVER, crowded), withinPercentage(10));
  }

  private static double ageOfCover(Weathered run) {
    return IntStream.range(0, run.surface().texels())
            .mapToDouble(
                t ->
                    run.layer(COVER).get(t) * run.layer("mould.age").get(t) * run.surface().area(t))
            .sum()
        / run.total(COVER, texel -> true);
  }

  /** Discs that fall at random, with a summed area of X, cover 1 − exp(−X) of a plane. */
  @ParameterizedTest
  @CsvSource({"0.015", "0.1"})
  void coverIsThatOfDiscsAtRandom(double texel) {
    // One sporulation on day 220, and hyphae on days 255 and 340, each for 50 days at 1 in 10.
    double radius = 0.0005 + 2 * 50 * 0.1 * 0.00254;
    double extent = 600 * 0.5 * Math.PI * radius * radius;

    assertThat(
            block("pine")
                .mean(
                    COVER,
                    "scene.years=1",
                    "scene.texel-size=" + texel,
                    "mould.spore-chance=0.5",
                    "mould.burst=50",
                    "mould.treatment=0",
                    "mould.competition=0",
                    "mould.death=0",
                    "mould.unevenness=0"))
        .isCloseTo(1 - Math.exp(-extent), withinPercentage(3));
  }

  @Test
  void heightLevelsOffAndJoinsTheCommonLayer() {
    Weathered old = post("scene.years=30", "mould.thickness=0.002");
    float[] heights = old.layer("mould.height").toArray();

    assertThat(IntStream.range(0, heights.length).mapToDouble(t -> heights[t]).max().orElseThrow())
        .isBetween(0.00199, 0.002001);
    assertThat(old.layer("height").toArray()).isEqualTo(heights);
  }

  @Test
  void coverGrowsWithinAFractionalLastStep() {
    assertThat(cover("scene.years=4.5"))
        .isStrictlyBetween(cover("scene.years=4"), cover("scene.years=5"));
  }

  @Test
  void brickBearsMossAndAlgaeButNoMouldAndTheRunSaysSo() {
    SceneFile wall = block("brick");
    Journal journal = new Journal(Listener.SILENT);
    String coarse = "scene.texel-size=0.1";

    assertThat(wall.run(1, journal, coarse).mean(COVER)).isZero();
    assertThat(journal.warnings()).singleElement().asString().contains("food=\"1\"");
    assertThat(journal.assumptions()).anyMatch(text -> text.contains("not been calibrated"));
    assertThat(wall.run(coarse, "mould.preset=moss").mean("moss.height")).isPositive();
    assertThat(wall.run(coarse, "mould.preset=algae").mean("algae.stain")).isPositive();
    assertThat(wall.mean(COVER, coarse, "brick.food=1")).isPositive();
  }

  @Test
  void limitsOfTemperatureInTheWrongOrderAreRefused() {
    assertThatThrownBy(() -> post("mould.coldest=50"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("°C");
  }
}
