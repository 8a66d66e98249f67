package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.fixtures.IfcUser;
import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file holds a face from the origin to (2, 3, 5), with Z up. */
class CadFormatsTest {

  private static final String DAE =
      """
      <?xml version="1.0"?>
      <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
      <asset><unit name="inch" meter="0.0254"/><up_axis>Z_UP</up_axis></asset>
      <library_geometries><geometry id="g"><mesh>
      <source id="p"><float_array id="a" count="9">0 0 0 2 0 0 0 3 5</float_array>
      <technique_common><accessor source="#a" count="3" stride="3">
      <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
      </accessor></technique_common></source>
      <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
      <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
      </mesh></geometry></library_geometries>
      <library_visual_scenes><visual_scene id="s">
      <node id="n" name="sill"><instance_geometry url="#g"/></node>
      </visual_scene></library_visual_scenes>
      <scene><instance_visual_scene url="#s"/></scene></COLLADA>
      """;

  private static final String FBX =
      """
      ; FBX 7.4.0 project file
      FBXHeaderExtension:  {
        FBXVersion: 7400
      }
      GlobalSettings:  {
        Properties70:  {
          P: "UpAxis", "int", "Integer", "",2
          P: "UpAxisSign", "int", "Integer", "",1
          P: "UnitScaleFactor", "double", "Number", "",30.48
        }
      }
      Objects:  {
        Geometry: 1, "Geometry::", "Mesh" {
          Vertices: *9 {
            a: 0,0,0,2,0,0,0,3,5
          }
          PolygonVertexIndex: *3 {
            a: 0,1,-3
          }
        }
        Model: 2, "Model::sill", "Mesh" {
          Version: 232
        }
      }
      Connections:  {
        C: "OO",2,0
        C: "OO",1,2
      }
      """;

  private static final String DXF =
      ("0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 ENTITIES 0 3DFACE 8 sill"
              + " 10 0 20 0 30 0 11 2 21 0 31 0 12 0 22 3 32 5 13 0 23 3 33 5 0 ENDSEC 0 EOF ")
          .replace(' ', '\n');

  private static final String IFC =
      """
      ISO-10303-21;
      HEADER;
      FILE_SCHEMA(('IFC2X3'));
      ENDSEC;
      DATA;
      #1=IFCPROJECT('p',#18,'project',$,$,$,$,(#2),#3);
      #2=IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,#5,$);
      #3=IFCUNITASSIGNMENT((#4));
      #4=IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.);
      #5=IFCAXIS2PLACEMENT3D(#6,$,$);
      #6=IFCCARTESIANPOINT((0.,0.,0.));
      #7=IFCCARTESIANPOINT((2000.,0.,0.));
      #8=IFCCARTESIANPOINT((0.,3000.,5000.));
      #9=IFCPOLYLOOP((#6,#7,#8));
      #10=IFCFACEOUTERBOUND(#9,.T.);
      #11=IFCFACE((#10));
      #12=IFCCLOSEDSHELL((#11));
      #13=IFCFACETEDBREP(#12);
      #14=IFCSHAPEREPRESENTATION(#2,'Body','Brep',(#13));
      #15=IFCPRODUCTDEFINITIONSHAPE($,$,(#14));
      #16=IFCSITE('s',#18,'sill',$,$,$,#15,$,.ELEMENT.,$,$,$,$,$);
      #17=IFCRELAGGREGATES('r',#18,$,$,#1,(#16));
      #18=IFCOWNERHISTORY($,$,$,.ADDED.,$,$,$,0);
      ENDSEC;
      END-ISO-10303-21;
      """;

  private Folder folder;
  private IfcUser withoutIfcConvert;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
    withoutIfcConvert = new IfcUser(path);
  }

  @AfterEach
  void restoreSettings() {
    withoutIfcConvert.close();
  }

  @ParameterizedTest
  @CsvSource({"dae,in", "fbx,ft", "dxf,mm", "3ds,", "ifc,m"})
  void fileKeepsItsOwnAxesAndStatesItsUnit(String extension, String unit) throws IOException {
    ImportedMesh imported = folder.read("a." + extension, content(extension));
    assertThat(imported.mesh().triangles()).isOne();
    Folder.assertNear(imported.mesh().bounds().max(), new Vec3(2, 3, 5), 1e-5);
    Folder.assertNear(imported.mesh().areaVector(0), new Vec3(0, -5, 3), 1e-5);
    assertThat(imported.up()).contains(Axis.Z);
    assertThat(imported.unit()).isEqualTo(Optional.ofNullable(unit).map(LengthUnit::parse));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dae", "dxf", "fbx"})
  void partIsNamedAfterItsNodeOrLayer(String extension) throws IOException {
    assertThat(folder.read("a." + extension, content(extension)).mesh().parts())
        .containsExactly("sill");
  }

  @Test
  void stoppedImportLeavesNoChildProcess(@TempDir Path other) throws IOException {
    Path file = Files.write(other.resolve("a.3ds"), threeDs());
    long before = ProcessHandle.current().children().count();
    Runnable stopOnceStarted =
        () -> {
          if (ProcessHandle.current().children().count() > before) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> MeshFiles.read(file, warning -> {}, stopOnceStarted))
        .isInstanceOf(CancellationException.class);
    assertThat(ProcessHandle.current().children().count()).isEqualTo(before);
  }

  @Test
  void unusualUnitIsConvertedToMetres() throws IOException {
    ImportedMesh imported = folder.read("a.dae", DAE.replace("0.0254", "0.1"));
    assertThat(imported.unit()).contains(LengthUnit.METRE);
    Folder.assertNear(imported.mesh().bounds().max(), new Vec3(0.2, 0.3, 0.5), 1e-9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dae", "fbx", "dxf", "3ds", "ifc"})
  void cutFileIsRefused(String extension) {
    byte[] whole = content(extension);
    byte[] cut = Arrays.copyOf(whole, whole.length - 4);
    folder.assertRefused(
        "a." + extension,
        cut,
        extension.matches("dae|fbx") ? "line" : "byte " + cut.length,
        "cut off");
  }

  private static byte[] content(String extension) {
    return switch (extension) {
      case "dae" -> DAE.getBytes(StandardCharsets.UTF_8);
      case "fbx" -> FBX.getBytes(StandardCharsets.UTF_8);
      case "dxf" -> DXF.getBytes(StandardCharsets.UTF_8);
      case "ifc" -> IFC.getBytes(StandardCharsets.UTF_8);
      default -> threeDs();
    };
  }

  /** Chunks within chunks: the file, the editor, an object, its mesh, its vertices and faces. */
  private static byte[] threeDs() {
    ByteBuffer vertices = little(38).putShort((short) 3);
    vertices.asFloatBuffer().put(new float[] {0, 0, 0, 2, 0, 0, 0, 3, 5});
    ByteBuffer faces = little(10);
    faces.asShortBuffer().put(new short[] {1, 0, 1, 2, 0});
    byte[] mesh = chunk(0x4100, chunk(0x4110, vertices.array()), chunk(0x4120, faces.array()));
    byte[] name = "sill\0".getBytes(StandardCharsets.US_ASCII);
    return chunk(0x4d4d, chunk(0x3d3d, chunk(0x4000, name, mesh)));
  }

  private static byte[] chunk(int id, byte[]... contents) {
    int length = 6 + Arrays.stream(contents).mapToInt(content -> content.length).sum();
    ByteBuffer chunk = little(length).putShort((short) id).putInt(length);
    Arrays.stream(contents).forEach(chunk::put);
    return chunk.array();
  }

  private static ByteBuffer little(int length) {
    return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
  }
}
