package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjTest {

  private static final String CORNERS = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";
  private static final String TRIANGLE = CORNERS + "f 1 2 3\n";
  private static final String DRESSED =
      "mtllib a.mtl\nusemtl stone\n" + CORNERS + "vt 1 1\nf 1/1 2/1 3/1\n";

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void surveyCoordinatesKeepTheirMillimetres() throws IOException {
    Mesh mesh = folder.mesh("a.obj", "v 512345.678 6123456.789 12.001\n" + TRIANGLE);
    assertThat(mesh.position(0)).isEqualTo(new Vec3(512345.678, 6123456.789, 12.001));
  }

  @Test
  void linesContinueButNamesAndCommentsMayEndInABackslash() throws IOException {
    Mesh mesh =
        folder.mesh(
            "a.obj",
            "# C:\\old \\\ng wall\\north\\\nv 0 0 \\\n0\nv 2 0\\\r\n0\nv 0 3 0\nf 1 2 3\n");
    assertThat(mesh.area()).isEqualTo(3);
    assertThat(mesh.parts()).containsExactly("wall\\north\\");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
  void namesSurviveEveryEncoding(String charset) throws IOException {
    byte[] text = ("g façade\n" + TRIANGLE).getBytes(Charset.forName(charset));
    assertThat(folder.read("a.obj", text).mesh().parts()).containsExactly("façade");
  }

  @Test
  void editorsHabitsChangeNothing() throws IOException {
    String text = "\ufeffV\t0 0 0 # origin\r\r  v 2,0\u00a00 0\rv 0 +3. 0\rf 1 2 3 # face\r";
    assertThat(folder.mesh("a.obj", text).area()).isEqualTo(3);
    assertThat(folder.warnings()).isEmpty();
  }

  @Test
  void partIsNamedByObjectAndGroup() throws IOException {
    Mesh mesh = folder.mesh("a.obj", "o house\n" + TRIANGLE + "g Box #2\nf -3 -2 -1\n");
    assertThat(mesh.parts()).containsExactly("house", "house/Box #2");
  }

  @Test
  void coloursAreTakenAsSrgb() throws IOException {
    folder.write("a.mtl", "newmtl stone\nKd 0.5 0 1\n");
    Mesh mesh = folder.mesh("a.obj", "v 9 9 9 0 255 0\n" + DRESSED);
    Folder.assertNear(mesh.materials().get(0).colour(), new Vec3(0.21404, 0, 1), 1e-5);
    assertThat(mesh.colour(0)).isEqualTo(new Vec3(0, 1, 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "maps/old stone.png",
        "\"maps/old stone.png\"",
        ".\\MAPS\\Old Stone.PNG",
        "C:\\Users\\Ann\\maps\\old stone.png",
        "/home/ann/maps/old stone.png",
        "file:///C:/maps/old%20stone.png",
        "-bm 1 -clamp on maps/old stone.png"
      })
  void textureIsFoundByThePathItHadElsewhere(String reference) throws IOException {
    Path image = folder.image("maps/old stone.png", 0xff0000);
    Path library = folder.write("a.mtl", "newmtl stone\nKd 0 0 0\nmap_Kd " + reference);
    ImportedMesh imported = folder.read("a.obj", DRESSED);
    SourceMaterial stone = imported.mesh().materials().get(0);
    assertThat(stone.texture().orElseThrow().pixel(0, 0)).isEqualTo(0xffff0000);
    assertThat(stone.colour()).isEqualTo(new Vec3(1, 1, 1));
    assertThat(imported.files().stream().map(Path::normalize))
        .containsExactly(folder.path().resolve("a.obj"), library, image);
  }

  @Test
  void scaleAndOffsetOfATextureMoveItsCoordinates() throws IOException {
    folder.image("a.png", 0);
    folder.write("a.mtl", "newmtl stone\nmap_Kd -s 2 3 1 -o 0.5 0.25 a.png\n");
    Mesh mesh = folder.mesh("a.obj", DRESSED);
    assertThat(new float[] {mesh.u(0, 0), mesh.v(0, 0)}).containsExactly(2.5f, 3.25f);
  }

  @Test
  void greyTextureKeepsItsLevel() throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 0x40);
    ImageIO.write(grey, "png", folder.path().resolve("a.png").toFile());
    folder.write("a.mtl", "newmtl stone\nmap_Kd a.png\n");
    SourceMaterial stone = folder.mesh("a.obj", DRESSED).materials().get(0);
    assertThat(stone.texture().orElseThrow().pixel(0, 0)).isEqualTo(0xff404040);
  }

  @Test
  void missingLibraryWarnsAndKeepsTheMaterialsName() throws IOException {
    assertThat(folder.mesh("a.obj", DRESSED).materials().get(0).name()).isEqualTo("stone");
    assertThat(folder.warnings()).singleElement().asString().contains("a.mtl is missing");
  }

  @Test
  void missingOrDamagedTextureOnlyWarns() throws IOException {
    folder.write("a.mtl", "newmtl stone\nmap_Kd a.png\n");
    folder.read("a.obj", DRESSED);
    folder.write("a.png", "no picture");
    folder.read("a.obj", DRESSED);
    assertThat(folder.warnings()).hasSize(2).allMatch(warning -> warning.contains("a.png"));
  }

  @Test
  void faultsAreNamedWithTheirLine() {
    folder.assertRefused("a.obj", CORNERS + "f 1 2 4\n", "line 4", "\"4\" names no vertex");
    folder.assertRefused("a.obj", CORNERS + "f 0 1 2\n", "line 4", "counted from 1");
    folder.assertRefused("a.obj", "\r\nv 0 NaN 0\r\n" + TRIANGLE, "line 2", "not a finite number");
    folder.assertRefused("a.obj", "v 1e300 0 0\n" + TRIANGLE, "line 1", "beyond");
    folder.assertRefused("a.obj", TRIANGLE + "\0\0\0\0", "line 5", "not text");
  }

  @Test
  void cutIsNoticedWithinAStatementAndAfterOne() {
    folder.assertRefused("a.obj", TRIANGLE + "v 1 2", "line 5", "cut off");
    folder.assertRefused("a.obj", TRIANGLE + "v 1 2 3", "line 5", "cut off");
    folder.assertRefused("a.obj", TRIANGLE + "f 1 2", "line 5", "cut off");
    folder.assertRefused("a.obj", TRIANGLE + "f 1//1 2//1 3", "line 5", "cut off");
  }

  @Test
  void fileWithoutASurfaceSaysWhatItIs() {
    folder.assertRefused("a.obj", "", "", "empty");
    folder.assertRefused("a.obj", "# nothing\n", "", "no geometry");
    folder.assertRefused("a.obj", CORNERS, "", "point cloud");
    folder.assertRefused("a.obj", CORNERS + "surf 0 1 0 1 1 2 3\n", "", "NURBS");
    folder.assertRefused("a.obj", "version https://git-lfs.github.com/spec/v1\n", "line 1", "LFS");
    folder.assertRefused("a.doc", TRIANGLE, "", "does not end like");
    assertThatThrownBy(() -> MeshFiles.read(folder.path().resolve("gone.obj"), warning -> {}))
        .hasMessageContainingAll("gone.obj", "does not exist");
  }
}
