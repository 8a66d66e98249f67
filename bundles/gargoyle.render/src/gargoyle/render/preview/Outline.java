package gargoyle.render.preview;

import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;

/** Marks a selection in a picture: a blue line around it, a pale one within that, and a tint. */
final class Outline {

  private static final int BLUE = 0x0a7cff;
  private static final int WHITE = 0xffffff;

  /** In 256ths. */
  private static final int TINT = 26;

  private static final int FULL = 255;

  private final int width;
  private final int height;

  /** How much of each pixel is selected, and the most and the least of that nearby. */
  private final byte[] cover;

  private final byte[] most;
  private final byte[] least;
  private final boolean lined;

  /**
   * Finds the selection.
   *
   * @param edged whether the sight's extra points have been cast
   * @param weight half the width of the line, in pixels; 0 for the thinnest that can be drawn
   */
  Outline(Sight sight, Selection selection, boolean edged, int weight, Workers workers) {
    width = sight.width;
    height = sight.height;
    cover = new byte[width * height];
    workers.ranges(
        cover.length,
        8192,
        (start, end) -> {
          Ray ray = new Ray();
          for (int pixel = start; pixel < end; pixel++) {
            int extra = edged ? sight.extra(pixel) : 0;
            int held = selection.holds(sight, pixel, ray) ? FULL : 0;
            for (int more = 0; extra != 0 && more < Sight.EXTRA; more++) {
              held += selection.holds(sight, extra + more, ray) ? FULL : 0;
            }
            cover[pixel] = (byte) (extra == 0 ? held : held / (1 + Sight.EXTRA));
          }
        });
    lined = weight > 0;
    byte[] grown = cover;
    byte[] shrunk = cover;
    for (int round = 0; round < Math.max(1, weight); round++) {
      grown = spread(grown, true, workers);
      shrunk = spread(shrunk, false, workers);
    }
    most = lined ? spread(grown, true, workers) : grown;
    least = shrunk;
  }

  /** The most or the least of each pixel and its four neighbours. */
  private byte[] spread(byte[] from, boolean grow, Workers workers) {
    byte[] to = new byte[from.length];
    int flip = grow ? 0 : FULL;
    workers.ranges(
        height,
        32,
        (top, bottom) -> {
          for (int y = top; y < bottom; y++) {
            int row = y * width;
            int above = y > 0 ? row - width : row;
            int below = y < height - 1 ? row + width : row;
            for (int x = 0; x < width; x++) {
              int left = Math.max(0, x - 1);
              int right = Math.min(width - 1, x + 1);
              int best = Math.max(from[row + left] & FULL ^ flip, from[row + right] & FULL ^ flip);
              best = Math.max(best, from[row + x] & FULL ^ flip);
              best = Math.max(best, from[above + x] & FULL ^ flip);
              best = Math.max(best, from[below + x] & FULL ^ flip);
              to[row + x] = (byte) (best ^ flip);
            }
          }
        });
    return to;
  }

  /** A copy of a picture with the marks. A tint would falsify false colour, so that gets none. */
  int[] mark(int[] pixels, boolean tinted, Workers workers) {
    int[] marked = pixels.clone();
    workers.forEach(
        pixels.length,
        pixel -> {
          int near = most[pixel] & FULL;
          if (near > 0) {
            int own = cover[pixel] & FULL;
            int colour = blend(pixels[pixel], BLUE, tinted ? own * TINT >> 8 : 0);
            colour = blend(colour, WHITE, lined ? (own - (least[pixel] & FULL)) * 2 / 3 : 0);
            marked[pixel] = blend(colour, BLUE, near - own);
          }
        });
    return marked;
  }

  private static int blend(int under, int over, int share) {
    int part = share + (share >> 7);
    int redBlue = (under & 0xff00ff) * (256 - part) + (over & 0xff00ff) * part >>> 8 & 0xff00ff;
    int green = (under & 0xff00) * (256 - part) + (over & 0xff00) * part >>> 8 & 0xff00;
    return 0xff000000 | redBlue | green;
  }
}
