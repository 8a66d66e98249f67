package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.suggest.Mapping;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.ifc.IfcModel.Facts;
import gargoyle.model.Nodes;
import gargoyle.model.edit.Edit;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ZoneNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the stock materials and coatings make of an IFC model's names. */
class IfcFinishesTest {

  private static final Catalogue CATALOGUE = new Catalogue(RegistryFactory.getRegistry());

  private static Facts facts(String ifcClass, String style, String layer, String beneath) {
    return new Facts(
        IfcModel.Setting.BUILDING,
        ifcClass,
        style,
        style.equals("Glas"),
        List.of(layer),
        true,
        List.of("Sparren"),
        beneath);
  }

  /** Each of the surfaces has a hundredth of the area of the one before. */
  private static List<Mapping.Row> rows(Facts... surfaces) {
    MeshBuilder mesh = new MeshBuilder();
    for (int index = 0; index < surfaces.length; index++) {
      double side = Math.pow(0.1, index);
      mesh.material(
          new SourceMaterial(
              surfaces[index].ifcClass() + "/" + index + "/a", Vec3.ZERO, Optional.empty()));
      mesh.triangle(
          mesh.vertex(Vec3.ZERO),
          mesh.vertex(new Vec3(side, 0, 0)),
          mesh.vertex(new Vec3(0, side, 0)));
    }
    IfcModel model =
        new IfcModel("IFC4", "", Optional.empty(), OptionalDouble.empty(), List.of(surfaces));
    return Mapping.of(mesh.build(), model, CATALOGUE);
  }

  @ParameterizedTest
  @CsvSource({
    "IfcWall, Anstrich, Leichtbeton, Putz, concrete, masonry-paint",
    "IfcWall, '', Paint, Brick, brick, masonry-paint",
    "IfcWall, Anstrich, Steinwolle, Brick, render, masonry-paint",
    "IfcWall, Lasur, Lärche, '', larch, wood-stain",
    "IfcDoor, Eiche lackiert, '', '', oak, wood-paint",
    "IfcBeam, Painted steel, '', '', steel, metal-paint",
    "IfcDoor, Anstrich, '', '', paint, ''",
    "IfcBeam, Stainless steel, '', '', stainless-steel, ''",
    "IfcWindow, Glas, Painted pine, '', glass, ''"
  })
  void finishBecomesACoatingThatSuitsWhatLiesUnderIt(
      String ifcClass,
      String style,
      String layer,
      String beneath,
      String material,
      String coating) {
    Mapping.Row row = rows(facts(ifcClass, style, layer, beneath)).get(0);

    assertThat(row.material()).isEqualTo(material);
    assertThat(row.coating()).isEqualTo(coating);
  }

  @Test
  void stylesOfOneMaterialShareAZoneThatIsNamedForWhatItIs() {
    List<Mapping.Row> rows =
        rows(
            facts("IfcDoor", "Kiefer", "", ""),
            facts("IfcDoor", "Kiefer, glänzend", "", ""),
            facts("IfcDoor", "Glas", "", ""),
            facts("IfcDoor", "Kupfer", "", ""),
            facts("IfcMember", "Kiefer", "", ""));

    assertThat(rows)
        .extracting(Mapping.Row::zone)
        .containsExactly("door", "door-glazing", "door-fittings", "rafter");
    assertThat(rows.get(0).evidence())
        .isEqualTo("the surface style 'Kiefer' or 'Kiefer, glänzend'");
  }

  @ParameterizedTest
  @CsvSource({"concrete, true", "larch, false"})
  void guessedCoatingStaysOnlyWithTheMaterialThatItWasGuessedFor(String material, boolean stays) {
    Scene scene = SceneFactory.eINSTANCE.createScene();
    ZoneNode zone = rows(facts("IfcWall", "Anstrich", "Beton", "")).get(0).zoneFor(scene, "model");
    scene.getZones().add(zone);
    Path file = Path.of("a.scene");

    Scene set = new Draft(scene, file, CATALOGUE).set("wall.material=" + material).saved(file);
    Edit.record(
        "Assign",
        scene,
        List.of(),
        () -> {
          zone.setMaterial(Nodes.material(scene, material, ""));
          return List.of();
        });

    assertThat(set.getZones().get(0).getCoating() != null).isEqualTo(stays);
    assertThat(zone.getCoating() != null).isEqualTo(stays);
  }
}
