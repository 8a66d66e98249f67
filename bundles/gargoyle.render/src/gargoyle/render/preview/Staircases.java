package gargoyle.render.preview;

/**
 * Smooths the steps along the edges of a picture with one ray to a pixel. Each pixel on an edge is
 * blended across it, by how far along its step it lies, as in morphological antialiasing.
 */
final class Staircases {

  /** The least contrast that makes an edge, in levels of green. */
  private static final int EDGE = 14;

  /** How far the ends of a step are looked for, in pixels. */
  private static final int REACH = 8;

  private final int[] from;
  private final int width;
  private final int height;

  Staircases(int[] from, int width, int height) {
    this.from = from;
    this.width = width;
    this.height = height;
  }

  /** Writes some rows of another picture. */
  void smooth(int top, int bottom, int[] to) {
    System.arraycopy(from, top * width, to, top * width, (bottom - top) * width);
    for (int y = Math.max(1, top); y < Math.min(height - 1, bottom); y++) {
      for (int x = 1; x < width - 1; x++) {
        int pixel = y * width + x;
        int own = level(pixel);
        int sideways = Math.abs(level(pixel - 1) - own) > Math.abs(level(pixel + 1) - own) ? -1 : 1;
        int upright =
            Math.abs(level(pixel - width) - own) > Math.abs(level(pixel + width) - own)
                ? -width
                : width;
        int wide = Math.abs(level(pixel + sideways) - own);
        int tall = Math.abs(level(pixel + upright) - own);
        if (Math.max(wide, tall) >= EDGE) {
          int first = 2 * wide < tall ? 0 : share(pixel, sideways, width, y, height - 1 - y);
          int second = 2 * tall < wide ? 0 : share(pixel, upright, 1, x, width - 1 - x);
          int other = pixel + (first > second ? sideways : upright);
          to[pixel] = Pixels.blend(from[pixel], from[other], Math.max(first, second));
        }
      }
    }
  }

  /** How much of the pixel across an edge to take, out of 255: half at the end of a step. */
  private int share(int pixel, int across, int along, int roomBack, int roomOn) {
    int back = run(pixel, across, -along, Math.min(REACH, roomBack));
    int on = run(pixel, across, along, Math.min(REACH, roomOn));
    int nearer = Math.abs(back) < Math.abs(on) || back == -on && back > 0 ? back : on;
    int length = Math.abs(back) + Math.abs(on) - 1;
    if (nearer < 0) {
      return 0;
    }
    // A step of one pixel is cut by the edge at its corner, where the rule would give nothing.
    return length == 1 ? 56 : Math.max(0, 128 - 128 * (2 * nearer - 1) / length);
  }

  /** The distance to the end of a step: positive if the other side takes this row over there. */
  private int run(int pixel, int across, int along, int most) {
    int sum = level(pixel) + level(pixel + across);
    int contrast = level(pixel + across) - level(pixel);
    for (int steps = 1; steps <= most; steps++) {
      int at = pixel + steps * along;
      int change = level(at) + level(at + across) - sum;
      if (2 * Math.abs(change) > Math.abs(contrast)) {
        return change * contrast > 0 ? steps : -steps;
      }
    }
    return -most - 1;
  }

  private int level(int pixel) {
    return from[pixel] >> 8 & 0xff;
  }
}
