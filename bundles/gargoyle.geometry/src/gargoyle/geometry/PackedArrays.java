package gargoyle.geometry;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Quick, lossless storage of large arrays. A count is followed by blocks of up to 65,536 values.
 * Each holds the differences between neighbours, byte plane by byte plane, deflated.
 */
public final class PackedArrays {

  private static final int BLOCK = 1 << 16;
  private static final int MOST_BYTES = 5 * BLOCK;

  /** The planes of a shorter block are not worth a code each. */
  private static final int SHORT = 1024;

  private PackedArrays() {}

  /** Packs the values from {@code start}, up to but not including {@code end}. */
  private interface Packer {
    byte[] pack(int start, int end);
  }

  public static void write(DataOutput out, int[] values) throws IOException {
    try (Workers alone = new Workers(1)) {
      write(out, values, alone);
    }
  }

  public static void write(DataOutput out, float[] values) throws IOException {
    try (Workers alone = new Workers(1)) {
      write(out, values, alone);
    }
  }

  /** Writes the same bytes, packed on several threads. */
  public static void write(DataOutput out, int[] values, Workers workers) throws IOException {
    write(
        out,
        values.length,
        workers,
        (start, end) -> pack(values, start, end - start, Integer.BYTES));
  }

  /** Writes the same bytes, packed on several threads. */
  public static void write(DataOutput out, float[] values, Workers workers) throws IOException {
    write(
        out,
        values.length,
        workers,
        (start, end) -> pack(bits(values, start, end), 0, end - start, Integer.BYTES));
  }

  private static void write(DataOutput out, int count, Workers workers, Packer packer)
      throws IOException {
    byte[][] blocks = new byte[(int) ((count + BLOCK - 1L) / BLOCK)][];
    workers.ranges(count, BLOCK, (start, end) -> blocks[start / BLOCK] = packer.pack(start, end));
    out.writeInt(count);
    for (byte[] block : blocks) {
      out.writeInt(block.length);
      out.write(block);
    }
  }

  private static int[] bits(float[] values, int start, int end) {
    int[] bits = new int[end - start];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = Float.floatToRawIntBits(values[start + i]);
    }
    return bits;
  }

  /**
   * One block, without its length.
   *
   * @param planes how many of the low bytes of each difference are kept
   */
  @Internal
  public static byte[] pack(int[] values, int start, int size, int planes) {
    int[] steps = new int[size];
    int used = fold(values, start, steps);
    byte[] bytes = new byte[planes * size];
    for (int plane = 0; plane < planes && used >>> 8 * plane != 0; plane++) {
      split(steps, 8 * plane, bytes, plane * size);
    }
    RunDeflater deflater = new RunDeflater();
    int piece = size < SHORT ? bytes.length : size;
    for (int at = 0; at < bytes.length; at += piece) {
      deflater.add(bytes, at, at + piece);
    }
    return deflater.finish();
  }

  /**
   * Finds the differences, with their signs in the lowest bit, and returns every bit that is set.
   */
  private static int fold(int[] values, int start, int[] steps) {
    int last = 0;
    int used = 0;
    for (int i = 0; i < steps.length; i++) {
      int value = values[start + i];
      int folded = value - last << 1 ^ value - last >> 31;
      steps[i] = folded;
      used |= folded;
      last = value;
    }
    return used;
  }

  private static void split(int[] steps, int shift, byte[] bytes, int start) {
    for (int i = 0; i < steps.length; i++) {
      bytes[start + i] = (byte) (steps[i] >> shift);
    }
  }

  public static int[] readInts(DataInput in) throws IOException {
    int count = in.readInt();
    if (count < 0 || 4L * count > Runtime.getRuntime().maxMemory()) {
      throw new IOException("An array claims " + count + " values");
    }
    int[] values = new int[count];
    byte[] planes = new byte[4 * BLOCK];
    for (int start = 0; start < count; start += BLOCK) {
      int size = Math.min(BLOCK, count - start);
      inflate(in, planes, 4 * size);
      join(planes, values, start, size);
    }
    return values;
  }

  private static void join(byte[] planes, int[] values, int start, int size) {
    int last = 0;
    for (int i = 0; i < size; i++) {
      int folded =
          planes[i] & 0xff
              | (planes[size + i] & 0xff) << 8
              | (planes[2 * size + i] & 0xff) << 16
              | planes[3 * size + i] << 24;
      last += folded >>> 1 ^ -(folded & 1);
      values[start + i] = last;
    }
  }

  public static float[] readFloats(DataInput in) throws IOException {
    int[] bits = readInts(in);
    float[] values = new float[bits.length];
    for (int i = 0; i < bits.length; i++) {
      values[i] = Float.intBitsToFloat(bits[i]);
    }
    return values;
  }

  private static void inflate(DataInput in, byte[] planes, int expected) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MOST_BYTES) {
      throw new IOException("A block claims " + length + " bytes");
    }
    byte[] packed = new byte[length];
    in.readFully(packed);
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(packed);
      if (inflater.inflate(planes) != expected || !inflater.finished()) {
        throw new IOException("A block has the wrong length");
      }
    } catch (DataFormatException damaged) {
      throw new IOException("A block is damaged", damaged);
    } finally {
      inflater.end();
    }
  }
}
