package gargoyle.render.internal;

import java.util.Arrays;

/**
 * Picks values by their rank. It counts them into bins, and sorts only the bin that is asked for.
 */
public final class Ranking {

  private final float[] values;
  private final int[] counts = new int[1 << 16];

  /** Of at least one value, none of them NaN. */
  public Ranking(float[] values) {
    this.values = values;
    for (float value : values) {
      counts[bin(value)]++;
    }
  }

  /** The value that stands a share of the way from the least to the greatest. */
  public float at(double share) {
    int rank = (int) (share * (values.length - 1));
    int bin = 0;
    while (rank >= counts[bin]) {
      rank -= counts[bin++];
    }
    float[] alike = new float[counts[bin]];
    int found = 0;
    for (float value : values) {
      if (bin(value) == bin) {
        alike[found++] = value;
      }
    }
    Arrays.sort(alike);
    return alike[rank];
  }

  /** The upper bits of a float, turned so that they rise with it. */
  private static int bin(float value) {
    int bits = Float.floatToRawIntBits(value);
    return (bits ^ (bits >> 31 | Integer.MIN_VALUE)) >>> 16;
  }
}
