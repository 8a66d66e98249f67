package gargoyle.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PackedArraysTest {

  @Property(seed = "1996", tries = 20)
  void anyBitsComeBack(@ForAll long seed, @ForAll @IntRange(max = 200_000) int count)
      throws IOException {
    int[] values = new Random(seed).ints(count).toArray();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PackedArrays.write(new DataOutputStream(bytes), values);
    int[] read =
        PackedArrays.readInts(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));

    assertThat(Arrays.mismatch(read, values)).isEqualTo(-1);
  }

  @Property(seed = "1996", tries = 10)
  void threadsWriteTheSameBytes(@ForAll long seed, @ForAll @IntRange(max = 200_000) int count)
      throws IOException {
    Random random = new Random(seed);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat();
    }
    ByteArrayOutputStream alone = new ByteArrayOutputStream();
    ByteArrayOutputStream together = new ByteArrayOutputStream();
    PackedArrays.write(new DataOutputStream(alone), values);
    try (Workers workers = Workers.backwards(3)) {
      PackedArrays.write(new DataOutputStream(together), values, workers);
    }

    assertThat(Arrays.mismatch(together.toByteArray(), alone.toByteArray())).isEqualTo(-1);
  }
}
