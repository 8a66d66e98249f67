package gargoyle.render.preview;

import gargoyle.geometry.Srgb;
import gargoyle.render.internal.Tone;
import java.util.function.DoubleUnaryOperator;

/** Puts coats and light together as pixels. */
record Developer(Sight sight, Ambient ambient, Shadows shadows, Dress dress) {

  /** The tables go by the square root of light, in steps of one over this. */
  private static final int STEPS = 2048;

  /** False colour has little shading, so a line this much darker draws the form. */
  private static final float INK = 0.42f;

  private static final int[] FILM = table(Tone::filmic);
  private static final int[] PLAIN = table(light -> Math.min(1, light));

  /** Levels of sRGB in 256ths, for light up to 16. */
  private static int[] table(DoubleUnaryOperator curve) {
    int[] table = new int[4 * STEPS];
    for (int index = 0; index < table.length; index++) {
      double root = (index + 0.5) / STEPS;
      table[index] = (int) (255 * 256 * Srgb.fromLinear(curve.applyAsDouble(root * root)));
    }
    return table;
  }

  /** Develops some rows. The coat and pixels of the subject when new may be null. */
  void develop(int top, int bottom, Coat after, int[] pixels, Coat before, int[] earlier) {
    boolean tinted = dress.tint().isPresent();
    float exposure = (float) dress.exposure();
    float[] light = new float[4];
    float[] sums = new float[6];
    for (int y = top; y < bottom; y++) {
      for (int x = 0; x < sight.width; x++) {
        int pixel = y * sight.width + x;
        int extra = sight.extra(pixel);
        int count = extra == 0 ? 1 : 1 + Sight.EXTRA;
        int creased = 0;
        for (int sample = 0; sample < count; sample++) {
          int point = sample == 0 ? pixel : extra + sample - 1;
          if (sight.triangle(point) != Sight.SKY) {
            ambient.at(sight.points, point, x, y, light);
          }
          creased += tinted && isCreased(point, x, y) ? 1 : 0;
          float sun = shadows.share(point);
          for (int channel = 0; channel < 3; channel++) {
            sums[channel] += after.radiance(point, channel, light[tinted ? 1 : channel], sun);
            if (before != null) {
              sums[3 + channel] += before.radiance(point, channel, light[channel], sun);
            }
          }
        }
        // Dither keeps the sky free of bands.
        int dither = 16 * Interleaving.rank(x, y) + 8;
        pixels[pixel] =
            tinted
                ? take(sums, 0, (1 - INK * creased / count) / count, PLAIN, 128)
                : take(sums, 0, exposure / count, FILM, dither);
        if (before != null) {
          earlier[pixel] = take(sums, 3, exposure / count, FILM, dither);
        }
      }
    }
  }

  /** Whether a corner or a step lies between a point and the next pixel across or down. */
  private boolean isCreased(int point, int x, int y) {
    int pixel = y * sight.width + x;
    return x < sight.width - 1 && breaks(point, pixel + 1)
        || y < sight.height - 1 && breaks(point, pixel + sight.width);
  }

  private boolean breaks(int point, int other) {
    Points points = sight.points;
    return (sight.weathered(point) || sight.weathered(other))
        && (points.cosine(point, points, other) < 0.75f
            || Math.abs(points.gap(point, points, other))
                > 1.5f * sight.pixelAngle * points.distance(point));
  }

  /** Packs three sums as a pixel, and clears them. */
  private static int take(float[] sums, int first, float scale, int[] table, int dither) {
    int argb = 0xff;
    for (int at = first; at < first + 3; at++) {
      int index = (int) (STEPS * (float) Math.sqrt(scale * sums[at]));
      argb = argb << 8 | table[Math.min(table.length - 1, index)] + dither >> 8;
      sums[at] = 0;
    }
    return argb;
  }
}
