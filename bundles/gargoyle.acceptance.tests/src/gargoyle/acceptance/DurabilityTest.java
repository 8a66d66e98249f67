package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.layer.Assessment;
import gargoyle.engine.Outcome;
import gargoyle.fixtures.SharedData;
import gargoyle.geometry.Vec3;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mould index, decay, corrosion and stone, on whole scenes. */
class DurabilityTest {

  private static final Vec3 NORTH = new Vec3(0, 1, 0);
  private static final Vec3 SOUTH = new Vec3(0, -1, 0);
  private static final String INDEX = "mould.index";
  private static final String LOSS = "decay.mass-loss";
  private static final String DEPTH = "corrosion.depth";
  private static final String MOULD = Yard.CLIMATE + "<solver type='mould-index'/>";
  private static final String DECAY = Yard.CLIMATE + "<solver type='decay'/>";
  private static final String CORROSION = "<solver type='exposure'/><solver type='corrosion'/>";
  private static final String FLOW = "<solver type='flow' drops='2000'/>";

  @TempDir Path folder;

  private static String site(String file) {
    return "<site weather='" + SharedData.path("weather/" + file) + "'/>";
  }

  @Test
  void shadedWallMouldsBeforeASunnyOne() {
    Yard yard = Yard.of(folder, 8, "<site wind-from='90'/>" + MOULD, "spruce");

    assertThat(yard.yearsTo(3, INDEX, yard.face(0, NORTH)))
        .isLessThan(yard.yearsTo(3, INDEX, yard.face(0, SOUTH)));
  }

  @ParameterizedTest
  @CsvSource({"0.25", "0.008"})
  void coverIsWhatTheIndexStandsForOnCoarseTexelsAndAmongColonies(String texel) {
    String scene =
        "<plane material='spruce' width='0.5' depth='0.5'/><site climate='steppe'/>"
            + MOULD
            + "<solver type='mould'/>";
    Yard yard = Yard.of(SceneFile.of(folder, "years='0' texel-size='" + texel + "'", scene), 8);
    double[] least = {0, 0, 0, 0.01, 0.1, 0.5};
    double[] most = {0, 0, 0.03, 0.11, 0.51, 1};

    for (int year = 1; year <= 8; year++) {
      int level = (int) yard.mean(INDEX, yard.top(0), year);
      assertThat(yard.mean("mould.cover", yard.top(0), year))
          .as("at level " + level)
          .isBetween(least[level], most[level]);
    }
    assertThat(yard.mean(INDEX, yard.top(0), 1)).isLessThan(3);
    assertThat(yard.mean(INDEX, yard.top(0), 8)).isGreaterThan(4);
  }

  @Test
  void cleaningStartsTheIndexAndAllGrowthAfresh() {
    Yard yard =
        Yard.of(
            folder,
            6,
            "<zone parts='a0' clean-every='3'/>"
                + MOULD
                + "<solver type='mould'/><solver name='algae' type='mould' preset='algae'/>",
            "spruce",
            "spruce");

    for (String id : List.of(INDEX, "mould.cover", "mould.age", "algae.cover")) {
      assertThat(yard.mean(id, yard.top(0), 6))
          .as(id)
          .isPositive()
          .isCloseTo(yard.mean(id, yard.top(0), 3), withinPercentage(0.01));
    }
    assertThat(yard.mean("algae.cover", yard.top(1), 6))
        .isGreaterThan(yard.mean("algae.cover", yard.top(0), 6));
  }

  @Test
  void cleaningRemovesColoniesThatAreFollowedOneByOne() {
    SceneFile scene =
        SceneFile.of(
            folder,
            "years='7' texel-size='0.016'",
            "<plane name='a' material='pine' width='0.5' depth='0.5'/><zone name='z' parts='a'"
                + " clean-every='100'/><solver type='mould' mode='uniform' climate='louisiana'/>");

    assertThat(scene.mean("mould.cover", "z.clean-every=6"))
        .isLessThan(0.1 * scene.mean("mould.cover"));
  }

  @Test
  void oakOutlastsPineByTheRatioOfTheirDurabilityClasses() {
    // On TRADA's scale class 2 lasts at least 15 years, and sapwood at most 5.
    String pineAsOak =
        "<material name='tough' type='pine'><properties type='wood' resistance='3'/></material>";
    Yard yard = Yard.of(folder, 24, pineAsOak + DECAY, "pine", "oak", "tough");
    double pine = yard.yearsTo(10, LOSS, yard.top(0));

    assertThat(yard.yearsTo(10, LOSS, yard.top(2)) / pine).isCloseTo(3, withinPercentage(5));
    assertThat(yard.yearsTo(5, LOSS, yard.top(1)) / yard.yearsTo(5, LOSS, yard.top(0)))
        .isGreaterThanOrEqualTo(3);
  }

