package gargoyle.io.export;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Streams a PNG row by row. ImageIO needs the whole image in memory and offers no choice of deflate
 * strategy, which makes it several times slower on noisy maps.
 *
 * @param strategy one of {@link Deflater}'s
 */
record PngEncoder(int width, int height, int strategy) {

  private static final long SIGNATURE = 0x89504e470d0a1a0aL;
  private static final int CHUNK_BYTES = 1 << 16;

  /** The filter that stores each byte as its difference from the one above. */
  private static final byte UP = 2;

  /** A layout of pixels. A pixel's bytes are the low ones of an int, the highest first. */
  enum Kind {
    GREY_8(0, 8, 1),
    GREY_16(0, 16, 2),
    RGB(2, 8, 3),
    RGBA(6, 8, 4);

    private final byte colourType;
    private final byte bitDepth;
    private final int bytes;

    Kind(int colourType, int bitDepth, int bytes) {
      this.colourType = (byte) colourType;
      this.bitDepth = (byte) bitDepth;
      this.bytes = bytes;
    }
  }

  /** Pixels are numbered row by row from the top left. */
  void write(Kind kind, IntUnaryOperator pixels, Path file, Runnable checkCancelled)
      throws IOException {
    Deflater deflater = new Deflater();
    deflater.setStrategy(strategy);
    try (OutputStream stream = Files.newOutputStream(file);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream))) {
      out.writeLong(SIGNATURE);
      ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
      chunk(out, "IHDR", header.put(kind.bitDepth).put(kind.colourType).position(header.limit()));
      ByteBuffer packed = ByteBuffer.allocate(CHUNK_BYTES);
      int[] above = new int[width];
      byte[] row = new byte[1 + width * kind.bytes];
      for (int y = 0; y < height; y++) {
        checkCancelled.run();
        filter(pixels, y * width, kind.bytes, above, row);
        deflater.setInput(row);
        if (y == height - 1) {
          deflater.finish();
        }
        while (y == height - 1 ? !deflater.finished() : !deflater.needsInput()) {
          deflater.deflate(packed);
          if (!packed.hasRemaining() || deflater.finished()) {
            chunk(out, "IDAT", packed);
          }
        }
      }
      chunk(out, "IEND", ByteBuffer.allocate(0));
    } finally {
      deflater.end();
    }
  }

  private void filter(IntUnaryOperator pixels, int first, int bytes, int[] above, byte[] row) {
    row[0] = UP;
    int at = 1;
    for (int x = 0; x < width; x++) {
      int pixel = pixels.applyAsInt(first + x);
      for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) {
        row[at++] = (byte) ((pixel >> shift) - (above[x] >> shift));
      }
      above[x] = pixel;
    }
  }

  /** Writes what a buffer holds before its position, and empties it. */
  private static void chunk(DataOutputStream out, String type, ByteBuffer data) throws IOException {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    CRC32 check = new CRC32();
    check.update(name);
    check.update(data.array(), 0, data.position());
    out.writeInt(data.position());
    out.write(name);
    out.write(data.array(), 0, data.position());
    out.writeInt((int) check.getValue());
    data.clear();
  }
}
