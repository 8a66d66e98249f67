package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.Colour;
import gargoyle.api.InputException;
import gargoyle.climate.Climate;
import gargoyle.climate.Climates;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.PropertyTable;
import gargoyle.geometry.Vec3;
import gargoyle.model.SceneFiles;
import gargoyle.model.Values;
import gargoyle.model.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingTest {

  @TempDir Path folder;

  private static Record material(Draft draft) {
    return Samples.plan(draft).presentation().materials().get(0).parameters();
  }

  @Test
  void everyTypeOfParameterIsBound() throws IOException {
    Path image = Files.createFile(folder.resolve("a b.png"));
    Draft draft =
        Samples.draft(
            """
            <material type='limestone' joint-width='1e-2' polished='true' kind='writes-nan'
                colour='#ff0000' image='a b.png'>
              <spots centre='1 2 3'/>
              <spots centre='4 5 6' enabled='false'/>
            </material>
            <box material='limestone'/>
            """,
            folder.resolve("a.scene"));
    assertThat(material(draft))
        .isEqualTo(
            new Samples.Everything(
                0.01,
                3,
                true,
                Samples.Fault.WRITES_NAN,
                new Colour(1, 0, 0),
                Optional.of(image),
                List.of(new Samples.Spot(new Vec3(1, 2, 3)))));

    Scene moved =
        draft.completed(folder.resolve("out/run.scene"), Samples.plan(draft).presentation());
    assertThat(Values.written(moved.getMaterials().get(0)))
        .containsEntry("image", "../a b.png")
        .containsEntry("count", "3")
        .containsEntry("version", "1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <material type='limestone' joint-widht='1'/>          | Did you mean "joint-width"?
          <material type='limestone' joint-width='2'/>          | from 0 to 1 m
          <material type='limestone' mohs='2'/>                 | <properties type="hardness"/>
          <material type='limestone' image='absent.png'/>       | There is no file
          <material type='limestone' polished='true' count='0'/> | Nothing is there to polish.
          <material type='limestone'><spot/></material>         | Did you mean "spots"?
          <material type='limestone'><spots/></material>        | needs a value for "centre"
          <material type='limestone'><properties type='hardnes'/></material> | mean "hardness"?
          <material name='stone' type='ground'/><box material='stnoe'/> | Did you mean "stone"?
          <solver type='clokc'/>                                | Did you mean "clock"?
          <solver type='adder' version='3'/>                    | Update that bundle.
          <site climate='temprate'/>                            | Did you mean "temperate"?
          <view name='a'><renderer type='swatch' layer='age'/></view> | Add <solver type="clock"/>
          <extrusion profile='0 0, 1 1' material='ground'/>     | In the extrusion
          """)
  void mistakeIsFoundWithItsLine(String element, String words) {
    assertThatThrownBy(() -> Samples.plan(Samples.box(element)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("a.scene: line 2: ")
        .hasMessageContaining(words);
  }

  @Test
  void unknownSolverStopsTheRunUntilItIsSwitchedOff() {
    Draft draft = Samples.box("<solver type='lichen' growth='2'/>");
    assertThatThrownBy(() -> Samples.plan(draft)).hasMessageContaining("enabled=\"false\"");
    Plan plan = Samples.plan(draft.set("lichen.enabled=false"));
    assertThat(SceneFiles.text(draft.completed(draft.file(), plan.presentation())))
        .contains("growth=\"2\"");
  }

  @Test
  void propertiesComeFromTheSceneThenTheStockThenTheDefaults() {
    Draft draft = Samples.box("<material name='soft' type='limestone'/>").set("soft.mohs=2");
    List<PropertyTable.Row> rows = Samples.plan(draft).properties().get(0).rows();
    assertThat(rows)
        .extracting(PropertyTable.Row::values)
        .containsExactly(new Samples.Hardness(2, 2000), new Samples.Hardness(3.1, 2000));
    assertThat(rows.get(0).figures())
        .extracting(PropertyTable.Figure::source)
        .containsExactly(PropertyTable.FROM_SCENE, PropertyTable.FROM_DEFAULT);
  }

  @Test
  void savedSceneHoldsStockValuesAndTheyKeepTheirCitation() {
    Draft draft = Samples.box("");
    Scene saved = draft.completed(draft.file(), Samples.plan(draft).presentation());
    assertThat(SceneFiles.text(saved)).contains("mohs=\"3.1\"", "annual-rain=");
    Plan again = Samples.plan(new Draft(saved, draft.file(), Samples.catalogue()));
    assertThat(again.properties().get(0).rows().get(0).figures().get(0).source())
        .isEqualTo("Mohs 1812");
  }

  @Test
  void anotherClimateReplacesTheFiguresThatASavedSceneTookFromTheFirst() {
    Draft draft = Samples.box("");
    Scene saved = draft.completed(draft.file(), Samples.plan(draft).presentation());
    Climate other = Climates.all().get(1);
    Draft moved =
        new Draft(saved, draft.file(), Samples.catalogue()).set("site.climate=" + other.id());
    assertThat(Samples.plan(moved).site().weather().annualRain())
        .isCloseTo(other.annualRain(), within(0.1));
  }

  @Test
  void appearancesApplyInOrderWhenTheirLayersExist() {
    Draft clock = Samples.box("<solver type='clock'/>");
    assertThat(Samples.plan(clock).presentation().appearances())
        .extracting(Bound::name)
        .containsExactly("below", "above");
    assertThat(Samples.plan(clock.set("below.enabled=false")).presentation().appearances())
        .hasSize(1);
    assertThat(Samples.plan(Samples.box("")).presentation().appearances()).isEmpty();
  }

  @Test
  void setReachesARendererThroughItsView() {
    Draft draft = Samples.box("<solver type='clock'/><view name='a.b'/>").set("a.b.layer=age");
    assertThat(Samples.plan(draft).presentation().views().get(0).drawsBefore()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          blokc.size=1 1 1        | Did you mean "block"?
          limestone.cuont=1       | Did you mean "count"?
          limestone.count=many    | is not a number
          ground.enabled=false    | material:ground.enabled or plane:ground.enabled
          years=3                 | NAME.PARAMETER
          """)
  void mistakenSetIsNamedAsThePlace(String assignment, String words) {
    Draft draft = Samples.box("<plane name='ground' material='ground'/>");
    assertThatThrownBy(() -> Samples.plan(draft.set(assignment)))
        .hasMessageStartingWith("a.scene: --set " + assignment + ": ")
        .hasMessageContaining(words);
  }

  @Test
  void brokenContributionHarmsOnlyScenesThatUseIt() {
    Catalogue catalogue =
        Samples.catalogue(
            "<solver id='broken' class='Absent'/><solver id='clock' class='@Adder'/>");
    assertThat(catalogue.faults()).singleElement().asString().contains("\"clock\"");
    String text = Samples.text("<solver type='broken'/><box material='ground'/>");
    Scene scene = SceneFiles.parse(text.getBytes(StandardCharsets.UTF_8), folder);
    Draft draft = new Draft(scene, folder, catalogue);
    assertThatThrownBy(() -> Samples.plan(draft))
        .isInstanceOf(ContributionFailure.class)
        .hasMessageContaining("\"broken\"");
    assertThat(Samples.plan(draft.set("broken.enabled=false")).schedule().entries()).isEmpty();
  }
}
