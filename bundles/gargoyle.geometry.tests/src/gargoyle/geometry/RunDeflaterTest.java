package gargoyle.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** zlib itself is the judge. */
class RunDeflaterTest {

  /** Returns the packed size. */
  private static int roundTrip(byte[] plain, int block) throws IOException {
    RunDeflater deflater = new RunDeflater();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (int start = 0; start < plain.length; start += block) {
      deflater.add(plain, start, Math.min(plain.length, start + block));
      if (start % 2 == 0) {
        packed.write(deflater.take());
      }
    }
    packed.write(deflater.finish());
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray()))) {
      assertThat(Arrays.mismatch(in.readAllBytes(), plain)).isEqualTo(-1);
    }
    return packed.size();
  }

  @Property(tries = 200, seed = "1")
  void noiseAndRunsInAnyBlocksInflateToThemselves(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] plain = new byte[random.nextInt(1 << random.nextInt(13))];
    int longest = 1 << random.nextInt(10);
    int values = 1 << random.nextInt(9);
    for (int at = 0; at < plain.length; ) {
      int end = Math.min(plain.length, at + 1 + random.nextInt(longest));
      Arrays.fill(plain, at, end, (byte) -random.nextInt(values));
      at = end;
    }
    roundTrip(plain, 20 + random.nextInt(4000));
  }

  @Test
  void runOfEveryLengthInflatesToItself() throws IOException {
    for (int length = 0; length < 300; length++) {
      byte[] plain = new byte[length + 9];
      plain[length] = 1;
      roundTrip(plain, plain.length);
    }
  }

  @Test
  void sizeIsNearTheEntropyEvenWhereHuffmansCodeWouldBeTooDeep() throws IOException {
    Random random = new Random(1);
    byte[] plain = new byte[1 << 18];
    // Value n has a chance of 2^-(n + 1), which is 2 bits on average.
    for (int at = 0; at < plain.length; at++) {
      plain[at] = (byte) Long.numberOfTrailingZeros(random.nextLong());
    }
    assertThat(roundTrip(plain, plain.length)).isLessThan((int) (1.02 * plain.length / 4));
    random.nextBytes(plain);
    assertThat(roundTrip(plain, 1 << 16)).isLessThan((int) (1.01 * plain.length));
    assertThat(roundTrip(new byte[plain.length], 1 << 16)).isLessThan(plain.length / 100);
  }
}
