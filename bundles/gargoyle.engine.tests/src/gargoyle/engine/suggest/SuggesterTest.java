package gargoyle.engine.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.Samples;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.suggest.Suggester.Suggestion;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.ifc.IfcModel.Facts;
import gargoyle.io.ifc.IfcModel.Setting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggesterTest {

  private static final String STOCK =
      material("brick", "ziegel klinker ~dachziegel ~kalksandstein")
          + material("sandstone", "sandstein ~stein")
          + material("glass", "glas ~window")
          + material("pine", "kiefer ~holz")
          + material("render", "putz")
          + material("slate", "");

  private static final String LAB =
      material("clay-tile", "dachziegel") + material("white-block", "kalksandstein");

  private static String material(String id, String keywords) {
    return "<material id='%s' keywords='%s' class='@Plain' version='1'/>".formatted(id, keywords);
  }

  private static Suggestion suggest(String materials, Facts facts) {
    Catalogue catalogue =
        Samples.catalogue("</extension><extension point='gargoyle.api.materials'>" + materials);
    Facts pane =
        new Facts(Setting.BUILDING, "IfcWindow", "", true, List.of(), false, List.of(), "");
    IfcModel model =
        new IfcModel("IFC4", "", Optional.empty(), OptionalDouble.empty(), List.of(facts, pane));
    return new Suggester(model, catalogue).suggest(facts);
  }

  private static Facts facts(String ifcClass, String style, String layer, String name) {
    return new Facts(
        Setting.BUILDING, ifcClass, style, false, List.of(layer), true, List.of(name), "");
  }

  @ParameterizedTest
  @CsvSource({
    "Kiefer, Klinker, Sandstein, pine, the surface style 'Kiefer'",
    "Pen, Klinker, Sandstein, brick, the outer layer 'Klinker'",
    "Pen, Steinwolle, Sandsteinsockel, sandstone, the name 'Sandsteinsockel'",
    "Pen, Steinwolle, Wand, render, the class alone"
  })
  void styleComesBeforeLayerAndThatBeforeName(
      String style, String layer, String name, String material, String evidence) {
    Suggestion suggestion = suggest(STOCK, facts("IfcWall", style, layer, name));
    assertThat(suggestion.material()).isEqualTo(material);
    assertThat(suggestion.evidence()).startsWith(evidence);
  }

  @ParameterizedTest
  @CsvSource({
    "IfcWall, Kalksandstein, brick, white-block",
    "IfcRoof, Ziegel, brick, clay-tile",
    "IfcRoof, Falzziegel, brick, clay-tile",
    "IfcWall, Ziegel, brick, brick",
    "IfcRoof, Pen, slate, clay-tile"
  })
  void labsMaterialTakesOverFromTheOneThatStoodIn(
      String ifcClass, String style, String without, String with) {
    Facts facts = facts(ifcClass, style, "", "");
    assertThat(suggest(STOCK, facts).material()).isEqualTo(without);
    assertThat(suggest(STOCK + LAB, facts).material()).isEqualTo(with);
  }

  @Test
  void paneIsGlassAndItsFrameIsNot() {
    List<String> both = List.of("Isolierglas", "Holz");
    List<String> name = List.of("Window");
    Facts pane = new Facts(Setting.BUILDING, "IfcWindow", "", true, both, false, name, "");
    Facts frame = new Facts(Setting.BUILDING, "IfcWindow", "Window", false, both, false, name, "");

    assertThat(suggest(STOCK, pane).material()).isEqualTo("glass");
    assertThat(suggest(STOCK, frame).material()).isEqualTo("pine");
  }
}
