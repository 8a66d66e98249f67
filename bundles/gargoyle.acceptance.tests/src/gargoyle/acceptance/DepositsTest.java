package gargoyle.acceptance;

import static gargoyle.acceptance.DepositScene.STONE;
import static gargoyle.acceptance.DepositScene.plate;
import static gargoyle.acceptance.Weathered.WALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.Colour;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What water does with deposits, against the claims of sections 2.2, 3.3 and 3.5. */
class DepositsTest {

  private static final String RUST = "deposit.rust";
  private static final String LIME = "deposit.lime";
  private static final String GREEN = "deposit.verdigris";
  private static final String MIXED = WALL + plate(-0.4, "copper") + plate(0.4, "limestone");

  @TempDir Path folder;

  private Weathered run(double years, String body, String deposits) {
    return new DepositScene(folder, years, body, deposits).run();
  }

  private static IntPredicate tops(Weathered run) {
    return texel -> run.surface().nz(texel) > 0.99 && run.surface().z(texel) > 1.49;
  }

  @Test
  void metalStainsThePorousStoneBelowItAndNotAbove() {
    Weathered run = run(10, STONE + plate(-0.4, "iron") + plate(0.4, "copper"), "");

    assertThat(run.mean(RUST, run.wall(-0.6, -0.2, 0.6, 0.88))).isGreaterThan(1);
    assertThat(run.mean(GREEN, run.wall(0.2, 0.6, 0.6, 0.88))).isGreaterThan(0.1);
    assertThat(run.mean(RUST, run.wall(-1, 1, 1.3, 1.5))).isZero();
    assertThat(run.mean(GREEN, run.wall(-1, 1, 1.3, 1.5))).isZero();
    // Roughness spreads water sideways, with a tail that is never quite nothing.
    assertThat(run.mean(RUST, run.wall(0.2, 0.8, 0, 1.5))).isLessThan(1e-9);
  }

  @Test
  void stainTakesOnStoneAndHardlyOnGlass() {
    Weathered stone = run(10, STONE + plate(0, "iron"), "");
    Weathered glass = run(10, WALL.replace("brick", "glass") + plate(0, "iron"), "");

    assertThat(glass.mean(RUST, glass.wall(-0.2, 0.2, 0.1, 0.88)))
        .isLessThan(0.1 * stone.mean(RUST, stone.wall(-0.2, 0.2, 0.1, 0.88)));
  }

  @Test
  void limeShowsOnBrickAndNeverOnTheLimestoneThatShedsIt() {
    Weathered run = run(10, WALL + plate(0, "limestone"), "");
    Surface surface = run.surface();

    assertThat(run.mean(LIME, run.wall(-0.2, 0.2, 0.7, 0.88))).isGreaterThan(1);
    assertThat(run.mean(LIME, texel -> surface.y(texel) < -0.001)).isZero();
  }

  @Test
  void patinaGrowsAsTheRootOfTimeAndMostWhereItIsWet() {
    String block =
        "<material type='copper'><properties type='shedding' leaching='0'/></material>"
            + WALL.replace("brick", "copper");
    Weathered young = run(1, block, "");
    Weathered old = run(9, block, "");

    assertThat(old.mean(GREEN)).isCloseTo(3 * young.mean(GREEN), withinPercentage(0.01));
    assertThat(old.mean(GREEN, tops(old)))
        .isGreaterThan(2 * old.mean(GREEN, texel -> old.surface().ny(texel) > 0.99));
  }

  @Test
  void copperRoofShedsOneToTwoGramsOfCopperAYear() {
    String roof =
        "<material type='copper'><properties type='shedding' patina='1e-6'/></material>"
            + "<plane rotation='15 0 0' material='copper'/>";
    double copperInBrochantite = 0.56;

    assertThat(copperInBrochantite * run(1, roof, "").metric("flow.laid.verdigris"))
        .isBetween(1.0, 2.0);
  }

  @Test
  void moreSolubleDepositIsWashedSooner() {
    String coat =
        "<deposit substance='%s' solubility='%s' adhesion='0'><uniform coat='10'/></deposit>";
    Weathered run =
        run(
            1,
            "<plane rotation='20 0 0' material='marble'/>",
            coat.formatted("slow", 0.0005) + coat.formatted("fast", 0.001));
    IntPredicate upper = texel -> run.surface().nz(texel) > 0 && run.surface().y(texel) > 0.3;
    double slow = run.mean("deposit.slow", upper) / 10;

    // Washing is of the first order, so twice the solubility leaves the square of the share.
    assertThat(slow).isBetween(0.5, 0.8);
    assertThat(run.mean("deposit.fast", upper) / 10).isCloseTo(slow * slow, within(0.03));
  }

