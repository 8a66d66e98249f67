package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.surface.Surface;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How water soaks in, dries and splashes, from sections 2.1 and 3.2 of the paper on flow. */
class SoakingTest {

  private static final String GLASS = Poured.wall(0, 0, 0);
  private static final String YARD = "<plane width='4' depth='4' material='glass' context='%s'/>";

  /** Keeps rain off the top of the wall. */
  private static final String CAP =
      "<box position='0 0.02 1.5' size='1.002 0.042 0.01' material='m' context='true'/>";

  @TempDir Path folder;

  private double streakLength(double absorption, String runs, double litres) {
    String pipe = "<source position='0 0 1.4' runs='%s' litres='%s'/>".formatted(runs, litres);
    Weathered run = Poured.of(folder, 0.01, Poured.DRY + Poured.wall(absorption, 6, 1), "", pipe);
    return 1.4 - Poured.amidRunoff(run, texel -> true, run.surface()::z);
  }

  @Test
  void lowerAbsorptionGivesTheLongerStreak() {
    assertThat(streakLength(0.5, "daily", 4)).isGreaterThan(1.5 * streakLength(8, "daily", 4));
    assertThat(streakLength(0.5, "always", 15)).isGreaterThan(1.1 * streakLength(8, "always", 15));
  }

  private double runoff(double rain, double absorption, double absorptivity) {
    String site = "<site wind-from='180' annual-rain='" + rain + "'/>";
    Weathered run =
        Poured.of(folder, 0.04, site + Poured.wall(absorption, absorptivity, 1) + CAP, "", "");
    return run.mean("runoff", run.wall(-0.4, 0.4, 0, 1.4));
  }

  @Test
  void drizzleRunsOffGlassAndRainOffConcreteButNeitherOffASponge() {
    assertThat(runoff(40, 0, 0)).isPositive();
    assertThat(runoff(40, 3, 0.18)).isZero();
    assertThat(runoff(750, 3, 0.18)).isPositive().isLessThan(runoff(750, 0, 0));
    assertThat(runoff(750, 500, 500)).isZero();
  }

  @Test
  void glassWallDeliversTheRainThatItCatchesToItsFoot() {
    String downpour = "<site wind-from='180' wind-speed='12' annual-rain='9000'/>";
    Weathered run = Poured.of(folder, 0.02, downpour + GLASS, "", "");
    double caught = run.total("rain", run.wall(-1, 1, 0.1, 1.3));
    double above = run.total("runoff", run.wall(-1, 1, 1.28, 1.32)) / 0.04;
    double foot = run.total("runoff", run.wall(-1, 1, 0.08, 0.12)) / 0.04;

    assertThat(foot - above).isCloseTo(caught, withinPercentage(1));
  }

  @Test
  void wallInTheSunDriesFasterThanOneInShade() {
    String leaks =
        "<source position='-0.4 %1$s 1.4' end='0.4 %1$s 1.4' litres='2000' runs='daily'/>";
    Weathered run =
        Poured.of(
            folder,
            0.02,
            Poured.DRY + Poured.wall(3, 6, 1),
            "",
            leaks.formatted(0) + leaks.formatted(0.04));
    Surface surface = run.surface();
    IntPredicate middle = t -> Math.abs(surface.x(t)) < 0.3 && Math.abs(surface.z(t) - 1) < 0.3;
    IntPredicate south = middle.and(texel -> surface.ny(texel) < 0);
    IntPredicate north = middle.and(texel -> surface.ny(texel) > 0);

    assertThat(run.mean("sun", south)).isGreaterThan(2 * run.mean("sun", north));
    assertThat(run.mean("saturation", south)).isLessThan(0.95 * run.mean("saturation", north));
  }

  @Test
  void hollowThatHoldsWaterStaysWetterThanALedgeThatShedsIt() {
    String stones =
        "<lathe material='limestone' profile='0 0, 0.3 0, 0.3 0.2, 0.2 0.2, 0.15 0.15, 0 0.15'/>"
            + "<box position='2 0 0' size='0.6 0.6 0.15' material='limestone'/>";
    Weathered run = Poured.of(folder, 0.02, Poured.STILL_RAIN + stones, "", "");
    Surface surface = run.surface();
    IntPredicate top = t -> surface.nz(t) > 0.99 && Math.abs(surface.z(t) - 0.15) < 0.001;

    assertThat(run.mean("saturation", top.and(texel -> surface.x(texel) < 1)))
        .isGreaterThan(1.5 * run.mean("saturation", top.and(texel -> surface.x(texel) > 1)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void splashbackFallsOffExponentiallyWithHeight(boolean context) {
    String scene = Poured.STILL_RAIN + Poured.wall(500, 500, 0) + YARD.formatted(context) + CAP;
    Weathered run = Poured.of(folder, 0.02, scene, "", "");
    double low = run.mean("saturation", run.wall(-0.3, 0.3, 0.04, 0.06));
    double high = run.mean("saturation", run.wall(-0.3, 0.3, 0.28, 0.3));

    // Each of 2.08 m of wall gets ½ f L of the rain. A sponge's load s / (1 − s) goes by its water.
    assertThat(run.metric("flow.splashed"))
        .isCloseTo(2.08 * 0.25 * 0.12 * 750, withinPercentage(8));
    assertThat(low / (1 - low) / (high / (1 - high))).isCloseTo(Math.exp(2), withinPercentage(8));
    assertThat(run.metric("flow.splashed-in"))
        .isEqualTo(context ? run.metric("flow.splashed") : 0, within(1e-6));
    assertThat(run.metric("flow.water-error")).isLessThan(1e-5);
  }

  @Test
  void dripsSplashTheWallBesideThemByTheAngleThatItFills() {
    String jet = "<source position='0 -0.1 1' velocity='0 0 -1' litres='1000'/>";
    Weathered run = Poured.of(folder, 0.02, Poured.DRY + GLASS + YARD.formatted(true), "", jet);
    double share = 0;
    for (int degrees = -89; degrees < 90; degrees++) {
      share += Math.exp(-0.1 / Math.cos(Math.toRadians(degrees)) / 0.12) / 360;
    }

    assertThat(run.metric("flow.splashed")).isCloseTo(1000 * 0.5 * share, withinPercentage(12));
  }

  @Test
  void rainScattersAboutThePrevailingWindOntoEveryWall() {
    Weathered run =
        Poured.of(folder, 0.1, "<site wind-from='180'/><box material='glass'/>", "", "");
    Surface surface = run.surface();
    double south = run.mean("rain", texel -> surface.ny(texel) < -0.9);
    double east = run.mean("rain", texel -> surface.nx(texel) > 0.9);
    double west = run.mean("rain", texel -> surface.nx(texel) < -0.9);
    double north = run.mean("rain", texel -> surface.ny(texel) > 0.9);

    assertThat(east).isCloseTo(west, withinPercentage(25)).isBetween(north, south / 2);
    assertThat(north).isPositive();
  }
}
