package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.ContributionFailure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolvingTest {

  private static float value(Outcome outcome, String layer) {
    return outcome.layers().get(Samples.key(layer)).get(0);
  }

  private static Outcome run(String solvers) {
    return Samples.simulate(Samples.box(solvers));
  }

  @Property(seed = "1996", tries = 20)
  void writersRunBeforeReadersInAnyOrderOfElements(@ForAll long seed) {
    List<String> solvers =
        new ArrayList<>(
            List.of(
                "<solver name='1' type='adder' writes='a'/>",
                "<solver name='2' type='adder' reads='a' adds='b'/>",
                "<solver name='3' type='adder' finds='a' adds='b' plus='10'/>",
                "<solver name='4' type='adder' reads='b' finds='absent' writes='c'/>"));
    Collections.shuffle(solvers, new Random(seed));
    Outcome outcome = Samples.simulate(Samples.box(String.join("", solvers)).set("scene.years=1"));
    assertThat(value(outcome, "c")).isEqualTo((1 + 1) + (1 + 10) + 1);
  }

  @Test
  void readingThePreviousStepBreaksACycle() {
    Outcome outcome =
        run(
            """
            <solver name='1' type='adder' reads='a' writes='b'/>
            <solver name='2' type='adder' previous='b' writes='a'/>
            <solver name='3' type='adder' reads='b' previous='b' writes='c' plus='0'/>
            """);
    // Each year a = b + 1 and then b = a + 1, so b is 2, 4 and 6.
    assertThat(value(outcome, "b")).isEqualTo(6);
    assertThat(value(outcome, "c")).isEqualTo(6 + 4);
  }

  @Test
  void cycleIsRefusedWithItsLinks() {
    assertThatThrownBy(
            () ->
                run(
                    """
                    <solver name='outside' type='adder' reads='a'/>
                    <solver name='1' type='adder' reads='b' writes='a'/>
                    <solver name='2' type='adder' finds='a' writes='b'/>
                    """))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("\"1\" reads \"b\" from \"2\", and \"2\" reads \"a\" from \"1\"")
        .hasMessageNotContaining("outside");
  }

  @ParameterizedTest
  @ValueSource(strings = {"writes", "adds"})
  void layerOfOneWriterTakesNoOther(String use) {
    assertThatThrownBy(() -> run("<solver type='adder' " + use + "='age'/><solver type='clock'/>"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("both write the layer \"age\"");
  }

  @Test
  void missingLayerNamesTheSolverToAdd() {
    String reader = "<solver type='adder' reads='age'/>";
    assertThatThrownBy(() -> run(reader))
        .hasMessageContaining("line 2")
        .hasMessageEndingWith("Add <solver type=\"clock\"/>.");
    assertThatThrownBy(() -> run(reader + "<solver type='clock' enabled='false'/>"))
        .hasMessageEndingWith("Switch on the solver \"clock\".");
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.25, 1", "2, 2", "2.5, 3"})
  void stepsAddUpToTheYears(float years, double steps) {
    Outcome outcome =
        Samples.simulate(Samples.box("<solver type='clock'/>").set("scene.years=" + years));
    assertThat(value(outcome, "age")).isEqualTo(years);
    assertThat(outcome.metrics().getOrDefault("clock.steps", 0.0)).isEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource({"throws, on purpose", "writes-nan, NaN", "overreaches, without writes"})
  void faultySolverFailsTheRunByName(String fault, String words) {
    assertThatThrownBy(() -> run("<solver type='clock' fault='" + fault + "'/>"))
        .isInstanceOf(ContributionFailure.class)
        .hasMessageStartingWith("The solver \"clock\" of the bundle gargoyle.engine")
        .hasMessageContaining(words);
  }

  @Test
  void solversSeedFollowsTheScenesAndNotItsName() {
    double seed = run("<solver type='clock'/>").metrics().get("clock.seed");
    assertThat(run("<solver name='b' type='clock'/>").metrics()).containsEntry("clock.seed", seed);
    assertThat(
            Samples.simulate(Samples.box("<solver type='clock'/>").set("scene.seed=2")).metrics())
        .doesNotContainEntry("clock.seed", seed);
  }

  @Test
  void defaultPropertiesAreReportedOnlyForWeatheredMaterials() {
    String scene = "<solver type='clock'/><box position='3 0 0' material='ground' context='%s'/>";
    assertThat(run(scene.formatted(false)).assumptions())
        .filteredOn(text -> text.contains("hardness"))
        .singleElement()
        .asString()
        .contains("\"ground\"");
    assertThat(run(scene.formatted(true)).assumptions())
        .noneMatch(text -> text.contains("hardness"));
  }
}
