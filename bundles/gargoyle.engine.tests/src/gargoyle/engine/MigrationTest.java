package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.plan.Draft;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import gargoyle.model.Values;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Scene;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationTest {

  private static final Path FILE = Path.of("a.scene");

  /**
   * Version 1 had a width in millimetres, a "gloss" and "dots"; version 3 is {@link
   * Samples.Everything}.
   */
  private static final Catalogue CATALOGUE =
      Samples.catalogue(
          "",
          """
          <material id="tile" class="@Plain" version="3">
            <default name="count" value="7"/>
            <migration to="3" note="Joints are now in metres.">
              <scale name="joint-width" by="0.001"/>
              <scale in="spots" name="centre" by="100"/>
            </migration>
            <migration to="2">
              <rename name="width" to="joint-width"/>
              <rename name="dots" to="spots"/>
              <replace name="polished" value="yes" with="true"/>
              <add name="colour" value="#000000"/>
              <remove name="gloss"/>
            </migration>
          </material>
          """);

  private static final String OLD =
      "<material type='tile' version='1' width='70' polished='yes' gloss='0.4'><dots centre='0.07 0"
          + " 1'/></material>";

  private static Draft draft(String body) {
    byte[] text =
        Samples.text(body + "<solver type='clock'/><box material='tile'/>")
            .getBytes(StandardCharsets.UTF_8);
    return new Draft(SceneFiles.parse(text, FILE), FILE, CATALOGUE);
  }

  private static List<String> warnings(Draft draft) {
    Problems problems = new Problems(FILE);
    draft.plan(problems);
    problems.throwFirst();
    return problems.warnings();
  }

  private static Samples.Everything parameters(String body) {
    return (Samples.Everything)
        Samples.plan(draft(body)).presentation().materials().get(0).parameters();
  }

  @Test
  void oldValuesPassThroughEveryVersionAndMeanWhatTheyDid() {
    assertThat(parameters(OLD))
        .isEqualTo(
            parameters(
                "<material type='tile' joint-width='0.07' polished='true' colour='#000000'><spots"
                    + " centre='7 0 100'/></material>"));
  }

  @Test
  void onlyTheStepsAfterTheStoredVersionApply() {
    Samples.Everything second = parameters("<material type='tile' version='2' joint-width='20'/>");
    assertThat(second.jointWidth()).isEqualTo(0.02);
    assertThat(second.colour().hex()).isEqualTo("#ffffff");
  }

  @Test
  void noticeSaysWhatChangedAndASavedSceneNeedsNone() {
    assertThat(warnings(draft(OLD)))
        .singleElement()
        .asString()
        .contains(
            "line 2",
            "version 1",
            "version 3",
            "70 is now written 0.07",
            "gloss 0.4 is dropped",
            "Joints are now in metres.");
    Scene saved = draft(OLD).saved(FILE);
    Draft again = new Draft(saved, FILE, CATALOGUE);
    assertThat(warnings(again)).isEmpty();
    assertThat(SceneFiles.text(again.saved(FILE))).isEqualTo(SceneFiles.text(saved));
  }

  @Test
  void optionsAndSweepsFollowTheNameAndTheUnit() {
    String study =
        """
        <option name='wide'><change parameter='tile.width' value='90'/></option>
        <sweep name='a' parameter='material:tile.width' values='10; 20'/>
        <sweep name='b' parameter='tile.width' from='30' to='50'/>
        """;
    assertThat(SceneFiles.text(draft(OLD + study).saved(FILE)))
        .contains(
            "\"tile.joint-width\"",
            "\"material:tile.joint-width\"",
            "\"0.09\"",
            "\"0.01; 0.02\"",
            "from=\"0.03\"",
            "to=\"0.05\"")
        .doesNotContain("tile.width");
  }

  @Test
  void newerVersionIsRefusedAndSavedWithNothingLostOrAdded() {
    Draft draft =
        draft("<material type='tile' version='4' zeal='2' count='x'><ring r='1'/></material>");
    assertThatThrownBy(() -> warnings(draft))
        .hasMessageContainingAll("line 2", "version 4", "version 3", "Update that bundle");
    MaterialNode saved = draft.saved(FILE).getMaterials().get(0);
    assertThat(saved.getVersion()).isEqualTo(4);
    assertThat(saved.getValues())
        .extracting(value -> value.getName() + value.getText())
        .containsExactly("zeal2", "countx");
    assertThat(saved.getChildren()).hasSize(1);
  }

  @Test
  void valueThatCannotBeConvertedIsRefusedAndKept() {
    Draft draft = draft("<material type='tile' version='2' joint-width='wide'/>");
    assertThatThrownBy(() -> warnings(draft))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("wide");
    assertThat(SceneFiles.text(draft.saved(FILE))).contains("\"wide\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<migration to='3'/> | not from 2",
        "<migration to='2'/><migration to='2'/> | two",
        "<migration to='2'><move name='a'/></migration> | no <move>",
        "<migration to='2'><rename from='a' to='b'/></migration> | takes name, to",
        "<migration to='2'><scale name='a' by='ten'/></migration> | takes numbers"
      })
  void malformedMigrationKeepsItsContributionOutAndSaysWhy(String markup, String words) {
    Catalogue catalogue = Samples.catalogue("<solver id='a' version='2'>" + markup + "</solver>");
    assertThat(catalogue.ids(Kind.SOLVER)).doesNotContain("a");
    assertThat(catalogue.faults()).singleElement().asString().contains(words);
  }

  @Test
  void materialHasTheValuesOfTheOneThatItIsLikeUnlessItStatesItsOwn() {
    Catalogue catalogue =
        Samples.catalogue(
            "",
            """
            <material id="chalk" like="limestone"/>
            <material id="flint" like="limestone"/>
            <material id="tufa" like="absent"/>
            <values properties="hardness" material="flint" source="Own">
              <value name="mohs" value="7"/>
            </values>
            """);
    assertThat(catalogue.stockValues("hardness", "chalk").get("mohs"))
        .isEqualTo(new Catalogue.StockValue("3.1", "Taken to be as limestone: Mohs 1812"));
    assertThat(catalogue.stockValues("hardness", "flint").get("mohs").text()).isEqualTo("7");
    assertThat(catalogue.faults()).singleElement().asString().contains("tufa", "absent");
  }

  @Test
  void contributionsOwnDefaultHoldsForItAloneAndIsSaved() {
    assertThat(parameters("").count()).isEqualTo(7);
    assertThat(parameters("<material name='tile' type='limestone'/>").count()).isEqualTo(3);
    assertThat(Values.written(draft("").saved(FILE).getMaterials().get(0)))
        .containsEntry("count", "7");
  }
}