  @Test
  void shanghaiIsWorseThanLongBeachForWood() {
    Weathered wet = Yard.of(folder, 10, site("shanghai_TMYx.epw") + DECAY, "pine").run();
    Weathered dry = Yard.of(folder, 10, site("longbeach_TMYx.epw") + DECAY, "pine").run();

    assertThat(wet.mean(LOSS)).isGreaterThan(1 + 2 * dry.mean(LOSS));
    assertThat(wet.mean("decay.moisture")).isGreaterThan(dry.mean("decay.moisture"));
    assertThat(wet.metric("decay.scheffer")).isGreaterThan(65);
    assertThat(dry.metric("decay.scheffer")).isLessThan(35);
  }

  @Test
  void sunGreysWoodUntilItIsRecoatedAndPaintKeepsItOffForItsLife() {
    String zones =
        "<zone parts='a1' coating='wood-stain' recoat-every='4'/><zone parts='a2'"
            + " coating='wood-paint'/>";
    Yard yard = Yard.of(folder, 11, zones + DECAY, "larch", "larch", "larch");
    String grey = "decay.greying";

    assertThat(yard.mean(grey, yard.face(0, SOUTH), 1))
        .isGreaterThan(yard.mean(grey, yard.face(0, NORTH), 1));
    assertThat(yard.mean(grey, yard.top(1), 5))
        .isEqualTo(yard.mean(grey, yard.top(1), 1))
        .isLessThan(yard.mean(grey, yard.top(0), 1) / 3);
    assertThat(yard.mean(grey, yard.top(2), 10)).isZero();
    assertThat(yard.mean(grey, yard.top(2), 11))
        .isCloseTo(yard.mean(grey, yard.top(0), 1), withinPercentage(1));
  }

  @Test
  void openSteelLosesExactlyWhatTheStandardsSayAndACoastIsWorse() {
    Yard inland = Yard.of(folder, 10, site("longbeach_TMYx.epw") + CORROSION, "steel");
    Yard coast =
        Yard.of(
            folder,
            10,
            site("longbeach_TMYx.epw").replace("/>", " terrain='coast'/>") + CORROSION,
            "steel");
    // The file's means are 17.216 °C and 69.333 %.
    double sulphur = 1.77 * Math.pow(4, 0.52) * Math.exp(0.02 * 69.333 - 0.054 * 7.216);
    double salt = 0.102 * Math.exp(0.033 * 69.333 + 0.04 * 17.216);

    assertThat(inland.run().mean(DEPTH, inland.top(0)))
        .isCloseTo(3.334 * (sulphur + salt * Math.pow(3, 0.62)), withinPercentage(0.1));
    assertThat(coast.run().mean(DEPTH, coast.face(0, NORTH)))
        .isCloseTo(3.334 * (sulphur + salt * Math.pow(60, 0.62)), withinPercentage(0.1));
    assertThat(inland.run().metric("corrosion.steel.category")).isEqualTo(2);
    assertThat(coast.run().metric("corrosion.steel.category")).isEqualTo(3);
    assertThat(coast.warnings()).noneMatch(warning -> warning.contains("ISO 9223"));
  }

  @Test
  void steelUnderACanopyCorrodesLessInland() {
    Yard yard =
        Yard.of(
            folder,
            1,
            "<box position='20 0 1.2' size='8 8 0.1' material='glass' context='true'/>" + CORROSION,
            "steel",
            "steel");

    assertThat(yard.mean(DEPTH, yard.top(1), 1) / yard.mean(DEPTH, yard.top(0), 1))
        .isBetween(0.5, 0.75);
  }

  @Test
  void zincGoesBeforeTheSteelUnderItAndPaintPutsOffBoth() {
    String thin =
        "<material name='thin' type='galvanised-steel'><properties type='corrodible'"
            + " zinc='5'/></material><zone parts='a1' coating='metal-paint'/>";
    Yard yard = Yard.of(folder, 25, thin + "<solver type='corrosion'/>", "thin", "thin");
    double life = Math.pow(5 / yard.run().metric("corrosion.zinc.first-year"), 1 / 0.813);
    double steel = yard.run().metric("corrosion.steel.first-year") * Math.pow(15 - life, 0.523);

    assertThat(yard.yearsTo(1, "corrosion.coating", yard.top(0))).isCloseTo(life, within(0.02));
    assertThat(yard.yearsTo(1, "corrosion.coating", yard.top(1)))
        .isCloseTo(15 + life, within(0.02));
    assertThat(yard.mean("corrosion.rust", yard.top(0), (int) life)).isZero();
    assertThat(yard.mean(DEPTH, yard.top(0), 15)).isCloseTo(5 + steel, withinPercentage(0.1));
  }

