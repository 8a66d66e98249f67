package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** A scratch folder in which a test writes model files and reads them back. */
record Folder(Path path, List<String> warnings) {

  Folder(Path path) {
    this(path, new ArrayList<>());
  }

  Path write(String name, byte[] content) throws IOException {
    Path file = path.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    return Files.write(file, content);
  }

  Path write(String name, String content) throws IOException {
    return write(name, content.getBytes(StandardCharsets.UTF_8));
  }

  /** A PNG of one pixel. */
  Path image(String name, int rgb) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, rgb);
    Path file = write(name, "");
    ImageIO.write(image, "png", file.toFile());
    return file;
  }

  ImportedMesh read(String name, byte[] content) throws IOException {
    return MeshFiles.read(write(name, content), warnings::add);
  }

  ImportedMesh read(String name, String content) throws IOException {
    return read(name, content.getBytes(StandardCharsets.UTF_8));
  }

  Mesh mesh(String name, String content) throws IOException {
    return read(name, content).mesh();
  }

  void assertRefused(String name, byte[] content, String place, String words) {
    InputException refusal = catchThrowableOfType(InputException.class, () -> read(name, content));
    assertThat(refusal).as("the refusal of %s", name).isNotNull();
    assertThat(refusal.file()).isEqualTo(path.resolve(name).toString());
    assertThat(refusal.problem()).contains(words);
    assertThat(refusal.place()).startsWith(place);
    assertThat(refusal.remedy()).isNotBlank();
  }

  void assertRefused(String name, String content, String place, String words) {
    assertRefused(name, content.getBytes(StandardCharsets.UTF_8), place, words);
  }

  static void assertNear(Vec3 actual, Vec3 expected, double tolerance) {
    assertThat(actual.minus(expected).length())
        .as("the distance from %s to %s", actual, expected)
        .isCloseTo(0, within(tolerance));
  }
}
