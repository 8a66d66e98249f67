package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColladaTest {
  /** A rectangle of 4 by 3, and a square of 1 by 1 within it. */
  private static final String POINTS = "0 0 0 4 0 0 4 3 0 0 3 0 1 1 0 2 1 0 2 2 0 1 2 0";

  private static final String INPUT = "<input semantic='VERTEX' source='#v' offset='0'/>";
  private static final String TRIANGLE =
      "<triangles material='m'>" + INPUT + "<p>0 1 2</p></triangles>";
  private static final String NODE = "<node name='wall'><instance_geometry url='#g'/></node>";

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  @ParameterizedTest
  @CsvSource({
    "polylist, <vcount>4</vcount><p>0 1 2 3</p>, 12",
    "polygons, <p>0 1 2 6 5 3</p>, 9",
    "polygons, <ph><p>0 1 2 3</p><h>4 5 6 7</h></ph>, 11",
    "polygons, <p>6 7 6 5 3 0 1 2</p>, 9",
    "tristrips, <p>0 1 3 2</p>, 12",
    "trifans, <p>0 1 2 3</p>, 12"
  })
  void everyKindOfPrimitiveHasItsAreaAndFacesUp(String tag, String lists, double area)
      throws IOException {
    String primitive = "<" + tag + ">" + INPUT + lists + "</" + tag + ">";
    Mesh mesh = folder.mesh("a.dae", CadText.dae(POINTS, primitive, "", NODE));
    assertThat(mesh.area()).isCloseTo(area, within(1e-12));
    assertThat(IntStream.range(0, mesh.triangles())).allMatch(at -> mesh.areaVector(at).z() > 0);
  }

  @Test
  void mirroredComponentKeepsItsFrontItsTextureAndItsMillimetres() throws IOException {
    folder.image("house/old brick.png", 0xff0000);
    String libraries =
        """
        <library_images><image id='i'>
        <init_from>file:///C:/Work/House/Old%20Brick.png</init_from></image></library_images>
        <library_materials><material id='b' name='Brick & tile'><instance_effect url='#e'/>
        </material></library_materials>
        <library_effects><effect id='e'>
        <newparam sid='f'><surface><init_from>i</init_from></surface></newparam>
        <newparam sid='t'><sampler2D><source>f</source></sampler2D></newparam>
        <lambert><diffuse><texture texture='t'/></diffuse></lambert></effect></library_effects>
        <library_nodes><node id='c' name='Süd'><instance_geometry url='#g'>
        <instance_material symbol='m' target='#b'/></instance_geometry></node></library_nodes>\
        """;
    String node =
        "<node><translate>512345.001 5412345.002 0</translate><rotate>0 0 1 90</rotate>"
            + "<scale>-1 1 1</scale><instance_node url='#c'/></node>";
    byte[] file = CadText.dae(POINTS, TRIANGLE, libraries, node).getBytes(StandardCharsets.UTF_16);
    Mesh mesh = folder.read("a.dae", file).mesh();
    assertThat(mesh.parts()).containsExactly("Süd");
    assertThat(mesh.materials().get(0).name()).isEqualTo("Brick & tile");
    assertThat(mesh.materials().get(0).texture()).isPresent();
    Folder.assertNear(mesh.areaVector(0), new Vec3(0, 0, 6), 1e-8);
    Folder.assertNear(mesh.bounds().min(), new Vec3(512342.001, 5412341.002, 0), 1e-8);
  }

  /** Mutation found holes like these, on which JTS failed or never finished. */
  @ParameterizedTest
  @ValueSource(
      strings = {"<h>4 5 6 7</h><h>4 5 6</h>", "<h>4 6 5 7</h>", "<h>4 5 8</h>", "<h>4 4 4</h>"})
  void holeThatCannotBeIsFilledWithAWarning(String holes) throws IOException {
    String face = "<polygons>" + INPUT + "<ph><p>0 1 2 3</p>" + holes + "</ph></polygons>";
    assertThat(folder.mesh("a.dae", CadText.dae(POINTS + " 9 9 0", face, "", NODE)).area())
        .isEqualTo(12);
    assertThat(folder.warnings()).singleElement().asString().contains("Holes");
  }

  @Test
  void modelLoadsNoDtdAndNoEntity() throws IOException {
    String points = folder.write("points.txt", POINTS).toUri().toString();
    String entity = "<!ENTITY xyz SYSTEM '" + points + "'>";
    String dtd = folder.write("model.dtd", entity).toUri().toString();
    for (String type : List.of("[" + entity + "]", "SYSTEM '" + dtd + "'")) {
      String model =
          CadText.dae("&xyz;", TRIANGLE, "", NODE)
              .replace("?>", "?><!DOCTYPE COLLADA " + type + ">");
      folder.assertRefused("a.dae", model, "line 1", "DOCTYPE");
    }
  }

  @Test
  void geometryInAnotherFileIsNotOpened() throws IOException {
    folder.write("b.dae", CadText.dae(POINTS, TRIANGLE, "", NODE));
    String nodes = NODE + NODE.replace("#g", "b.dae#g");
    assertThat(folder.mesh("a.dae", CadText.dae(POINTS, TRIANGLE, "", nodes)).triangles()).isOne();
    assertThat(folder.warnings()).singleElement().asString().contains("\"b.dae#g\" is not in");
  }

  @Test
  void endlessNestingIsRefused() {
    String loop = "<node id='n'><instance_geometry url='#g'/><instance_node url='#n'/></node>";
    folder.assertRefused("a.dae", CadText.dae(POINTS, TRIANGLE, "", loop), "node", "itself");
    String deep = "<node>".repeat(20_000) + "</node>".repeat(20_000);
    folder.assertRefused("a.dae", CadText.dae(POINTS, TRIANGLE, "", deep), "line", "500 deep");
  }

  @Test
  void groupsNestDeeperThanNewerJavaAllowsByItself() throws IOException {
    String deep = "<node>".repeat(300) + NODE + "</node>".repeat(300);

    assertThat(folder.mesh("a.dae", CadText.dae(POINTS, TRIANGLE, "", deep)).triangles()).isOne();
  }
}
