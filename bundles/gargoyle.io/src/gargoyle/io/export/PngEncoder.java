package gargoyle.io.export;

import gargoyle.geometry.RunDeflater;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/**
 * Streams a PNG row by row. ImageIO needs the whole image in memory, and its deflating takes many
 * times as long.
 */
record PngEncoder(int width, int height, Filter filter) {

  private static final long SIGNATURE = 0x89504e470d0a1a0aL;

  /** So many bytes of rows, or one row, share a Huffman code. */
  private static final int BAND_BYTES = 1 << 16;

  /** What each byte is stored as its difference from. */
  enum Filter {
    /** The one above. It is the quicker, and suits maps, whose streaks run down. */
    UP(2),
    /** The likeliest of three neighbours. A picture then takes a fifth less. */
    PAETH(4);

    private final byte code;

    Filter(int code) {
      this.code = (byte) code;
    }
  }

  /** The pixels of an image. */
  interface Rows {
    /** Fills in a row, counted from the top. */
    void read(int y, int[] row);
  }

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

  void write(Kind kind, Rows rows, Path file, Runnable checkCancelled) throws IOException {
    try (OutputStream stream = Files.newOutputStream(file);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream))) {
      out.writeLong(SIGNATURE);
      ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
      chunk(out, "IHDR", header.put(kind.bitDepth).put(kind.colourType).array());
      RunDeflater deflater = new RunDeflater();
      int[] above = new int[width];
      int[] row = new int[width];
      int length = 1 + width * kind.bytes;
      byte[] band = new byte[length * Math.max(1, BAND_BYTES / length)];
      int filled = 0;
      for (int y = 0; y < height; y++) {
        checkCancelled.run();
        rows.read(y, row);
        subtract(row, above, kind.bytes, band, filled);
        System.arraycopy(row, 0, above, 0, width);
        filled += length;
        if (filled == band.length || y == height - 1) {
          deflater.add(band, 0, filled);
          chunk(out, "IDAT", y == height - 1 ? deflater.finish() : deflater.take());
          filled = 0;
        }
      }
      chunk(out, "IEND", new byte[0]);
    }
  }

  private void subtract(int[] row, int[] above, int bytes, byte[] band, int start) {
    band[start] = filter.code;
    for (int index = 0; index < bytes; index++) {
      int shift = 8 * (bytes - 1 - index);
      if (filter == Filter.UP) {
        up(row, above, shift, band, start + 1 + index, bytes);
      } else {
        paeth(row, above, shift, band, start + 1 + index, bytes);
      }
    }
  }

  private static void up(int[] row, int[] above, int shift, byte[] band, int start, int stride) {
    for (int x = 0; x < row.length; x++) {
      band[start + stride * x] = (byte) ((row[x] >> shift) - (above[x] >> shift));
    }
  }

  private static void paeth(int[] row, int[] above, int shift, byte[] band, int start, int stride) {
    int left = 0;
    int corner = 0;
    for (int x = 0; x < row.length; x++) {
      int own = row[x] >> shift & 255;
      int up = above[x] >> shift & 255;
      // The least of these has the smallest error, and then comes first in the standard's order.
      int byLeft = Math.abs(up - corner) << 10 | left;
      int byUp = Math.abs(left - corner) << 10 | 1 << 8 | up;
      int byCorner = Math.abs(left + up - 2 * corner) << 10 | 2 << 8 | corner;
      band[start + stride * x] = (byte) (own - Math.min(byLeft, Math.min(byUp, byCorner)));
      left = own;
      corner = up;
    }
  }

  private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    CRC32 check = new CRC32();
    check.update(name);
    check.update(data);
    out.writeInt(data.length);
    out.write(name);
    out.write(data);
    out.writeInt((int) check.getValue());
  }
}
