package gargoyle.engine.store;

import gargoyle.api.layer.Layer;
import gargoyle.geometry.Workers;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** Layers bit for bit, for checkpoints and the cache, which spend room and not time on packing. */
public final class RawLayers {

  /** The digest of a layer that is zero throughout. */
  static final long ZEROS = 0;

  private static final int BLOCK = 1 << 16;

  private RawLayers() {}

  /** Tells a layer's contents from others: a sum of SplitMix64 hashes of each place and value. */
  static long digest(Layer layer, Workers workers) {
    AtomicLong whole = new AtomicLong();
    workers.ranges(
        layer.texels(),
        BLOCK,
        (start, end) -> {
          long sum = 0;
          for (int texel = start; texel < end; texel++) {
            int bits = Float.floatToRawIntBits(layer.get(texel));
            if (bits != 0) {
              long z = (long) texel << 32 | Integer.toUnsignedLong(bits);
              z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
              z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
              sum += z ^ z >>> 31;
            }
          }
          whole.addAndGet(sum);
        });
    return whole.get();
  }

  static void write(Layer layer, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      write(layer, out);
    }
  }

  public static void write(Layer layer, OutputStream out) throws IOException {
    ByteBuffer buffer = block();
    for (int start = 0; start < layer.texels(); start += BLOCK) {
      int count = Math.min(BLOCK, layer.texels() - start);
      for (int i = 0; i < count; i++) {
        buffer.putFloat(Float.BYTES * i, layer.get(start + i));
      }
      out.write(buffer.array(), 0, Float.BYTES * count);
    }
  }

  static float[] read(Path file) throws IOException {
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
      return read(in, (int) (Files.size(file) / Float.BYTES));
    }
  }

  public static float[] read(DataInput in, int texels) throws IOException {
    float[] values = new float[texels];
    ByteBuffer buffer = block();
    for (int start = 0; start < texels; start += BLOCK) {
      int count = Math.min(BLOCK, texels - start);
      in.readFully(buffer.array(), 0, Float.BYTES * count);
      buffer.asFloatBuffer().get(values, start, count);
    }
    return values;
  }

  private static ByteBuffer block() {
    return ByteBuffer.allocate(Float.BYTES * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
  }
}
