package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.engine.assembly.Assembler;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.assembly.Posture;
import gargoyle.engine.assembly.Strays;
import gargoyle.engine.plan.Bank;
import gargoyle.engine.plan.DefaultScene;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.io.mesh.Axis;
import gargoyle.model.scene.PatchNode;
import gargoyle.model.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models with stray objects, unstated units, reversed faces and sites of their own. */
class UntidyModelsTest {
  private static final Vec3 GRID = new Vec3(512_345.678, 5_412_345.678, 300);
  private static final Vec3 HOUSE = new Vec3(10, 8, 6);

  @TempDir Path folder;
  private final Journal journal = new Journal(Listener.SILENT);

  private static MeshBuilder box(MeshBuilder into, String part, Vec3 size, Vec3 foot) {
    return into.add(
        Primitives.box(size.x(), size.y(), size.z()), Transform.translation(foot), name -> part);
  }

  private Assembly assemble(Mesh mesh, IntPredicate reversed, String zones) throws IOException {
    StringBuilder obj = new StringBuilder();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      obj.append("g ").append(mesh.parts().get(mesh.part(triangle))).append('\n');
      for (int corner = 0; corner < 3; corner++) {
        Vec3 at = mesh.corner(triangle, corner);
        obj.append("v " + at.x() + " " + at.y() + " " + at.z() + "\n");
      }
      obj.append(reversed.test(triangle) ? "f -1 -2 -3\n" : "f -3 -2 -1\n");
    }
    Path file = Files.writeString(folder.resolve("a.obj"), obj);
    String body = "<material type='ground'/><mesh file='" + file + "' material='limestone'/>";
    try (Workers workers = new Workers(1)) {
      return Assembler.assemble(
          Samples.plan(Samples.draft(body + zones)), new Models(journal), workers, journal);
    }
  }

  @Test
  void straysOnEverySideAreLeftOutAndNamed() throws IOException {
    MeshBuilder model = box(new MeshBuilder(), "house", HOUSE, GRID);
    Bounds house = model.build().bounds();
    box(model, "origin", new Vec3(1, 1, 1), Vec3.ZERO);
    box(model, "chair", new Vec3(1, 1, 1), GRID.plus(new Vec3(0, 200, 0)));
    box(model, "bolt", new Vec3(1, 1, 1), GRID.plus(new Vec3(0, 0, -900)));
    assertThat(assemble(model.build(), each -> false, "").mesh().bounds()).isEqualTo(house);
    assertThat(journal.warnings())
        .singleElement()
        .asString()
        .contains("stray", "36 triangles", "\"origin\", \"chair\", \"bolt\"", "196 m");
  }

  @ParameterizedTest
  @CsvSource({"1, 40, 0", "1, 100, 12", "5, 100, 0", "5, 1000, 12", "7.9, 1000, 0"})
  void strayIsSmallForItsDistance(double side, double distance, int triangles) {
    MeshBuilder model = box(new MeshBuilder(), "house", HOUSE, Vec3.ZERO);
    box(model, "other", new Vec3(side, side, side), new Vec3(distance, 0, 0));
    assertThat(Strays.of(model.build()).triangles().cardinality()).isEqualTo(triangles);
  }

  @ParameterizedTest
  @CsvSource({
    "1000, --unit mm it is 10 × 8 × 6 m",
    "100, --unit cm it is 10 × 8 × 6 m",
    "39.37, in it is 10 × 8 × 6 m"
  })
  void houseInAnotherUnitIsOfferedThatUnit(double factor, String words) {
    assertThat(Models.doubt(HOUSE, 1)).isEmpty();
    assertThat(Models.doubt(HOUSE.times(factor), 1).orElseThrow()).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "1, max-slope='10', 80, 6",
    "2, max-slope='10', 80, 6",
    "3, facing='180', 60, 3",
    "99, facing='180', 60, 3"
  })
  void zoneGoesByTheOutsideHoweverFacesAreWound(int every, String rule, double area, double height)
      throws IOException {
    Mesh house = box(new MeshBuilder(), "house", HOUSE, Vec3.ZERO).build();
    Assembly assembly =
        assemble(
            house, each -> each % every == every - 1, "<zone " + rule + " material='ground'/>");
    IntPredicate taken = triangle -> assembly.materialOf()[triangle] == 0;
    Mesh mesh = assembly.mesh();
    assertThat(
            IntStream.range(0, mesh.triangles())
                .filter(taken)
                .mapToDouble(triangle -> mesh.areaVector(triangle).length())
                .sum())
        .isEqualTo(area);
    assertThat(mesh.bounds(taken).centre()).isEqualTo(new Vec3(0, height == 6 ? 0 : -4, height));
  }

  @Test
  void earthIsBankedUpToASlopingSiteAndNotToEaves() {
    Transform slope =
        new Transform(new Vec3(1, 0, 0.05), new Vec3(0, 1, 0), Vec3.UP, new Vec3(0, 0, 0.75));
    Mesh sheet = Primitives.plane(30, 20);
    Scene scene = DefaultScene.empty(Samples.catalogue());
    MeshBuilder roofed = box(new MeshBuilder(), "house", HOUSE, Vec3.ZERO);
    roofed.add(sheet, slope.then(Transform.translation(Vec3.UP.times(5))));
    assertThat(Bank.addTo(scene, roofed.build())).isFalse();
    assertThat(Bank.addTo(scene, Primitives.box(10, 8, 6))).isFalse();

    MeshBuilder sited = box(new MeshBuilder(), "house", HOUSE, Vec3.ZERO).add(sheet, slope);
    assertThat(Bank.addTo(scene, sited.build())).isTrue();
    List<List<Vec3>> rows = ((PatchNode) scene.getObjects().get(2)).getPoints().rows();
    assertThat(rows.get(0)).allMatch(foot -> foot.z() < 0);
    assertThat(rows.get(3))
        .allSatisfy(
            top -> {
              assertThat(top.z()).isCloseTo(0.75 + 0.05 * top.x(), within(0.03));
              assertThat(Math.max(Math.abs(top.x()) / 15, Math.abs(top.y()) / 10))
                  .isBetween(0.99, 1.0);
            });
  }

  @Test
  void townIsToldFromAHouseInInchesWithTheSameBox() throws IOException {
    MeshBuilder town = new MeshBuilder();
    for (int block = 0; block < 12; block++) {
      box(
          town,
          "block",
          new Vec3(60, 60, 20 + 15 * block),
          new Vec3(block % 4 * 250, block / 4 * 250, 0));
    }
    assemble(town.build(), each -> false, "");
    assertThat(journal.warnings()).isEmpty();

    // Under one set of outer walls, the blocks are columns and furniture.
    box(town, "house", new Vec3(900, 650, 200), new Vec3(375, 250, 0));
    assemble(town.build(), each -> false, "");
    assertThat(journal.warnings()).singleElement().asString().contains("unlikely", " in it is");
  }

  @Test
  void modelThatSeemsToHaveYUpKeepsZWithAWarning() throws IOException {
    Mesh lying = Primitives.box(10, 8, 6).transformed(Axis.MINUS_Y.toZUp());

    assertThat(assemble(lying, each -> false, "").mesh().bounds().size().z()).isEqualTo(8);
    assertThat(journal.warnings()).singleElement().asString().contains("on its side", "--up y");
  }

  @Test
  void scanOnASurveyGridHasItsNorthingAlongTheGround() {
    Mesh scan = Primitives.box(2, 2, 2).transformed(Transform.rotation(new Vec3(1, 1, 1), 30));
    Mesh placed = scan.transformed(Transform.translation(GRID));

    assertThat(Posture.likelyUp(Path.of("a.ply"), scan, scan.bounds())).isEqualTo(Axis.Y);
    assertThat(Posture.likelyUp(Path.of("a.ply"), placed, placed.bounds())).isEqualTo(Axis.Z);
  }
}
