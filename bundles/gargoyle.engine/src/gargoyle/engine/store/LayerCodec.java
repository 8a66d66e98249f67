package gargoyle.engine.store;

import gargoyle.api.layer.Layer;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.Workers;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * A layer in blocks that threads pack side by side.
 *
 * <p>A rounded layer keeps the upper 16 bits of each value's excess over the least one. That is
 * within 0.4 % of the excess, so faint streaks survive beside a heavy deposit, as they would not on
 * an even scale. Neighbours are alike, so it is their differences that are Huffman-coded.
 */
final class LayerCodec {

  private static final int BLOCK = 1 << 16;

  private LayerCodec() {}

  static void write(Layer layer, boolean exact, DataOutput out, Workers workers)
      throws IOException {
    float least = exact ? 0 : least(layer, workers);
    byte[][] blocks = new byte[(layer.texels() + BLOCK - 1) / BLOCK][];
    workers.ranges(
        layer.texels(),
        BLOCK,
        (start, end) -> {
          int[] codes = exact ? exact(layer, start, end) : rounded(layer, start, end, least);
          blocks[start / BLOCK] = PackedArrays.pack(codes, 0, codes.length, exact ? 4 : 2);
        });
    out.writeInt(layer.texels());
    out.writeBoolean(exact);
    out.writeFloat(least);
    for (byte[] block : blocks) {
      out.writeInt(block.length);
      out.write(block);
    }
  }

  static float[] read(DataInput in, int texels) throws IOException {
    Header header = Header.read(in, texels);
    float[] values = new float[texels];
    for (int start = 0; start < texels; start += BLOCK) {
      header.unpack(in, values, start, Math.min(BLOCK, texels - start));
    }
    return values;
  }

  /** The values of a few texels. Only the blocks that hold them are unpacked. */
  static float[] pick(DataInputStream in, int texels, int[] wanted) throws IOException {
    Header header = Header.read(in, texels);
    float[] picked = new float[wanted.length];
    float[] values = new float[Math.min(BLOCK, texels)];
    int last = IntStream.of(wanted).max().orElse(-1);
    for (int start = 0; start <= last; start += BLOCK) {
      int block = start / BLOCK;
      if (IntStream.of(wanted).noneMatch(texel -> texel / BLOCK == block)) {
        in.skipNBytes(in.readInt());
        continue;
      }
      header.unpack(in, values, 0, Math.min(BLOCK, texels - start));
      for (int i = 0; i < wanted.length; i++) {
        if (wanted[i] / BLOCK == block) {
          picked[i] = values[wanted[i] - start];
        }
      }
    }
    return picked;
  }

  private record Header(boolean exact, float least) {

    static Header read(DataInput in, int texels) throws IOException {
      if (in.readInt() != texels) {
        throw new IOException("A layer is of another surface");
      }
      return new Header(in.readBoolean(), in.readFloat());
    }

    /** Reads the next block. */
    void unpack(DataInput in, float[] values, int start, int count) throws IOException {
      byte[] planes = inflate(in, (exact ? 4 : 2) * count);
      int code = 0;
      for (int i = 0; i < count; i++) {
        int zigzag = planes[i] & 0xff | (planes[count + i] & 0xff) << 8;
        if (exact) {
          zigzag |= (planes[2 * count + i] & 0xff) << 16 | planes[3 * count + i] << 24;
        }
        code += zigzag >>> 1 ^ -(zigzag & 1);
        values[start + i] =
            exact ? Float.intBitsToFloat(code) : least + Float.intBitsToFloat(code << 16);
      }
    }
  }

  private static float least(Layer layer, Workers workers) {
    float[] ofBlock = new float[(layer.texels() + BLOCK - 1) / BLOCK];
    workers.ranges(
        layer.texels(), BLOCK, (start, end) -> ofBlock[start / BLOCK] = least(layer, start, end));
    float least = Float.MAX_VALUE;
    for (float value : ofBlock) {
      least = value < least ? value : least;
    }
    return least;
  }

  private static float least(Layer layer, int start, int end) {
    float least = Float.MAX_VALUE;
    for (int texel = start; texel < end; texel++) {
      float value = layer.get(texel);
      least = value < least ? value : least;
    }
    return least;
  }

  private static int[] exact(Layer layer, int start, int end) {
    int[] codes = new int[end - start];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = Float.floatToRawIntBits(layer.get(start + i));
    }
    return codes;
  }

  /** Fifteen bits, since the excess has no sign. The cap is the greatest finite value. */
  private static int[] rounded(Layer layer, int start, int end, float least) {
    int[] codes = new int[end - start];
    for (int i = 0; i < codes.length; i++) {
      int excess = Float.floatToRawIntBits(layer.get(start + i) - least) & Integer.MAX_VALUE;
      codes[i] = Math.min(0x7f7f, excess + 0x8000 >>> 16);
    }
    return codes;
  }

  private static byte[] inflate(DataInput in, int length) throws IOException {
    int packedLength = in.readInt();
    if (packedLength < 0 || packedLength > 2 * length + 1024) {
      throw new IOException("A block of a layer has an impossible length");
    }
    byte[] packed = new byte[packedLength];
    in.readFully(packed);
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(packed);
      // Room for one more lets it reach the end of the stream, where its checksum is.
      byte[] plain = new byte[length + 1];
      if (inflater.inflate(plain) != length || !inflater.finished()) {
        throw new IOException("A block of a layer has the wrong length");
      }
      return plain;
    } catch (DataFormatException damaged) {
      throw new IOException("A block of a layer is damaged", damaged);
    } finally {
      inflater.end();
    }
  }
}
