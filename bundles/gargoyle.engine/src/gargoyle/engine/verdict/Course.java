package gargoyle.engine.verdict;

import gargoyle.api.layer.Layer;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One layer in one region through the years, at the region's sample of texels. */
final class Course {

  /** The worst hundredth of a region is so many of its sample. */
  static final int WORST = Region.SAMPLES / 100;

  private final Region region;
  private final double limit;
  private final float[] last;
  private final float[] peaks;

  /** The year in which each first reached the limit, or infinity. */
  private final float[] reached;

  private final List<Double> history = new ArrayList<>();

  /** For a limit that may be infinite. */
  Course(Region region, double limit) {
    this.region = region;
    this.limit = limit;
    last = new float[region.texels().length];
    peaks = new float[last.length];
    reached = new float[last.length];
    Arrays.fill(peaks, Float.NEGATIVE_INFINITY);
    Arrays.fill(reached, Float.POSITIVE_INFINITY);
  }

  /** Reads the layer in a year. It is taken to have changed evenly since the one before. */
  void take(Layer layer, double before, double year) {
    float[] highest = new float[WORST];
    Arrays.fill(highest, Float.NEGATIVE_INFINITY);
    for (int index = 0; index < last.length; index++) {
      float value = layer.get(region.texels()[index]);
      if (value >= limit && peaks[index] < limit) {
        reached[index] =
            (float) (before + (year - before) * (limit - last[index]) / (value - last[index]));
      }
      peaks[index] = Math.max(peaks[index], value);
      last[index] = value;
      for (int left = region.weights()[index]; left > 0 && highest[0] < value; left--) {
        int slot = 1;
        for (; slot < WORST && highest[slot] < value; slot++) {
          highest[slot - 1] = highest[slot];
        }
        highest[slot - 1] = value;
      }
    }
    history.add((double) highest[0]);
  }

  void save(DataOutput out) throws IOException {
    for (float[] values : List.of(last, peaks, reached)) {
      for (float value : values) {
        out.writeFloat(value);
      }
    }
    out.writeInt(history.size());
    for (double value : history) {
      out.writeDouble(value);
    }
  }

  void restore(DataInput in) throws IOException {
    for (float[] values : List.of(last, peaks, reached)) {
      for (int index = 0; index < values.length; index++) {
        values[index] = in.readFloat();
      }
    }
    for (int left = in.readInt(); left > 0; left--) {
      history.add(in.readDouble());
    }
  }

  Region region() {
    return region;
  }

  /** The greatest value that one of the sample has had. */
  float peak(int index) {
    return peaks[index];
  }

  /** The value that so many of the sample have reached. */
  double reachedBy(int count) {
    return sorted(peaks)[Region.SAMPLES - count];
  }

  /** The years until the worst hundredth had reached the limit, or infinity. */
  double years() {
    return sorted(reached)[WORST - 1];
  }

  private float[] sorted(float[] values) {
    float[] shares = new float[Region.SAMPLES];
    int filled = 0;
    for (int index = 0; index < values.length; index++) {
      Arrays.fill(shares, filled, filled + region.weights()[index], values[index]);
      filled += region.weights()[index];
    }
    Arrays.sort(shares, 0, filled);
    return shares;
  }

  /** The m² that have reached a value. */
  double areaFrom(double value) {
    int shares = 0;
    for (int index = 0; index < peaks.length; index++) {
      shares += peaks[index] >= value ? region.weights()[index] : 0;
    }
    return region.area() * ((double) shares / Region.SAMPLES);
  }

  /** So many texels of the sample: those first to reach the limit, and then the highest. */
  int[] worst(int count) {
    int[] worst = new int[count];
    int found = 0;
    for (int index = 0; index < peaks.length; index++) {
      for (int left = region.weights()[index]; left > 0; left--) {
        int slot = found;
        while (slot > 0 && isWorse(index, worst[slot - 1])) {
          slot--;
        }
        if (slot < count) {
          found = Math.min(count, found + 1);
          System.arraycopy(worst, slot, worst, slot + 1, found - 1 - slot);
          worst[slot] = index;
        }
      }
    }
    return Arrays.stream(worst, 0, found).map(index -> region.texels()[index]).toArray();
  }

  private boolean isWorse(int index, int other) {
    int sooner = Float.compare(reached[index], reached[other]);
    return sooner < 0 || sooner == 0 && Float.compare(peaks[index], peaks[other]) > 0;
  }

  /** The value of the worst hundredth in each year. */
  List<Double> history() {
    return List.copyOf(history);
  }
}
