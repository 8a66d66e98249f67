package gargoyle.io.mesh;

import gargoyle.geometry.Texture;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/**
 * A Truevision TGA image, which ImageIO does not read: colour, grey or with a palette, plain or in
 * runs. Transparency is dropped. Damage gives an unchecked exception.
 */
final class Targa {

  private static final int HEADER_BYTES = 18;
  private static final int MAPPED = 1;
  private static final int GREY = 3;
  private static final int IN_RUNS = 8;
  private static final int LONGEST_RUN = 128;
  private static final int FROM_THE_RIGHT = 16;
  private static final int FROM_THE_TOP = 32;
  private static final Set<Integer> TYPES = Set.of(1, 2, 3, 9, 10, 11);
  private static final Set<Integer> DEPTHS = Set.of(8, 15, 16, 24, 32);

  private final ByteBuffer in;

  Targa(byte[] file) {
    in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The format has no signature, so this goes by whether the header makes sense. */
  boolean isPlausible() {
    return in.limit() >= HEADER_BYTES
        && byteAt(1) <= 1
        && TYPES.contains(byteAt(2))
        && DEPTHS.contains(byteAt(16))
        && width() > 0
        && height() > 0;
  }

  int width() {
    return in.getChar(12);
  }

  int height() {
    return in.getChar(14);
  }

  /** Keeps one row and one column in every {@code step}. */
  Texture decode(int step) {
    int width = width();
    int height = height();
    boolean inRuns = (byteAt(2) & IN_RUNS) != 0;
    int[] palette = palette();
    if ((long) width * height > (long) in.remaining() * (inRuns ? LONGEST_RUN : 1)) {
      throw new BufferUnderflowException();
    }
    int columns = (width + step - 1) / step;
    int rows = (height + step - 1) / step;
    int[] pixels = new int[columns * rows];
    int left = inRuns ? 0 : Integer.MAX_VALUE;
    boolean repeats = false;
    int pixel = 0;
    for (int line = 0; line < height; line++) {
      int y = (byteAt(17) & FROM_THE_TOP) == 0 ? height - 1 - line : line;
      for (int place = 0; place < width; place++, left--) {
        if (left == 0) {
          byte packet = in.get();
          repeats = packet < 0;
          left = (packet & LONGEST_RUN - 1) + 1;
          pixel = pixel(palette);
        } else if (!repeats) {
          pixel = pixel(palette);
        }
        int x = (byteAt(17) & FROM_THE_RIGHT) == 0 ? place : width - 1 - place;
        if (x % step == 0 && y % step == 0) {
          pixels[y / step * columns + x / step] = 0xff000000 | pixel;
        }
      }
    }
    return new Texture(columns, rows, pixels);
  }

  /** It follows a comment, may start at any index, and is there even when it is not used. */
  private int[] palette() {
    in.position(HEADER_BYTES + byteAt(0));
    int[] palette = new int[byteAt(1) == 0 ? 0 : in.getChar(3) + in.getChar(5)];
    for (int index = in.getChar(3); index < palette.length; index++) {
      palette[index] = colour(byteAt(7));
    }
    return palette;
  }

  private int pixel(int[] palette) {
    return switch (byteAt(2) & ~IN_RUNS) {
      case MAPPED -> palette[value(byteAt(16))];
      case GREY -> 0x010101 * (value(byteAt(16)) & 255);
      default -> colour(byteAt(16));
    };
  }

  /** Up to 16 bits hold five for each of red, green and blue. */
  private int colour(int bits) {
    int value = value(bits);
    if (bits > Short.SIZE) {
      return value;
    }
    int rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
      rgb |= (value >> 5 * channel & 31) * 255 / 31 << 8 * channel;
    }
    return rgb;
  }

  private int value(int bits) {
    int value = 0;
    for (int shift = 0; shift < bits; shift += Byte.SIZE) {
      value |= Byte.toUnsignedInt(in.get()) << shift;
    }
    return value;
  }

  private int byteAt(int index) {
    return Byte.toUnsignedInt(in.get(index));
  }
}
