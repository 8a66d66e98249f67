package gargoyle.climate.sky;

import gargoyle.api.weather.Weather;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Series of a year's hours, in which NaN is a missing value. The year is a ring. */
public final class Hours {

  private Hours() {}

  public static float[] of(IntToDoubleFunction value) {
    float[] series = new float[Weather.HOURS];
    for (int hour = 0; hour < series.length; hour++) {
      series[hour] = (float) value.applyAsDouble(hour);
    }
    return series;
  }

  /** The value in an hour that may lie before the year's start or after its end. */
  public static float at(float[] series, int hour) {
    return series[wrap(hour)];
  }

  public static int wrap(int hour) {
    return Math.floorMod(hour, Weather.HOURS);
  }

  public static int count(IntPredicate test) {
    return (int) IntStream.range(0, Weather.HOURS).filter(test).count();
  }

  public static int missing(float[] series) {
    return count(hour -> Float.isNaN(series[hour]));
  }

  public static double sum(float[] series) {
    return sum(series, 0, series.length);
  }

  /** The total from one hour up to another, in which a missing hour counts for nothing. */
  public static double sum(float[] series, int from, int to) {
    double sum = 0;
    for (int hour = from; hour < to; hour++) {
      sum += Float.isNaN(series[hour]) ? 0 : series[hour];
    }
    return sum;
  }

  /** The mean of each hour and of so many on either side. */
  public static float[] smoothed(float[] series, int reach) {
    float[] ring = new float[Weather.HOURS + 2 * reach];
    for (int index = 0; index < ring.length; index++) {
      ring[index] = at(series, index - reach);
    }
    return of(
        hour -> {
          double sum = 0;
          for (int index = hour; index <= hour + 2 * reach; index++) {
            sum += ring[index];
          }
          return sum / (2 * reach + 1);
        });
  }

  /** A count for a message, as "1 hour" or "8,041 hours". */
  public static String words(int count) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "hour" : "hours");
  }
}