  @Test
  void moreAdhesiveDepositTravelsLessFar() {
    String body =
        "<material type='glass'><properties type='wetting' release='1'/></material>"
            + "<box position='0 0.1 0' size='1.6 0.2 1' material='glass'/>"
            + "<box position='0 0.1 1' size='1.6 0.2 0.5' material='iron'/>";
    double[] shares = new double[2];
    for (int index = 0; index < 2; index++) {
      String rust = "<deposit substance='rust' solubility='0' adhesion='%s'/>";
      Weathered run = run(1, body, rust.formatted(1 + 2 * index));
      shares[index] =
          run.mean(RUST, run.wall(-1, 1, 0.1, 0.3)) / run.mean(RUST, run.wall(-1, 1, 0.6, 0.8));
    }

    // Each 1/m leaves exp(−0.5) of the load after the half metre between the two bands.
    assertThat(shares[1] / shares[0]).isCloseTo(Math.exp(-1), withinPercentage(10));
  }

  @Test
  void depositPeaksWhereRunoffStops() {
    String body =
        """
        <material name='sponge' type='render'>
          <properties type='wetting' absorption='500' absorptivity='500'/>
        </material>
        <box position='0 0.1 0' size='1.6 0.2 0.75' material='sponge'/>
        <box position='0 0.1 0.75' size='1.6 0.2 0.75' material='glass'/>
        """;
    Weathered run = run(2, body, "<deposit adhesion='0'><uniform coat='5'/></deposit>");
    IntPredicate stop = run.wall(-0.7, 0.7, 0.65, 0.75);
    IntPredicate above = run.wall(-0.7, 0.7, 0.8, 1.4);
    IntPredicate below = run.wall(-0.7, 0.7, 0.2, 0.45);

    assertThat(run.mean("runoff", below)).isLessThan(0.01 * run.mean("runoff", above));
    assertThat(run.mean("deposit.soot", stop))
        .isGreaterThan(5)
        .isGreaterThan(3 * run.mean("deposit.soot", above))
        .isGreaterThan(3 * run.mean("deposit.soot", below));
  }

  @Test
  void splashedDirtFallsOffWithHeightAboveTheGroundAndAboveALedge() {
    String body =
        """
        <site wind-from='180' particles='0'/>
        <material type='render'><properties type='wetting' release='0' absorptivity='100'
            absorption='100'/></material>
        <box position='0 0.1 0' size='3 0.2 1.5' material='render'/>
        <box position='1 -0.2 0' size='1 0.6 0.8' material='render'/>
        <plane width='50' depth='50' material='ground' context='true'/>
        """;
    Weathered run = run(2, body, "");
    double splashHeight = 0.12;

    for (double[] foot : new double[][] {{-1.2, 0}, {0.7, 0.8}}) {
      double low = run.mean("dirt", run.wall(foot[0], foot[0] + 0.6, foot[1], foot[1] + 0.2));
      double high =
          run.mean("dirt", run.wall(foot[0], foot[0] + 0.6, foot[1] + 0.2, foot[1] + 0.4));
      assertThat(low).isGreaterThan(1);
      assertThat(high / low).isCloseTo(Math.exp(-0.2 / splashHeight), withinPercentage(10));
    }
    assertThat(run.mean("dirt", run.wall(-1.2, -0.6, 0.9, 1.5))).isZero();
    assertThat(run.metric("flow.deposit-error")).isLessThan(1e-5);
  }

  @Test
  void pipeWashesADepositAndLaysItWhereItsWaterEnds() {
    String body =
        DepositScene.DRY
            + "<box position='0 0.1 0' size='1.6 0.2 0.75' material='brick'/>"
            + "<box position='0 0.1 0.75' size='1.6 0.2 0.75' material='glass'/>";
    Weathered run =
        run(
            2,
            body,
            "<source position='0 0 1.4' litres='100' width='0.1' runs='daily'/>"
                + "<deposit><uniform coat='5'/></deposit>");

    assertThat(run.mean("deposit.soot", run.wall(-0.03, 0.03, 0.9, 1.3))).isLessThan(1);
    assertThat(run.mean("deposit.soot", run.wall(0.3, 0.7, 0.9, 1.3))).isGreaterThan(4.5);
    assertThat(run.total("deposit.soot", run.wall(-0.2, 0.2, 0, 0.75)))
        .isGreaterThan(1.1 * run.total("deposit.soot", run.wall(0.3, 0.7, 0, 0.75)));
  }

