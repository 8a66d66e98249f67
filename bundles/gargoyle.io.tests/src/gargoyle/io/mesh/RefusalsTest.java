package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that hold no model, or less of one than they should. */
class RefusalsTest {
  private static final String SQUARES =
      "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\nv 2 1 0\nf 1 2 3 4\n";

  private static final String PLY =
      "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
          + "property float z\nelement face 1\nproperty list uchar int vertex_indices\n"
          + "end_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2";

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @ParameterizedTest
  @CsvSource({"a.E57, point cloud", "a.xyz, point cloud", "a.skp, SketchUp", "a.mtl, materials"})
  void fileOfAnotherKindIsNamed(String name, String words) {
    assertThat(MeshFiles.isMesh(Path.of(name))).isTrue();
    folder.assertRefused(name, "1 2 3\n", "", words);
  }

  @Test
  void fileWithNothingInItIsCalledEmpty() {
    for (String ending : List.of("obj", "ply", "stl", "gltf", "glb", "fbx", "dae", "3ds", "dxf")) {
      folder.assertRefused("a." + ending, "", "", "empty");
      folder.assertRefused("a." + ending, "\ufeff \r\n", "", "empty");
    }
    folder.assertRefused("a.obj", "# Rhino\n", "", "empty");
    folder.assertRefused("a.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "", "area");
  }

  @Test
  void objCutBetweenTwoFacesIsWarnedOf() throws IOException {
    folder.read("a.obj", "# Faces: 2\n" + SQUARES + "f 2 5 6 3\n");
    assertThat(folder.warnings()).isEmpty();
    folder.read("a.obj", SQUARES);
    folder.read("a.obj", "# Faces: 5\n" + SQUARES + "f 2 5 6 3\n");
    assertThat(folder.warnings()).hasSize(2).allMatch(warning -> warning.contains("cut off"));
  }

  @Test
  void plyThatStopsInANumberIsWarnedOf() throws IOException {
    folder.read("a.ply", PLY + "\n");
    assertThat(folder.warnings()).isEmpty();
    folder.read("a.ply", PLY);
    assertThat(folder.warnings()).singleElement().asString().contains("cut off");
  }

  @Test
  void headerThatClaimsABillionAllocatesNothing() {
    byte[] stl = new byte[84 + 50];
    ByteBuffer.wrap(stl).order(ByteOrder.LITTLE_ENDIAN).putInt(80, 1_000_000_000);
    folder.assertRefused("a.stl", stl, "byte", "promises 1000000000");
    folder.assertRefused("a.ply", PLY.replace("x 3", "x 1000000000"), "line 3", "promises");
    folder.assertRefused("a.ply", PLY.replace("\n3 0", "\n1000000000 0"), "line 13", "cut off");
  }

  @Test
  void hugeTextureIsLeftOutOnTheWordOfItsHeader() throws IOException {
    byte[] png = Files.readAllBytes(folder.image("a.png", 0));
    ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);
    folder.write("a.png", png);
    folder.write("a.mtl", "newmtl m\nmap_Kd a.png\n");
    folder.read("a.obj", "mtllib a.mtl\nusemtl m\n" + SQUARES + "f 2 5 6 3\n");
    assertThat(folder.warnings()).singleElement().asString().contains("30000 × 30000 pixels");
  }

  @Test
  void singlePrecisionFarFromTheOriginIsWarnedOf() throws IOException {
    List<Vec3> corners = List.of(new Vec3(6e6, 0, 0), new Vec3(6e6, 9, 0), new Vec3(6e6, 0, 9));
    folder.read("a.stl", Written.STL_BINARY.bytes(corners));
    assertThat(folder.warnings()).singleElement().asString().contains("0.50 of a unit");
  }
}
