package gargoyle.io.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import gargoyle.api.material.Look;
import gargoyle.api.render.Subject;
import gargoyle.fixtures.GltfValidator;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.MeshFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelExportTest {

  private static final Look PLAIN = (point, shade) -> shade.colour(0.2, 0.4, 0.6);
  private static final Vec3 SURVEY = new Vec3(512345.678, 6123456.789, 12.5);

  @TempDir Path folder;

  @Test
  void weatheredMetalWithContextPassesTheKhronosValidator() throws IOException {
    export(Subjects.of(yard(SURVEY), (point, shade) -> shade.metalness(1).bump(point.z() % 0.1)));
    assertThat(GltfValidator.validate(folder.resolve("model.glb"))).isEmpty();
    assertThat(image("metal-roughness.png").getRGB(0, 0)).isEqualTo(0xff00ffff);
  }

  @Test
  void contextAloneIsAValidModelOfItsPlainColour() throws IOException {
    Mesh ground =
        new MeshBuilder().add(Primitives.plane(2, 3), Transform.IDENTITY, n -> "ground").build();
    export(Subjects.of(ground, PLAIN));
    Mesh read = readBack();
    assertThat(read.area()).isCloseTo(6, within(1e-5));
    assertThat(read.materials().get(0).colour().minus(new Vec3(0.2, 0.4, 0.6)).length())
        .isLessThan(1e-6);
    assertThat(GltfValidator.validate(folder.resolve("model.glb"))).isEmpty();
  }

  @Test
  void modelOnASurveyGridReadsBackInPlaceToAMillimetre() throws IOException {
    Mesh yard = yard(SURVEY);
    export(Subjects.of(yard, PLAIN));
    Mesh read = readBack();
    assertThat(read.bounds().min().minus(yard.bounds().min()).length()).isLessThan(1e-3);
    assertThat(read.bounds().max().minus(yard.bounds().max()).length()).isLessThan(1e-3);
  }

  @Test
  void eachFaceShowsTheColourOfItsPlace() throws IOException {
    export(
        Subjects.of(
            Primitives.box(1, 1, 1),
            (at, shade) -> shade.colour(at.x() + 0.5, at.y() + 0.5, at.z())));
    Mesh read = readBack();
    SourceMaterial baked = read.materials().get(0);
    for (int face = 0; face < read.triangles(); face++) {
      Vec3 middle = read.corner(face, 0).plus(read.corner(face, 1)).plus(read.corner(face, 2));
      double u = (read.u(face, 0) + read.u(face, 1) + read.u(face, 2)) / 3;
      double v = (read.v(face, 0) + read.v(face, 1) + read.v(face, 2)) / 3;
      Vec3 expected = middle.times(1.0 / 3).plus(new Vec3(0.5, 0.5, 0));
      assertThat(baked.texture().orElseThrow().colour(u, v).minus(expected).length())
          .isLessThan(0.02);
    }
  }

  @Test
  void noPixelOfAPlainSurfaceHasAnotherColour() throws IOException {
    export(Subjects.of(yard(Vec3.ZERO), (point, shade) -> shade.colour(1, 0, 1)));
    BufferedImage map = image("base-colour.png");
    int[] pixels = map.getRGB(0, 0, map.getWidth(), map.getHeight(), null, 0, map.getWidth());
    assertThat(Arrays.stream(pixels).distinct()).containsExactly(0xffff00ff);
  }

  /** Decodes the map as glTF prescribes, and compares it with the normal of a known slope. */
  @Test
  void normalLeansAwayFromRisingRelief() throws IOException {
    export(
        Subjects.of(
            Primitives.box(1, 1, 1),
            (at, shade) -> shade.bump(0.1 * at.x() + 0.2 * at.y() + 0.4 * at.z())));
    Vec3 gradient = new Vec3(0.1, 0.4, -0.2);
    BufferedImage map = image("normal.png");
    MeshPrimitiveModel primitive =
        new GltfModelReader()
            .read(folder.resolve("model.glb").toUri())
            .getMeshModels()
            .get(0)
            .getMeshPrimitiveModels()
            .get(0);
    AccessorFloatData uvs = attribute(primitive, "TEXCOORD_0");
    AccessorFloatData tangents = attribute(primitive, "TANGENT");
    for (int vertex = 0; vertex < uvs.getNumElements(); vertex++) {
      Vec3 normal = vector(attribute(primitive, "NORMAL"), vertex);
      Vec3 tangent = vector(tangents, vertex);
      Vec3 bitangent = normal.cross(tangent).times(tangents.get(vertex, 3));
      int pixel =
          map.getRGB(
              (int) (uvs.get(vertex, 0) * map.getWidth()),
              (int) (uvs.get(vertex, 1) * map.getHeight()));
      Vec3 decoded =
          new Transform(tangent, bitangent, normal, Vec3.ZERO)
              .direction(new Vec3(signed(pixel >> 16), signed(pixel >> 8), signed(pixel)));
      Vec3 expected = normal.times(1 + gradient.dot(normal)).minus(gradient).unit();
      assertThat(decoded.minus(expected).length()).isLessThan(0.01);
    }
  }

  @Test
  void layerMapAndItsIndexGiveBackTheValues() throws IOException {
    Subject subject = Subjects.of(Primitives.box(1, 1, 1), PLAIN);
    export(subject);
    JsonNode layers = new ObjectMapper().readTree(folder.resolve("maps/maps.json").toFile());
    JsonNode level = layers.path("layers").path("level");
    assertThat(level.path("unit").asText()).isEqualTo("m");
    double black = level.path("black").asDouble();
    double white = level.path("white").asDouble();
    BufferedImage map = image(level.path("file").asText());
    assertThat(map.getType()).isEqualTo(BufferedImage.TYPE_USHORT_GRAY);
    for (int pixel = 0; pixel < map.getWidth() * map.getHeight(); pixel++) {
      int x = pixel % map.getWidth();
      int row = pixel / map.getWidth();
      int texel = subject.surface().atlas().texelAt(x, map.getHeight() - 1 - row);
      if (texel >= 0) {
        assertThat(black + (white - black) * map.getRaster().getSample(x, row, 0) / 65_535)
            .isCloseTo(subject.surface().z(texel), within(1e-5));
      }
    }
    assertThat(layers.path("layers").path("roughness").path("file").asText())
        .isEqualTo("roughness_layer.png");
  }

  @Test
  void facesThatCoincideAreSetApartByLessThanAMillimetre() throws IOException {
    MeshBuilder sheets =
        new MeshBuilder().add(Primitives.plane(2, 2), Transform.IDENTITY, n -> "a");
    sheets.add(Primitives.plane(1, 1), Transform.IDENTITY, n -> "b");
    export(Subjects.of(sheets.build(), PLAIN));
    Mesh read = readBack();
    double[] heights =
        IntStream.range(0, read.triangles()).mapToDouble(t -> read.corner(t, 0).z()).toArray();
    assertThat(Arrays.stream(heights).distinct().boxed())
        .hasSize(read.triangles() / 2)
        .allMatch(z -> Math.abs(z) < 1e-3);
  }

  @Test
  void threadCountChangesNoByte() throws IOException {
    Subject subject = Subjects.of(yard(Vec3.ZERO), (at, shade) -> shade.bump(at.x() * at.z()));
    export(subject);
    try (Workers one = new Workers(1)) {
      ModelExport.write(subject, folder.resolve("one"), one);
    }
    assertThat(Files.mismatch(folder.resolve("model.glb"), folder.resolve("one/model.glb")))
        .isEqualTo(-1);
  }

  private static Mesh yard(Vec3 at) {
    return new MeshBuilder()
        .add(Primitives.box(2, 0.5, 1), Transform.translation(at), n -> "wall")
        .add(Primitives.sphere(0.5, 16), Transform.translation(at.plus(Vec3.UP)), n -> "ball")
        .add(Primitives.plane(6, 6), Transform.translation(at), n -> "ground")
        .build();
  }

  private void export(Subject subject) throws IOException {
    try (Workers workers = new Workers(2)) {
      ModelExport.write(subject, folder, workers);
    }
  }

  private Mesh readBack() {
    return MeshFiles.read(folder.resolve("model.glb"), warning -> {})
        .mesh()
        .transformed(Axis.Y.toZUp());
  }

  private BufferedImage image(String name) throws IOException {
    return ImageIO.read(folder.resolve("maps").resolve(name).toFile());
  }

  private static AccessorFloatData attribute(MeshPrimitiveModel primitive, String name) {
    return (AccessorFloatData) primitive.getAttributes().get(name).getAccessorData();
  }

  private static Vec3 vector(AccessorFloatData data, int vertex) {
    return new Vec3(data.get(vertex, 0), data.get(vertex, 1), data.get(vertex, 2));
  }

  private static double signed(int channel) {
    return (channel & 255) / 127.5 - 1;
  }
}