  @Property(tries = 4, seed = "1996")
  void eachDepositBalances(
      @ForAll @DoubleRange(max = 1) double solubility,
      @ForAll @DoubleRange(max = 20) double adhesion,
      @ForAll @DoubleRange(min = 0.5, max = 6) double years)
      throws IOException {
    Path scratch = Files.createTempDirectory("deposits");
    String soot =
        "<deposit solubility='%s' adhesion='%s'><uniform coat='4'/><directional rate='2'/></deposit>"
            .formatted(solubility, adhesion);
    Weathered run = new DepositScene(scratch, years, MIXED, soot).run();
    Files.delete(scratch.resolve("a.scene"));
    Files.delete(scratch);

    assertThat(run.metric("flow.deposit-error")).isLessThan(1e-5);
    for (String name : List.of("dirt", "soot", "lime", "verdigris")) {
      double lying = run.total(name.equals("dirt") ? name : "deposit." + name, texel -> true);
      assertThat(lying + run.metric("flow.removed." + name))
          .as(name)
          .isPositive()
          .isCloseTo(run.metric("flow.laid." + name), withinPercentage(0.001));
    }
  }

  @Test
  void neitherAnotherDepositNorTheThreadCountChangesALayer() {
    String soot = "<deposit><uniform coat='40'/><directional rate='3'/></deposit>";
    Weathered without = run(3, MIXED, "");
    Weathered one = new DepositScene(folder, 3, MIXED, soot).run(1);
    Weathered three = new DepositScene(folder, 3, MIXED, soot).run(3);

    assertThat(without.ids()).contains("dirt", LIME, GREEN).doesNotContain("deposit.soot");
    for (String id : without.ids()) {
      assertThat(one.layer(id).toArray()).as(id).isEqualTo(without.layer(id).toArray());
    }
    for (String id : one.ids()) {
      assertThat(three.layer(id).toArray()).as(id).isEqualTo(one.layer(id).toArray());
    }
  }

  @Test
  void substanceThatNothingShedsHasNoLayer() {
    assertThat(run(1, WALL, "").ids()).noneMatch(id -> id.startsWith("deposit"));
  }

  private static Shade shade(Weathered run) {
    Shade shade = new Shade();
    run.outcome().subject().shade(new SurfacePoint(run.surface()).locate(0), shade);
    return shade;
  }

  @Test
  void coloursAreWeightedByConcentration() {
    String coat =
        "<deposit substance='%s' colour='%s' hiding='1' solubility='0'><uniform"
            + " coat='%s'/></deposit>";
    Shade shade =
        shade(
            run(
                1,
                "<site particles='0'/><box size='0.3 0.3 0.3' material='paint'/>",
                coat.formatted("red", "#c04040", 3000) + coat.formatted("blue", "#4040c0", 1000)));
    double high = Colour.parse("#c0c0c0").red();
    double low = Colour.parse("#404040").red();

    assertThat(shade.red()).isCloseTo(0.75 * high + 0.25 * low, within(0.002));
    assertThat(shade.green()).isCloseTo(low, within(0.002));
    assertThat(shade.blue()).isCloseTo(0.25 * high + 0.75 * low, within(0.002));
  }

  @Test
  void sootDullsMetal() {
    String body =
        "<site particles='0'/><box size='0.3 0.3 0.3' material='bronze'/>"
            + "<material type='bronze'><properties type='shedding' sheds='nothing'/></material>";
    Shade clean = shade(run(1, body, ""));
    Shade sooty = shade(run(1, body, "<deposit solubility='0'><uniform coat='12'/></deposit>"));

    assertThat(clean.metalness()).isEqualTo(1);
    assertThat(sooty.metalness()).isLessThan(0.25);
    assertThat(sooty.roughness()).isGreaterThan(2 * clean.roughness());
    assertThat(sooty.red()).isLessThan(0.25 * clean.red());
  }
}
