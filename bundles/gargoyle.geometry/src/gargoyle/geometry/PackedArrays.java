package gargoyle.geometry;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Quick, lossless storage of large arrays. A count is followed by blocks of up to 65,536 values.
 * Each holds the differences between neighbours, byte plane by byte plane, deflated.
 */
public final class PackedArrays {

  private static final int BLOCK = 1 << 16;
  private static final int MOST_BYTES = 5 * BLOCK;

  private PackedArrays() {}

  public static void write(DataOutput out, int[] values) throws IOException {
    write(out, values.length, index -> values[index]);
  }

  public static void write(DataOutput out, float[] values) throws IOException {
    write(out, values.length, index -> Float.floatToRawIntBits(values[index]));
  }

  private static void write(DataOutput out, int count, IntUnaryOperator values) throws IOException {
    out.writeInt(count);
    byte[] planes = new byte[4 * BLOCK];
    byte[] packed = new byte[MOST_BYTES];
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try {
      for (int start = 0; start < count; start += BLOCK) {
        int size = Math.min(BLOCK, count - start);
        int last = 0;
        for (int i = 0; i < size; i++) {
          int step = values.applyAsInt(start + i) - last;
          last += step;
          int folded = step << 1 ^ step >> 31;
          for (int plane = 0; plane < 4; plane++) {
            planes[plane * size + i] = (byte) (folded >> 8 * plane);
          }
        }
        deflater.reset();
        deflater.setInput(planes, 0, 4 * size);
        deflater.finish();
        int length = deflater.deflate(packed);
        out.writeInt(length);
        out.write(packed, 0, length);
      }
    } finally {
      deflater.end();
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
      int last = 0;
      for (int i = 0; i < size; i++) {
        int folded = 0;
        for (int plane = 0; plane < 4; plane++) {
          folded |= (planes[plane * size + i] & 0xff) << 8 * plane;
        }
        last += folded >>> 1 ^ -(folded & 1);
        values[start + i] = last;
      }
    }
    return values;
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
