package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GltfTest {

  /** One triangle, placed twice: moved up, and mirrored in x. */
  private static final String MODEL =
      """
      {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
       "nodes": [{"name": "left", "mesh": 0, "translation": [0, 5, 0], "children": [1]},
                 {"name": "right", "mesh": 0, "scale": [-1, 1, 1]}],
       "meshes": [{"primitives": [
         {"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]}],
       "materials": [{"name": "stone", "pbrMetallicRoughness":
         {"baseColorFactor": [0.5, 0.25, 1, 1], "baseColorTexture": {"index": 0}}}],
       "textures": [{"source": 0}], "images": [{"uri": "old%20stone.png"}],
       "accessors": [
         {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
         {"bufferView": 1, "componentType": 5125, "count": 6, "type": "SCALAR"},
         {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
       "bufferViews": [{"buffer": 0, "byteLength": 36},
                       {"buffer": 0, "byteOffset": 36, "byteLength": 24}],
       "buffers": [{"uri": "the%20data.bin", "byteLength": 60}]}
      """;

  /** A box of 2 by 3 by 5, through gltfpack -cc, which quantises its positions. */
  private static final String QUANTISED =
      """
      Z2xURgIAAAB4BQAA6AQAAEpTT057ImFzc2V0Ijp7InZlcnNpb24iOiIyLjAiLCJnZW5lcmF0b3IiOiJnbHRmcGFjay
      AxLjMifSwiZXh0ZW5zaW9uc1VzZWQiOlsiS0hSX21lc2hfcXVhbnRpemF0aW9uIiwiRVhUX21lc2hvcHRfY29tcHJl
      c3Npb24iXSwiZXh0ZW5zaW9uc1JlcXVpcmVkIjpbIktIUl9tZXNoX3F1YW50aXphdGlvbiIsIkVYVF9tZXNob3B0X2
      NvbXByZXNzaW9uIl0sImJ1ZmZlcnMiOlt7ImJ5dGVMZW5ndGgiOjExNn0seyJieXRlTGVuZ3RoIjoxMzYsImV4dGVu
      c2lvbnMiOnsiRVhUX21lc2hvcHRfY29tcHJlc3Npb24iOnsiZmFsbGJhY2siOnRydWV9fX1dLCJidWZmZXJWaWV3cy
      I6W3siYnVmZmVyIjoxLCJieXRlT2Zmc2V0IjowLCJieXRlTGVuZ3RoIjo2NCwiYnl0ZVN0cmlkZSI6OCwidGFyZ2V0
      IjozNDk2MiwiZXh0ZW5zaW9ucyI6eyJFWFRfbWVzaG9wdF9jb21wcmVzc2lvbiI6eyJidWZmZXIiOjAsImJ5dGVPZm
      ZzZXQiOjAsImJ5dGVMZW5ndGgiOjgxLCJieXRlU3RyaWRlIjo4LCJtb2RlIjoiQVRUUklCVVRFUyIsImNvdW50Ijo4
      fX19LHsiYnVmZmVyIjoxLCJieXRlT2Zmc2V0Ijo2NCwiYnl0ZUxlbmd0aCI6NzIsInRhcmdldCI6MzQ5NjMsImV4dG
      Vuc2lvbnMiOnsiRVhUX21lc2hvcHRfY29tcHJlc3Npb24iOnsiYnVmZmVyIjowLCJieXRlT2Zmc2V0Ijo4NCwiYnl0
      ZUxlbmd0aCI6MjksImJ5dGVTdHJpZGUiOjIsIm1vZGUiOiJUUklBTkdMRVMiLCJjb3VudCI6MzZ9fX1dLCJhY2Nlc3
      NvcnMiOlt7ImJ1ZmZlclZpZXciOjAsImJ5dGVPZmZzZXQiOjAsImNvbXBvbmVudFR5cGUiOjUxMjMsImNvdW50Ijo4
      LCJ0eXBlIjoiVkVDMyIsIm1pbiI6WzAsMCwwXSwibWF4IjpbNjU1Myw5ODMwLDE2MzgzXX0seyJidWZmZXJWaWV3Ij
      oxLCJieXRlT2Zmc2V0IjowLCJjb21wb25lbnRUeXBlIjo1MTIzLCJjb3VudCI6MzYsInR5cGUiOiJTQ0FMQVIifV0s
      Im1hdGVyaWFscyI6W3sibmFtZSI6InN0b25lIiwicGJyTWV0YWxsaWNSb3VnaG5lc3MiOnsiYmFzZUNvbG9yRmFjdG
      9yIjpbMC41LDAuMjUsMC4xMjUsMV0sIm1ldGFsbGljRmFjdG9yIjowfX1dLCJtZXNoZXMiOlt7InByaW1pdGl2ZXMi
      Olt7ImF0dHJpYnV0ZXMiOnsiUE9TSVRJT04iOjB9LCJpbmRpY2VzIjoxLCJtYXRlcmlhbCI6MH1dfV0sIm5vZGVzIj
      pbeyJtZXNoIjowLCJ0cmFuc2xhdGlvbiI6WzAsMCwwXSwic2NhbGUiOlswLjAwMDMwNTE5NDQwOCwwLjAwMDMwNTE5
      NDQwOCwwLjAwMDMwNTE5NDQwOF19XSwic2NlbmVzIjpbeyJub2RlcyI6WzBdfV0sInNjZW5lIjowfSAgIHQAAABCSU
      4AoAEPMAAAzc7NAQ8wAAAyMTIBM8wAAMzLzMsBM8wAAExLTEsBAQIAAAEDAwAAfn0AAAAAAAAAAAAAAAAAAAAAAAAA
      AAAAAAAAAAAAAAAAAAAAAAAA4fAgMBEAAzAWIBcFAgB2h1ZneKmGZYlomAFpAAAAAAA=
      """;

  /** The same through gltfpack -cc -vpf, which uses the exponential filter. */
  private static final String EXPONENTIAL =
      """
      Z2xURgIAAAAoBQAAqAQAAEpTT057ImFzc2V0Ijp7InZlcnNpb24iOiIyLjAiLCJnZW5lcmF0b3IiOiJnbHRmcGFjay
      AxLjMifSwiZXh0ZW5zaW9uc1VzZWQiOlsiS0hSX21lc2hfcXVhbnRpemF0aW9uIiwiRVhUX21lc2hvcHRfY29tcHJl
      c3Npb24iXSwiZXh0ZW5zaW9uc1JlcXVpcmVkIjpbIktIUl9tZXNoX3F1YW50aXphdGlvbiIsIkVYVF9tZXNob3B0X2
      NvbXByZXNzaW9uIl0sImJ1ZmZlcnMiOlt7ImJ5dGVMZW5ndGgiOjEwMH0seyJieXRlTGVuZ3RoIjoxNjgsImV4dGVu
      c2lvbnMiOnsiRVhUX21lc2hvcHRfY29tcHJlc3Npb24iOnsiZmFsbGJhY2siOnRydWV9fX1dLCJidWZmZXJWaWV3cy
      I6W3siYnVmZmVyIjoxLCJieXRlT2Zmc2V0IjowLCJieXRlTGVuZ3RoIjo5NiwiYnl0ZVN0cmlkZSI6MTIsInRhcmdl
      dCI6MzQ5NjIsImV4dGVuc2lvbnMiOnsiRVhUX21lc2hvcHRfY29tcHJlc3Npb24iOnsiYnVmZmVyIjowLCJieXRlT2
      Zmc2V0IjowLCJieXRlTGVuZ3RoIjo2NiwiYnl0ZVN0cmlkZSI6MTIsIm1vZGUiOiJBVFRSSUJVVEVTIiwiZmlsdGVy
      IjoiRVhQT05FTlRJQUwiLCJjb3VudCI6OH19fSx7ImJ1ZmZlciI6MSwiYnl0ZU9mZnNldCI6OTYsImJ5dGVMZW5ndG
      giOjcyLCJ0YXJnZXQiOjM0OTYzLCJleHRlbnNpb25zIjp7IkVYVF9tZXNob3B0X2NvbXByZXNzaW9uIjp7ImJ1ZmZl
      ciI6MCwiYnl0ZU9mZnNldCI6NjgsImJ5dGVMZW5ndGgiOjI5LCJieXRlU3RyaWRlIjoyLCJtb2RlIjoiVFJJQU5HTE
      VTIiwiY291bnQiOjM2fX19XSwiYWNjZXNzb3JzIjpbeyJidWZmZXJWaWV3IjowLCJieXRlT2Zmc2V0IjowLCJjb21w
      b25lbnRUeXBlIjo1MTI2LCJjb3VudCI6OCwidHlwZSI6IlZFQzMiLCJtaW4iOlswLDAsMF0sIm1heCI6WzIsMyw1XX
      0seyJidWZmZXJWaWV3IjoxLCJieXRlT2Zmc2V0IjowLCJjb21wb25lbnRUeXBlIjo1MTIzLCJjb3VudCI6MzYsInR5
      cGUiOiJTQ0FMQVIifV0sIm1hdGVyaWFscyI6W3sibmFtZSI6InN0b25lIiwicGJyTWV0YWxsaWNSb3VnaG5lc3MiOn
      siYmFzZUNvbG9yRmFjdG9yIjpbMC41LDAuMjUsMC4xMjUsMV0sIm1ldGFsbGljRmFjdG9yIjowfX1dLCJtZXNoZXMi
      Olt7InByaW1pdGl2ZXMiOlt7ImF0dHJpYnV0ZXMiOnsiUE9TSVRJT04iOjB9LCJpbmRpY2VzIjoxLCJtYXRlcmlhbC
      I6MH1dfV0sIm5vZGVzIjpbeyJtZXNoIjowfV0sInNjZW5lcyI6W3sibm9kZXMiOlswXX1dLCJzY2VuZSI6MH0gZAAA
      AEJJTgCgAAEPMAAAQD9AAAAAATPMAABgX2BfAAAAAQMDAABQTwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD0AAAA9A
      AAAPUAAOHwIDARAAMwFiAXBQIAdodWZ3iphmWJaJgBaQAAAAAA
      """;

  /**
   * The triangle with a red, a green and a blue corner, turned a quarter about z and placed at z =
   * 0 to 7, through gltfpack -cz -mi: version 1 of the codec, its filters and GPU instances.
   */
  private static final String INSTANCED =
      """
      Z2xURgIAAAAsCgAAQAkAAEpTT057ImFzc2V0Ijp7InZlcnNpb24iOiIyLjAiLCJnZW5lcmF0b3IiOiJnbHRmcGFjay
      AxLjMifSwiZXh0ZW5zaW9uc1VzZWQiOlsiS0hSX21lc2hfcXVhbnRpemF0aW9uIiwiS0hSX21lc2hvcHRfY29tcHJl
      c3Npb24iLCJFWFRfbWVzaF9ncHVfaW5zdGFuY2luZyJdLCJleHRlbnNpb25zUmVxdWlyZWQiOlsiS0hSX21lc2hfcX
      VhbnRpemF0aW9uIiwiS0hSX21lc2hvcHRfY29tcHJlc3Npb24iLCJFWFRfbWVzaF9ncHVfaW5zdGFuY2luZyJdLCJi
      dWZmZXJzIjpbeyJieXRlTGVuZ3RoIjoyMDh9LHsiYnl0ZUxlbmd0aCI6MzAwLCJleHRlbnNpb25zIjp7IktIUl9tZX
      Nob3B0X2NvbXByZXNzaW9uIjp7ImZhbGxiYWNrIjp0cnVlfX19XSwiYnVmZmVyVmlld3MiOlt7ImJ1ZmZlciI6MSwi
      Ynl0ZU9mZnNldCI6MCwiYnl0ZUxlbmd0aCI6MjQsImJ5dGVTdHJpZGUiOjgsInRhcmdldCI6MzQ5NjIsImV4dGVuc2
      lvbnMiOnsiS0hSX21lc2hvcHRfY29tcHJlc3Npb24iOnsiYnVmZmVyIjowLCJieXRlT2Zmc2V0IjowLCJieXRlTGVu
      Z3RoIjozOSwiYnl0ZVN0cmlkZSI6OCwibW9kZSI6IkFUVFJJQlVURVMiLCJjb3VudCI6M319fSx7ImJ1ZmZlciI6MS
      wiYnl0ZU9mZnNldCI6MjQsImJ5dGVMZW5ndGgiOjEyLCJieXRlU3RyaWRlIjo0LCJ0YXJnZXQiOjM0OTYyLCJleHRl
      bnNpb25zIjp7IktIUl9tZXNob3B0X2NvbXByZXNzaW9uIjp7ImJ1ZmZlciI6MCwiYnl0ZU9mZnNldCI6NDAsImJ5dG
      VMZW5ndGgiOjM1LCJieXRlU3RyaWRlIjo0LCJtb2RlIjoiQVRUUklCVVRFUyIsImZpbHRlciI6IkNPTE9SIiwiY291
      bnQiOjN9fX0seyJidWZmZXIiOjEsImJ5dGVPZmZzZXQiOjM2LCJieXRlTGVuZ3RoIjo2LCJ0YXJnZXQiOjM0OTYzLC
      JleHRlbnNpb25zIjp7IktIUl9tZXNob3B0X2NvbXByZXNzaW9uIjp7ImJ1ZmZlciI6MCwiYnl0ZU9mZnNldCI6NzYs
      ImJ5dGVMZW5ndGgiOjE4LCJieXRlU3RyaWRlIjoyLCJtb2RlIjoiVFJJQU5HTEVTIiwiY291bnQiOjN9fX0seyJidW
      ZmZXIiOjEsImJ5dGVPZmZzZXQiOjQ0LCJieXRlTGVuZ3RoIjo5NiwiZXh0ZW5zaW9ucyI6eyJLSFJfbWVzaG9wdF9j
      b21wcmVzc2lvbiI6eyJidWZmZXIiOjAsImJ5dGVPZmZzZXQiOjk2LCJieXRlTGVuZ3RoIjo1NCwiYnl0ZVN0cmlkZS
      I6MTIsIm1vZGUiOiJBVFRSSUJVVEVTIiwiZmlsdGVyIjoiRVhQT05FTlRJQUwiLCJjb3VudCI6OH19fSx7ImJ1ZmZl
      ciI6MSwiYnl0ZU9mZnNldCI6MTQwLCJieXRlTGVuZ3RoIjo2NCwiZXh0ZW5zaW9ucyI6eyJLSFJfbWVzaG9wdF9jb2
      1wcmVzc2lvbiI6eyJidWZmZXIiOjAsImJ5dGVPZmZzZXQiOjE1MiwiYnl0ZUxlbmd0aCI6MjcsImJ5dGVTdHJpZGUi
      OjgsIm1vZGUiOiJBVFRSSUJVVEVTIiwiZmlsdGVyIjoiUVVBVEVSTklPTiIsImNvdW50Ijo4fX19LHsiYnVmZmVyIj
      oxLCJieXRlT2Zmc2V0IjoyMDQsImJ5dGVMZW5ndGgiOjk2LCJleHRlbnNpb25zIjp7IktIUl9tZXNob3B0X2NvbXBy
      ZXNzaW9uIjp7ImJ1ZmZlciI6MCwiYnl0ZU9mZnNldCI6MTgwLCJieXRlTGVuZ3RoIjoyOCwiYnl0ZVN0cmlkZSI6MT
      IsIm1vZGUiOiJBVFRSSUJVVEVTIiwiZmlsdGVyIjoiRVhQT05FTlRJQUwiLCJjb3VudCI6OH19fV0sImFjY2Vzc29y
      cyI6W3siYnVmZmVyVmlldyI6MCwiYnl0ZU9mZnNldCI6MCwiY29tcG9uZW50VHlwZSI6NTEyMywiY291bnQiOjMsIn
      R5cGUiOiJWRUMzIiwibWluIjpbMCwwLDBdLCJtYXgiOlsxMDkyMiwxNjM4MywwXX0seyJidWZmZXJWaWV3IjoxLCJi
      eXRlT2Zmc2V0IjowLCJjb21wb25lbnRUeXBlIjo1MTIxLCJjb3VudCI6MywidHlwZSI6IlZFQzQiLCJub3JtYWxpem
      VkIjp0cnVlfSx7ImJ1ZmZlclZpZXciOjIsImJ5dGVPZmZzZXQiOjAsImNvbXBvbmVudFR5cGUiOjUxMjMsImNvdW50
      IjozLCJ0eXBlIjoiU0NBTEFSIn0seyJidWZmZXJWaWV3IjozLCJieXRlT2Zmc2V0IjowLCJjb21wb25lbnRUeXBlIj
      o1MTI2LCJjb3VudCI6OCwidHlwZSI6IlZFQzMifSx7ImJ1ZmZlclZpZXciOjQsImJ5dGVPZmZzZXQiOjAsImNvbXBv
      bmVudFR5cGUiOjUxMjIsImNvdW50Ijo4LCJ0eXBlIjoiVkVDNCIsIm5vcm1hbGl6ZWQiOnRydWV9LHsiYnVmZmVyVm
      lldyI6NSwiYnl0ZU9mZnNldCI6MCwiY29tcG9uZW50VHlwZSI6NTEyNiwiY291bnQiOjgsInR5cGUiOiJWRUMzIn1d
      LCJtZXNoZXMiOlt7InByaW1pdGl2ZXMiOlt7ImF0dHJpYnV0ZXMiOnsiUE9TSVRJT04iOjAsIkNPTE9SXzAiOjF9LC
      JpbmRpY2VzIjoyfV19XSwibm9kZXMiOlt7Im1lc2giOjAsImV4dGVuc2lvbnMiOnsiRVhUX21lc2hfZ3B1X2luc3Rh
      bmNpbmciOnsiYXR0cmlidXRlcyI6eyJUUkFOU0xBVElPTiI6MywiUk9UQVRJT04iOjQsIlNDQUxFIjo1fX19fV0sIn
      NjZW5lcyI6W3sibm9kZXMiOlswXX1dfSAg0AAAAEJJTgCh/6oAq6wAVFMAAAEAAH4AAAAAAAAAAAAAAAAAAAAAAAAA
      AAAAAAAAob8Afn0A/f0Ag4IAAAAAAAAAAAAAAAAAAAAAAAAAQH/B/wAA4fAAdodWZ3iphmWJaJgBaQAAAAChampuAB
      YAygICABYAygICAIAAQD8gICAAFgDKAgIAAAAAAAAAAAAAAACNAAAAjQAAAI0AAAAAAKGqqgAAAAAAAAAAAAAAAAAA
      AAAAAP8H/wcAAAChqqqqAAAAAAAAAAAAAWAA5QFgAOUCYADlAAAA
      """;

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path path) throws IOException {
    folder = new Folder(path.resolve("a model"));
    folder.write("the data.bin", buffer(2, 2));
  }

  @Test
  void mirroredInstanceKeepsItsFrontAndItsMaterial() throws IOException {
    folder.image("old stone.png", 0x0000ff);
    ImportedMesh imported = folder.read("a.gltf", MODEL);
    Mesh mesh = imported.mesh();
    assertThat(imported.up()).contains(Axis.Y);
    assertThat(imported.unit()).contains(LengthUnit.METRE);
    assertThat(imported.files()).hasSize(3);
    assertThat(mesh.parts()).containsExactly("left", "right");
    Folder.assertNear(mesh.bounds().min(), new Vec3(-2, 5, 0), 0);
    Folder.assertNear(mesh.areaVector(0), new Vec3(0, 0, 3), 0);
    Folder.assertNear(mesh.areaVector(3), new Vec3(0, 0, 3), 0);
    assertThat(mesh.materials().get(0).colour()).isEqualTo(new Vec3(0.5, 0.25, 1));
    assertThat(mesh.materials().get(0).texture()).isPresent();
    assertThat(mesh.v(0, 0)).as("glTF's v of 0 is the top of the image").isEqualTo(1);
  }

  @Test
  void textureThatOnlyAnExtensionNamesIsNotLeftOutInSilence() throws IOException {
    folder.write("a.avif", "0000ftypavif");
    String model =
        MODEL
            .replace("{\"source\": 0}", "{\"extensions\": {\"EXT_texture_avif\": {\"source\": 0}}}")
            .replace("old%20stone.png", "a.avif");

    assertThat(folder.mesh("a.gltf", model).materials().get(0).texture()).isEmpty();
    assertThat(folder.warnings()).anyMatch(warning -> warning.contains("a.avif is AVIF"));
  }

  @Test
  void packedModelsAreUnpacked() throws IOException {
    assertThat(folder.read("a.glb", decode(QUANTISED)).mesh().area()).isCloseTo(62, within(0.01));
    assertThat(folder.read("a.glb", decode(EXPONENTIAL)).mesh().area()).isEqualTo(62);
  }

  @Test
  void alteredPackedModelIsUnpackedOrRefused() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      byte[] glb = decode(List.of(QUANTISED, EXPONENTIAL, INSTANCED).get(trial % 3));
      int value = random.nextBoolean() ? random.nextInt() : '0' + random.nextInt(10);
      glb[random.nextInt(glb.length)] = (byte) value;
      try {
        new GltfUnpacker(new Sources(folder.write("a.glb", glb), warning -> {}, () -> {})).unpack();
      } catch (InputException refusal) {
        assertThat(refusal.remedy()).isNotBlank();
      }
    }
  }

  @Test
  void gpuInstancesInTheNewerCodecAreAllPlaced() throws IOException {
    Mesh mesh = folder.read("a.glb", decode(INSTANCED)).mesh();
    assertThat(mesh.area()).isCloseTo(8 * 3, within(0.01));
    Folder.assertNear(mesh.bounds().min(), new Vec3(-3, 0, 0), 0.01);
    Folder.assertNear(mesh.bounds().max(), new Vec3(0, 2, 7), 0.01);
    assertThat(List.of(mesh.colour(0), mesh.colour(1), mesh.colour(2)))
        .allSatisfy(colour -> assertThat(colour.length()).isCloseTo(1, within(0.02)));
  }

  @Test
  void nodeOnASurveyGridKeepsItsMillimetres() throws IOException {
    folder.image("old stone.png", 0);
    Mesh mesh = folder.mesh("a.gltf", MODEL.replace("[0, 5, 0]", "[6000000.001, 5, 0]"));
    Folder.assertNear(mesh.bounds().max(), new Vec3(6000002.001, 8, 0), 1e-8);
    assertThat(folder.warnings()).isEmpty();
  }

  @Test
  void faultsOfTheFileAreNamedBeforeAssimpRuns() {
    folder.assertRefused("a.gltf", MODEL.substring(0, 100), "line 2", "cut off");
    folder.assertRefused("a.glb", Arrays.copyOf(decode(QUANTISED), 1300), "byte 1300", "cut off");
    folder.assertRefused("a.gltf", MODEL.replace("[1]}", "[9]}"), "node 9", "lacks");
    folder.assertRefused("a.gltf", MODEL.replace("data", "rest"), "buffers", "rest.bin");
    folder.assertRefused("a.gltf", MODEL.replace(": 6,", ": 1000000000,"), "accessor 1", "limit");
  }

  @Test
  void faultsOfTheGeometryAreRefused() throws IOException {
    folder.write("the data.bin", buffer(2, 7));
    folder.assertRefused("a.gltf", MODEL, "", "names a vertex");
    folder.write("the data.bin", buffer(Float.NaN, 2));
    folder.assertRefused("a.gltf", MODEL, "node \"left\"", "not a number");
    folder.write("the data.bin", buffer(2, 2));
    folder.assertRefused("a.gltf", MODEL.replace("\"indices\": 1", "\"mode\": 0"), "", "cloud");
  }

  private static byte[] buffer(float width, int lastIndex) {
    ByteBuffer buffer = ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN);
    buffer.asFloatBuffer().put(new float[] {0, 0, 0, width, 0, 0, 0, 3, 0});
    buffer.position(36).asIntBuffer().put(new int[] {0, 1, 2, 0, 1, lastIndex});
    return buffer.array();
  }

  private static byte[] decode(String base64) {
    return Base64.getMimeDecoder().decode(base64);
  }

  /** JavaScript writes null for NaN, and the node would otherwise stand somewhere else. */
  @Test
  void nodeWhosePlaceIsNoNumberIsRefused() {
    String model = "{\"nodes\": [{\"translation\": [0, null, 0]}]}";

    folder.assertRefused("a.gltf", model, "node 0", "not a number");
  }
}
