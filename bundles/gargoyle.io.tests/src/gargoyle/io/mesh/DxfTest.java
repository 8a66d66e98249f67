package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DxfTest {
  /** A triangle of 3 m² that faces up, with its right angle at the block's base point. */
  private static final String BLOCK =
      "0 BLOCK 2 Pane 10 1 20 1 0 3DFACE 8 0 10 1 20 1 11 3 21 1 12 1 22 4 13 1 23 4 0 ENDBLK ";

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  private Mesh read(String blocks, String entities) throws IOException {
    return folder.mesh("a.dxf", CadText.dxf(blocks, entities));
  }

  @Test
  void nestedMirroredBlockKeepsItsFrontItsLayerAndItsMillimetres() throws IOException {
    Mesh mesh =
        read(
            BLOCK + "0 BLOCK 2 Bay 0 INSERT 2 PANE 41 -1 0 ENDBLK",
            "0 INSERT 8 Fen\\U+00eatre 2 Bay 10 512345.001 20 5412345.002 50 90");
    assertThat(mesh.parts()).containsExactly("Fenêtre");
    Folder.assertNear(mesh.areaVector(0), new Vec3(0, 0, 3), 1e-8);
    Folder.assertNear(mesh.bounds().min(), new Vec3(512342.001, 5412343.002, 0), 1e-8);
  }

  @Test
  void arrayOfBlocksLiesInThePlaneOfItsInsertion() throws IOException {
    Mesh mesh = read(BLOCK, "0 INSERT 2 Pane 30 7 70 2 71 3 44 10 45 20 210 0 220 0 230 -1");
    assertThat(mesh.area()).isEqualTo(6 * 3);
    assertThat(mesh.bounds()).isEqualTo(new Bounds(new Vec3(-12, 0, -7), new Vec3(0, 43, -7)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 MESH 91 0 92 4 10 0 20 0 30 0 10 2 20 0 30 0 10 2 20 3 30 0 10 0 20 3 30 0"
            + " 93 5 90 4 90 0 90 1 90 2 90 3 94 1 90 0 90 1 95 0",
        "0 POLYLINE 70 64 0 VERTEX 70 192 0 VERTEX 10 2 70 192 0 VERTEX 10 2 20 3 70 192"
            + " 0 VERTEX 20 3 70 192 0 VERTEX 70 128 71 1 72 -2 73 3 74 4 0 SEQEND",
        "0 POLYLINE 70 16 71 2 72 2 0 VERTEX 70 64 0 VERTEX 10 2 70 64 0 VERTEX 20 3 70 64"
            + " 0 VERTEX 10 2 20 3 70 64 0 SEQEND",
        "0 3DFACE 11 2 12 2 22 3 13 0 23 3 0 3DFACE 67 1 11 9 12 9 22 9 0 LINE 11 99"
      })
  void everyKindOfMeshGivesTheSameRectangle(String entities) throws IOException {
    Mesh mesh = read("", entities);
    assertThat(mesh.triangles()).isEqualTo(2);
    Folder.assertNear(mesh.areaVector(0).plus(mesh.areaVector(1)), new Vec3(0, 0, 6), 0);
    assertThat(folder.warnings()).isEmpty();
  }

  @Test
  void whatHasNoFacesIsNamed() throws IOException {
    read(BLOCK, "0 3DSOLID 0 INSERT 2 Pane 0 INSERT 2 Site");
    assertThat(folder.warnings()).singleElement().asString().contains("ACIS", "\"Site\"");
    folder.assertRefused("a.dxf", CadText.dxf("", "0 3DSOLID"), "", "ACIS solids");
    folder.assertRefused("a.dxf", CadText.dxf("", "0 POINT 0 POINT"), "", "point cloud");
    folder.assertRefused("a.dxf", CadText.dxf("", "0 LINE 11 1"), "", "only lines");
  }

  @Test
  void blocksThatMultiplyOrNestWithoutEndAreRefusedBeforeAnyIsBuilt() {
    String doubling = "0 BLOCK 2 B%d 0 INSERT 2 B%d 70 2 44 1 0 ENDBLK ";
    folder.assertRefused("a.dxf", chain(doubling, 60), "", "50 million triangles");
    folder.assertRefused("a.dxf", chain(doubling.replace("70 2", ""), 5000), "", "500 deep");
    String loop = "0 BLOCK 2 A 0 3DFACE 11 1 22 1 0 INSERT 2 A 0 ENDBLK";
    folder.assertRefused("a.dxf", CadText.dxf(loop, "0 INSERT 2 A"), "", "contains itself");
  }

  private static String chain(String link, int length) {
    return CadText.dxf(
        IntStream.range(0, length)
                .mapToObj(at -> String.format(Locale.ROOT, link, at, at + 1))
                .collect(Collectors.joining())
            + BLOCK.replace("Pane", "B" + length),
        "0 INSERT 2 B0");
  }

  @Test
  void frozenLayerIsNamedInTheDrawingsCodePage() throws IOException {
    String text =
        CadText.dxf("0 LAYER 2 Стена 70 1 0 LAYER 2 Notes 62 -7", "0 3DFACE 8 Стена 11 1 22 1")
            .replace("$INSUNITS", "$DWGCODEPAGE\n3\nANSI_1251\n9\n$INSUNITS");

    assertThat(folder.read("a.dxf", text.getBytes("windows-1251")).mesh().parts())
        .containsExactly("Стена");
    assertThat(folder.warnings()).singleElement().asString().contains("the rest: \"Стена\".");
  }

  @Test
  void wallsOfAnAddOnAreMissedButNotItsSettings() throws IOException {
    read(BLOCK, "0 INSERT 2 Pane 0 ENDSEC 0 SECTION 2 OBJECTS 0 AEC_VARS_DWG_SETUP");
    assertThat(folder.warnings()).isEmpty();

    read(BLOCK, "0 INSERT 2 Pane 0 AEC_WALL");
    assertThat(folder.warnings()).singleElement().asString().contains("AutoCAD Architecture");
  }
}
