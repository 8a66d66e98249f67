package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Polygons;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ReaderPropertiesTest {

  @Property(seed = "1", tries = 200)
  void writtenFileReadsBackExactly(@ForAll Written format, @ForAll long seed) throws IOException {
    List<Vec3> corners = corners(new Random(seed));
    Mesh mesh = read(format, format.bytes(corners));
    assertThat(3 * mesh.triangles()).isEqualTo(corners.size());
    for (int at = 0; at < corners.size(); at++) {
      Vec3 p = corners.get(at);
      Vec3 single = new Vec3((float) p.x(), (float) p.y(), (float) p.z());
      assertThat(mesh.corner(at / 3, at % 3)).isEqualTo(format == Written.STL_BINARY ? single : p);
    }
  }

  /** OBJ has no counts to miss, and text PLY cut within its last number still has them all. */
  @Property(seed = "2", tries = 1000)
  void cutFileIsRefused(@ForAll Written format, @ForAll long seed) {
    Assume.that(format != Written.OBJ);
    Random random = new Random(seed);
    byte[] whole = format.bytes(corners(random));
    byte[] cut = Arrays.copyOf(whole, random.nextInt(whole.length - 5));
    assertThatThrownBy(() -> read(format, cut)).isInstanceOf(InputException.class);
  }

  @Property(seed = "3", tries = 3000)
  void cutAndAlteredFileGivesAMeshOrOneLine(@ForAll Written format, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    byte[] bytes = format.bytes(corners(random));
    String likely = "\\\n\r /-#.e09";
    for (int change = random.nextInt(4); change > 0; change--) {
      int value = random.nextBoolean() ? random.nextInt() : likely.charAt(random.nextInt(11));
      bytes[random.nextInt(bytes.length)] = (byte) value;
    }
    int length = random.nextBoolean() ? bytes.length : random.nextInt(bytes.length);
    try {
      assertThat(read(format, Arrays.copyOf(bytes, length)).area()).isFinite();
    } catch (InputException refusal) {
      assertThat(refusal.getMessage()).contains(format.extension()).hasLineCount(1);
    }
  }

  @Property(seed = "4", tries = 5000)
  void decimalIsRoundedAsTheJdkRoundsIt(
      @ForAll long digits,
      @ForAll @IntRange(max = 62) int shift,
      @ForAll int fraction,
      @ForAll @IntRange(min = -30, max = 30) int exponent) {
    String text = (digits >> shift) + "." + (fraction >>> shift / 2 + 1 & 0xfffff) + "e" + exponent;
    byte[] bytes = text.getBytes(StandardCharsets.US_ASCII);
    assertThat(Decimals.parse(bytes, 0, bytes.length)).isEqualTo(Double.parseDouble(text));
  }

  /** Mutation found that JTS never finishes a ring that winds twice. */
  @Property(seed = "5", tries = 300)
  void faceThatCrossesItselfStillEnds(@ForAll long seed) {
    Random random = new Random(seed);
    List<Vec3> corners =
        Stream.generate(() -> new Vec3(random.nextInt(5), random.nextInt(5), 0))
            .limit(random.nextInt(4, 16))
            .toList();
    int[] triangles = Polygons.triangulate(corners);
    assertThat(triangles.length).isBetween(3, 3 * (corners.size() - 2));
  }

  private static List<Vec3> corners(Random random) {
    double size = Math.pow(10, random.nextInt(-6, 8));
    return Stream.generate(
            () -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()))
        .map(point -> point.times(size))
        .limit(3L * random.nextInt(1, 6))
        .toList();
  }

  private static Mesh read(Written format, byte[] bytes) throws IOException {
    Path file = Files.createTempFile("model", format.extension());
    try {
      return MeshFiles.read(Files.write(file, bytes), warning -> {}).mesh();
    } finally {
      Files.delete(file);
    }
  }
}
