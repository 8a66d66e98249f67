package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlyAndStlTest {

  private static final String START = "ply\nformat ascii 1.0\n";
  private static final String VERTEX =
      "element vertex 4\nproperty float x\nproperty float y\nproperty float z\n";
  private static final String FACE = "element face 1\nproperty list uchar int vertex_indices\n";
  private static final String END = "end_header\n";
  private static final String POINTS = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n";
  private static final String SQUARE = START + VERTEX + FACE + END + POINTS + "4 0 1 3 2\n";

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void stripKeepsOneWindingAndRestarts() throws IOException {
    String strips = "element tristrips 1\nproperty list int int vertex_indices\n";
    Mesh mesh =
        folder.mesh("a.ply", START + VERTEX + strips + END + POINTS + "9 0 1 2 3 3 -1 0 1 2");
    assertThat(mesh.triangles()).isEqualTo(3);
    for (int triangle = 0; triangle < 3; triangle++) {
      assertThat(mesh.areaVector(triangle).z()).isEqualTo(0.5);
    }
  }

  @Test
  void facesMayComeBeforeVertices() throws IOException {
    assertThat(folder.mesh("a.ply", START + FACE + VERTEX + END + "4 0 1 3 2\n" + POINTS).area())
        .isEqualTo(1);
  }

  @Test
  void coloursAndMeshLabTexturesAreRead() throws IOException {
    folder.image("scan.png", 0x00ff00);
    Mesh mesh =
        folder.mesh(
            "a.ply",
            START
                + "comment TextureFile scan.png\n"
                + VERTEX
                + "property uchar red\nproperty uchar green\nproperty uchar blue\n"
                + FACE
                + "property list uchar float texcoord\n"
                + END
                + POINTS.replace("\n", " 255 0 0\n")
                + "3 0 1 2 6 0 0 1 0 0 0.5\n");
    assertThat(mesh.colour(2)).isEqualTo(new Vec3(1, 0, 0));
    assertThat(mesh.v(0, 2)).isEqualTo(0.5f);
    assertThat(mesh.materials().get(0).texture()).isPresent();
  }

  @Test
  void plyFaultsAreNamedWithTheirLine() {
    folder.assertRefused("a.ply", SQUARE.replace("3 2\n", "3 7\n"), "line 14", "vertex 7");
    folder.assertRefused("a.ply", SQUARE.replace("1 0 0", "nan 0 0"), "line 11", "not a number");
    folder.assertRefused("a.ply", SQUARE + "3 0 1 2\n", "line 15", "more than its header");
    folder.assertRefused("a.ply", SQUARE.replace("float z", "real z"), "line 6", "no PLY type");
    folder.assertRefused("a.ply", START + VERTEX + END + POINTS, "", "point cloud");
  }

  @Test
  void claimOfABillionIsRefusedFromTheFilesLength() {
    folder.assertRefused(
        "a.ply", SQUARE.replace("vertex 4", "vertex 1000000000"), "line 3", "1000000000");
    ByteBuffer stl = ByteBuffer.allocate(134).order(ByteOrder.LITTLE_ENDIAN);
    folder.assertRefused("a.stl", stl.putInt(80, 1_000_000_000).array(), "byte 134", "1000000000");
  }

  @Test
  void stlCoordinateThatIsNoNumberIsNamedWithItsByte() {
    ByteBuffer stl = ByteBuffer.allocate(134).order(ByteOrder.LITTLE_ENDIAN);
    stl.putInt(80, 1).putFloat(96, Float.NaN);
    folder.assertRefused("a.stl", stl.array(), "byte 108", "not a number");
  }

  @Test
  void zeroByteAfterTheNameLeavesStlText() throws IOException {
    String text =
        "solid sill\0\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\n"
            + "vertex 0 3 0\nendloop\nendfacet\nendsolid\n";
    assertThat(folder.mesh("a.stl", text).parts()).containsExactly("sill");
  }

  @Test
  void stlInCapitalsNamesItsPart() throws IOException {
    String text =
        "SOLID Old sill\nFACET NORMAL NAN NAN NAN\nOUTER LOOP\nVERTEX 0 0 0\nVERTEX 2 0 0\n"
            + "VERTEX 0 3E0 0\nENDLOOP\nENDFACET\nENDSOLID Old sill\n";
    Mesh mesh = folder.mesh("A.STL", text);
    assertThat(mesh.parts()).containsExactly("Old sill");
    assertThat(mesh.area()).isEqualTo(3);
  }
}
