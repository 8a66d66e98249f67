package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FbxTest {
  private static final String POINTS = "0,0,0, 2,0,0,\n2,3,0, 0,3,0";
  private static final String HALVES = "0,1,-3,0,2,-4";

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) {
    folder = new Folder(path);
  }

  private static String property(String name, String values) {
    return "P: \"" + name + "\", \"\", \"\", \"\"," + values + "\n";
  }

  /** Each row moves the corner at (2, 0, 0). */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Lcl Translation=512345.001,5412345.002,0 | 512347.001 | 5412345.002 | 0",
        "Lcl Rotation=90,0,90 | 0 | 2 | 0",
        "Lcl Rotation=90,0,90;RotationOrder=5;RotationActive=1 | 0 | 0 | 2",
        "Lcl Rotation=0,0,90;PreRotation=90,0,0;RotationActive=1 | 0 | 0 | 2",
        "Lcl Rotation=0,0,90;PreRotation=90,0,0 | 0 | 2 | 0",
        "Lcl Rotation=90,0,0;PostRotation=0,0,90;RotationActive=1 | 0 | 0 | -2",
        "Lcl Rotation=0,0,90;RotationPivot=1,0,0;RotationOffset=0,0,5 | 1 | 1 | 5",
        "Lcl Scaling=3,1,1;ScalingPivot=1,0,0;ScalingOffset=0,7,0 | 4 | 7 | 0",
        "Lcl Scaling=3,1,1;GeometricScaling=2,1,1;GeometricTranslation=1,0,0 | 15 | 0 | 0"
      })
  void transformsActInTheOrderOfTheFormat(String settings, double x, double y, double z)
      throws IOException {
    String properties =
        Arrays.stream(settings.split(";"))
            .map(setting -> property(setting.split("=")[0], setting.split("=")[1]))
            .collect(Collectors.joining());
    Mesh mesh = folder.mesh("a.fbx", CadText.fbx(POINTS, HALVES, properties, "", ""));
    Folder.assertNear(mesh.corner(0, 1), new Vec3(x, y, z), 1e-8);
  }

  @Test
  void mirroredModelKeepsItsFrontAndAMaterialForEachPolygon() throws IOException {
    String image = Base64.getEncoder().encodeToString(Files.readAllBytes(folder.image("x", 255)));
    String objects =
        """
        Material: 3, "Material::brick", "" { }
        Material: 4, "Material::glass", "" { }
        Texture: 5, "Texture::", "" { RelativeFilename: "maps\\brick.png" }
        Video: 6, "Video::", "Clip" { RelativeFilename: "maps\\brick.png"
          Content: ,
          "%s" }\
        """
            .formatted(image);
    String links = "C: \"OO\",3,2 C: \"OO\",4,2 C: \"OP\",5,3, \"DiffuseColor\"";
    String model = CadText.fbx(POINTS, HALVES, property("Lcl Scaling", "-1,1,1"), objects, links);
    Mesh mesh = folder.mesh("a.fbx", model);
    assertThat(mesh.parts()).containsExactly("wall");
    assertThat(mesh.materials()).map(SourceMaterial::name).containsExactly("glass", "brick");
    assertThat(mesh.materials().get(1).texture()).isPresent();
    Folder.assertNear(mesh.areaVector(0), new Vec3(0, 0, 3), 0);
  }

  @Test
  void arrayThatClaimsABillionNumbersIsRefused() {
    byte[] file = CadText.binaryFbx(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
    int count = new String(file, StandardCharsets.ISO_8859_1).indexOf("Verticesd") + 9;
    for (int claimed : new int[] {200_000_000, 1_000_000_000}) {
      ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(count, claimed);
      folder.assertRefused("a.fbx", file, "byte", "damaged");
    }
  }

  @Test
  void oldVersionIsNamed() {
    folder.assertRefused("a.fbx", "FBXHeaderExtension: { FBXVersion: 6100 }", "line 1", "2010");
  }

  /** Blender writes these for a model that was exported with X forward and Y up. */
  @Test
  void axisThatTheFileCallsEastComesToPointEast() throws IOException {
    String axes =
        property("FrontAxis", "0") + property("FrontAxisSign", "-1") + property("CoordAxis", "2");
    String model = CadText.fbx(POINTS, HALVES, property("Lcl Translation", "0,0,5"), "", "");

    Mesh mesh =
        folder.mesh("a.fbx", "GlobalSettings: { Properties70: { " + axes + " } }\n" + model);

    Folder.assertNear(Axis.Y.toZUp().point(mesh.corner(0, 1)), new Vec3(5, 2, 0), 1e-12);
  }

  @Test
  void hiddenModelIsReadAndNamed() throws IOException {
    folder.mesh("a.fbx", CadText.fbx(POINTS, HALVES, property("Visibility", "0"), "", ""));

    assertThat(folder.warnings()).singleElement().asString().contains("hidden", "\"wall\"");
  }
}
