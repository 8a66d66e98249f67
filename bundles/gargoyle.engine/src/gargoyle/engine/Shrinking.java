package gargoyle.engine;

import gargoyle.api.render.Picture;
import gargoyle.geometry.Workers;

/** Makes a picture smaller with Lanczos's filter, which keeps it sharp and free of moiré. */
final class Shrinking {

  private static final int CHANNELS = 4;
  private static final int GRAIN = 16;
  private static final int LOBES = 3;

  /** The pixels of the larger picture that make one of the smaller, along one axis. */
  private record Taps(int first, float[] weights) {

    static Taps of(int index, int from, int to) {
      double scale = (double) from / to;
      double middle = (index + 0.5) * scale - 0.5;
      int first = Math.max(0, (int) Math.ceil(middle - LOBES * scale));
      float[] weights = new float[Math.min(from - 1, (int) (middle + LOBES * scale)) - first + 1];
      float sum = 0;
      for (int tap = 0; tap < weights.length; tap++) {
        double angle = Math.PI * (first + tap - middle) / scale;
        weights[tap] = (float) (sinc(angle) * sinc(angle / LOBES));
        sum += weights[tap];
      }
      for (int tap = 0; tap < weights.length; tap++) {
        weights[tap] /= sum;
      }
      return new Taps(first, weights);
    }

    private static double sinc(double angle) {
      return angle == 0 ? 1 : StrictMath.sin(angle) / angle;
    }
  }

  private Shrinking() {}

  /** With so many pixels on its longer side, unless it has no more than that already. */
  static Picture to(int longSide, Picture picture, Workers workers) {
    double scale = (double) longSide / Math.max(picture.width(), picture.height());
    if (scale >= 1) {
      return picture;
    }
    Picture small =
        new Picture(
            (int) Math.ceil(picture.width() * scale - 1e-6),
            (int) Math.ceil(picture.height() * scale - 1e-6));
    Taps[] across = new Taps[small.width()];
    for (int x = 0; x < across.length; x++) {
      across[x] = Taps.of(x, picture.width(), small.width());
    }
    workers.ranges(
        small.height(),
        GRAIN,
        (top, bottom) -> {
          for (int y = top; y < bottom; y++) {
            float[] row = row(picture, Taps.of(y, picture.height(), small.height()));
            for (int x = 0; x < across.length; x++) {
              small.set(x, y, pixel(row, across[x]));
            }
          }
        });
    return small;
  }

  /** Colours are weighted by their opacity, so that what is transparent leaves no fringe. */
  private static float[] row(Picture picture, Taps down) {
    float[] row = new float[CHANNELS * picture.width()];
    for (int tap = 0; tap < down.weights().length; tap++) {
      for (int x = 0; x < picture.width(); x++) {
        int argb = picture.pixel(x, down.first() + tap);
        float weight = down.weights()[tap] * (argb >>> 24);
        row[CHANNELS * x] += weight;
        row[CHANNELS * x + 1] += weight * (argb >> 16 & 255);
        row[CHANNELS * x + 2] += weight * (argb >> 8 & 255);
        row[CHANNELS * x + 3] += weight * (argb & 255);
      }
    }
    return row;
  }

  private static int pixel(float[] row, Taps across) {
    float alpha = sum(row, across, 0);
    int argb = level(alpha);
    for (int channel = 1; channel < CHANNELS; channel++) {
      argb = argb << 8 | (alpha > 0 ? level(sum(row, across, channel) / alpha) : 0);
    }
    return argb;
  }

  private static float sum(float[] row, Taps across, int channel) {
    float sum = 0;
    for (int tap = 0; tap < across.weights().length; tap++) {
      sum += across.weights()[tap] * row[CHANNELS * (across.first() + tap) + channel];
    }
    return sum;
  }

  private static int level(float value) {
    return Math.max(0, Math.min(255, (int) (value + 0.5f)));
  }
}
