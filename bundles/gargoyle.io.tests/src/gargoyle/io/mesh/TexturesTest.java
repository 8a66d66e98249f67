package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Texture;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TexturesTest {

  /** A run of three blue pixels, which goes on into the upper row, and then a red one. */
  private static final String IN_RUNS =
      "00000a 0000000000 00000000 02000200 1800 82ff0000 000000ff";

  private final List<String> warnings = new ArrayList<>();

  private static byte[] bytes(String hex) {
    return HexFormat.of().parseHex(hex.replace(" ", ""));
  }

  private Optional<Texture> decode(byte[] file) {
    return new Textures(new Sources(Path.of("a.obj"), warnings::add, () -> {})).decode("a", file);
  }

  /** In runs; from the top right, with alpha and a comment; with a palette; and in 16 bits. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        IN_RUNS,
        "010002 0000000000 00000000 02000200 2038 21 0000ff00 ff000000 ff000000 ff000000",
        "000101 0500020018 00000000 02000200 0800 ff0000 0000ff 05050506",
        "000002 0000000000 00000000 02000200 1000 1f00 1f00 1f00 007c"
      })
  void everyKindOfTgaIsBlueWithRedAtTheTopRight(String hex) {
    Texture image = decode(bytes(hex)).orElseThrow();

    assertThat(IntStream.range(0, 4).map(at -> image.pixel(at % 2, at / 2) & 0xffffff))
        .containsExactly(0xff, 0xff0000, 0xff, 0xff);
  }

  @Property(seed = "1", tries = 200)
  void cutOrAlteredTgaGivesAnImageOrAWarning(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] file = bytes(IN_RUNS);
    file[random.nextInt(file.length)] = (byte) random.nextInt();
    warnings.clear();

    Optional<Texture> image = decode(Arrays.copyOf(file, file.length - random.nextInt(2)));

    assertThat(warnings).hasSize(image.isPresent() ? 0 : 1);
  }

  @Test
  void kindThatIsNotReadIsNamed() {
    assertThat(decode("RIFF1234WEBPVP8 ".getBytes(StandardCharsets.US_ASCII))).isEmpty();
    assertThat(warnings).singleElement().asString().contains("is WebP", "PNG or JPEG");
  }
}
