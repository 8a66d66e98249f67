package gargoyle.engine.store;

import gargoyle.api.layer.Layer;
import gargoyle.geometry.Workers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Deflater;
import java.util.zip.InflaterInputStream;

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
    float least = exact ? 0 : least(layer);
    int bytes = exact ? 4 : 2;
    byte[][] blocks = new byte[(layer.texels() + BLOCK - 1) / BLOCK][];
    workers.ranges(
        layer.texels(),
        BLOCK,
        (start, end) -> {
          int count = end - start;
          byte[] planes = new byte[bytes * count];
          int last = 0;
          for (int i = 0; i < count; i++) {
            float value = layer.get(start + i);
            int code = exact ? Float.floatToRawIntBits(value) : rounded(value - least);
            int zigzag = (code - last) << 1 ^ (code - last) >> 31;
            last = code;
            for (int plane = 0; plane < bytes; plane++) {
              planes[plane * count + i] = (byte) (zigzag >>> 8 * plane);
            }
          }
          blocks[start / BLOCK] = deflate(planes);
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
    if (in.readInt() != texels) {
      throw new IOException("A layer is of another surface");
    }
    boolean exact = in.readBoolean();
    float least = in.readFloat();
    int bytes = exact ? 4 : 2;
    float[] values = new float[texels];
    for (int start = 0; start < texels; start += BLOCK) {
      int count = Math.min(BLOCK, texels - start);
      byte[] planes = inflate(in, bytes * count);
      int code = 0;
      for (int i = 0; i < count; i++) {
        int zigzag = 0;
        for (int plane = 0; plane < bytes; plane++) {
          zigzag |= (planes[plane * count + i] & 0xff) << 8 * plane;
        }
        code += zigzag >>> 1 ^ -(zigzag & 1);
        values[start + i] =
            exact ? Float.intBitsToFloat(code) : least + Float.intBitsToFloat(code << 16);
      }
    }
    return values;
  }

  private static float least(Layer layer) {
    float least = Float.MAX_VALUE;
    for (int texel = 0; texel < layer.texels(); texel++) {
      float value = layer.get(texel);
      least = value < least ? value : least;
    }
    return least;
  }

  /** Fifteen bits, since the excess has no sign. The cap is the greatest finite value. */
  private static int rounded(float excess) {
    return Math.min(0x7f7f, (Float.floatToRawIntBits(Math.abs(excess)) + 0x8000) >>> 16);
  }

  private static byte[] deflate(byte[] plain) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try {
      deflater.setStrategy(Deflater.HUFFMAN_ONLY);
      deflater.setInput(plain);
      deflater.finish();
      ByteArrayOutputStream packed = new ByteArrayOutputStream(plain.length / 2);
      byte[] buffer = new byte[BLOCK];
      while (!deflater.finished()) {
        packed.write(buffer, 0, deflater.deflate(buffer));
      }
      return packed.toByteArray();
    } finally {
      deflater.end();
    }
  }

  private static byte[] inflate(DataInput in, int length) throws IOException {
    int packedLength = in.readInt();
    if (packedLength < 0 || packedLength > 2 * length + 1024) {
      throw new IOException("A block of a layer has an impossible length");
    }
    byte[] packed = new byte[packedLength];
    in.readFully(packed);
    try (InputStream stream = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      // Asking for one more reaches the end of the stream, where its checksum is.
      byte[] plain = stream.readNBytes(length + 1);
      if (plain.length != length) {
        throw new IOException("A block of a layer has the wrong length");
      }
      return plain;
    }
  }
}
