package gargoyle.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.api.solver.Animator;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** The product keeps the rules that it sets for a lab. */
class OwnPhenomenaTest {

  private static final Catalogue CATALOGUE = Trial.of().catalogue();

  /** What the solvers that need it are given, to make them quick or to set them going. */
  private static final Map<String, String> WRITTEN =
      Map.of(
          "moisture",
          "<solver type='moisture' groups='20' checks='2'/>",
          "flow",
          "<solver type='flow' drops='10000'/>",
          "cloth",
          "<solver type='cloth' triangles='50'/>",
          "cartoon",
          "<solver type='cartoon' bank-points='40'><jet position='0 0 1' velocity='1 0"
              + " 1'/></solver>",
          "droplets",
          "<solver type='droplets'><drop position='0 0 0.004' diameter='4'/></solver>");

  private static Trial all(boolean animators) {
    Trial trial = Trial.of();
    for (Contribution solver : CATALOGUE.all(Kind.SOLVER)) {
      if (solver.<Object>create() instanceof Animator == animators) {
        trial =
            trial.with(WRITTEN.getOrDefault(solver.id(), "<solver type='" + solver.id() + "'/>"));
      }
    }
    return trial;
  }

  @Test
  void everyContributionKeepsTheRulesThatNeedNoTrial() {
    assertThat(CATALOGUE.faults()).isEmpty();
    SoftAssertions softly = new SoftAssertions();
    for (Kind kind : Kind.values()) {
      assertThat(CATALOGUE.all(kind)).isNotEmpty();
      for (Contribution each : CATALOGUE.all(kind)) {
        softly.check(() -> Conformance.check(each, CATALOGUE));
      }
    }
    softly.assertAll();
  }

  @Test
  void weatheringSolversConformTogetherThroughUpkeepAndAPartOfAYear() {
    Trial trial =
        all(false).on(Specimen.TILE, "pine").in("oceanic").years(7.5).set("scene.effort=0.01");
    List<String> materials =
        List.of("larch", "limestone", "brick", "steel", "copper", "galvanised-steel");
    for (int index = 0; index < materials.size(); index++) {
      trial =
          trial.with(
              "<box name='%s' position='%s 0 0' size='0.3 0.3 0.3' material='%1$s'/>"
                  .formatted(materials.get(index), index + 1));
    }
    trial =
        trial.with(
            "<zone parts='larch' coating='wood-stain' recoat-every='3'/><zone parts='limestone'"
                + " clean-every='2'/>");
    Conformance.check(trial);

    Result result = trial.run();
    for (String id :
        List.of(
            "decay.mass-loss",
            "mould.cover",
            "corrosion.depth",
            "deposit.rust",
            "stone.recession")) {
      assertThat(result.mean(result.layers().find(id).orElseThrow(), texel -> true))
          .as(id)
          .isPositive();
    }
  }

  @Test
  void animatorsConform() {
    Conformance.check(all(true).on(Specimen.TILE).years(0).set("scene.frames=3"));
  }
}