  @Test
  void rustStainsTheStoneBelowAndIsCountedOnce() {
    String plate =
        "<box position='0 -0.5 0.75' size='1 0.04 0.25' material='iron'/><site wind-from='180'/>";
    Yard yard = Yard.of(folder, 3, plate + CORROSION + FLOW, "render");
    Weathered run = yard.run();

    // Flow takes the source up a year late, so two of the three years have been laid.
    assertThat(run.metric("flow.laid.rust"))
        .isCloseTo(2 * run.total("deposit-source.rust", texel -> true), withinPercentage(0.1));
    assertThat(
            run.mean(
                "deposit.rust", yard.face(0, SOUTH).and(texel -> run.surface().z(texel) < 0.7)))
        .isPositive();
    assertThat(run.mean("deposit.rust", yard.face(0, NORTH))).isZero();
  }

  @Test
  void inputOutsideAModelsRangeIsFlagged() {
    Yard yard =
        Yard.of(
            folder,
            1,
            "<site climate='tropical-wet' warming='5' chloride-deposition='1000' rain-ph='3'/>"
                + DECAY
                + "<solver type='corrosion'/><solver type='stone'/>",
            "pine",
            "steel",
            "marble");

    assertThat(yard.warnings())
        .anyMatch(note -> note.contains("mean temperature") && note.contains("ISO 9223"))
        .anyMatch(note -> note.contains("chloride-deposition of 1000"))
        .anyMatch(note -> note.contains("outside the range of the decay model"))
        .anyMatch(note -> note.contains("recession is indicative"));
  }

  @Test
  void levelLimestoneRecedesAsLipfertSaysAndOnlyAColdClimateFreezesIt() {
    String stone = Yard.CLIMATE + "<solver type='stone' lowers='true'/>";
    Yard cold =
        Yard.of(
            folder,
            4,
            "<site climate='continental' annual-rain='1000' sulphur-deposition='0' nitric-acid='0'"
                + " rain-ph='9'/><zone parts='a1' coating='masonry-paint' clean-every='2'/>"
                + stone,
            "limestone",
            "brick");
    Yard warm = Yard.of(folder, 1, "<site climate='tropical-wet'/>" + stone, "limestone");

    assertThat(cold.mean("stone.recession", cold.top(0), 4))
        .isCloseTo(4 * 18.8, withinPercentage(1));
    assertThat(cold.mean("height", cold.top(0), 4)).isCloseTo(-4 * 18.8e-6, within(1e-6));
    assertThat(cold.mean("stone.recession", cold.top(1), 4)).isZero();
    assertThat(cold.mean("stone.frost", cold.top(0), 4))
        .isGreaterThan(cold.mean("stone.frost", cold.face(0, NORTH), 4));
    assertThat(warm.run().mean("stone.frost")).isZero();
    assertThat(cold.mean("stone.soiling", cold.face(1, NORTH), 3))
        .isPositive()
        .isEqualTo(cold.mean("stone.soiling", cold.face(1, NORTH), 1));
  }

  @Test
  void materialWithoutAModelsPropertiesIsOutsideItsScope() {
    Outcome outcome =
        Yard.of(
                folder,
                0,
                DECAY
                    + "<solver type='mould-index'/><solver type='corrosion'/><solver"
                    + " type='stone'/>",
                "glass",
                "pine",
                "galvanised-steel",
                "limestone")
            .run()
            .outcome();
    int glass = outcome.plan().presentation().materialNames().indexOf("glass");
    List<Assessment.Scope<?>> scopes =
        outcome.layers().all().stream()
            .flatMap(layer -> layer.key().assessment().stream())
            .<Assessment.Scope<?>>map(each -> each.scope().orElseThrow())
            .toList();

    assertThat(scopes).hasSize(9);
    for (Assessment.Scope<?> scope : scopes) {
      List<Record> rows =
          outcome.plan().properties().stream()
              .flatMap(table -> table.rows().stream())
              .map(row -> row.values())
              .filter(scope.group()::isInstance)
              .toList();
      assertThat(scope.test(rows.get(glass))).isFalse();
      assertThat(rows).anyMatch(scope::test);
    }
  }
}
