package gargoyle.climate.synthetic;

import gargoyle.api.weather.Weather;
import gargoyle.climate.Normals;
import gargoyle.climate.sky.Hours;
import gargoyle.climate.sky.Magnus;
import gargoyle.climate.sky.Months;
import gargoyle.climate.sky.Noise;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Temperature and humidity. The dew point follows the weather of days and not the sun, so air dries
 * in the afternoon and nears saturation before dawn. Its constants are set by eye against six
 * typical years.
 */
final class Airs {

  /** The hours by which the air lags behind the sun. */
  private static final double LAG = 3.5;

  /** The dew point's depression in rain, in K: a humidity of about 95 %. */
  private static final double IN_RAIN = 0.8;

  /** Within about so many kelvins of saturation, dew takes water out of the air. */
  private static final double DEW = 1.2;

  private static final float[] SPELLS = Hours.smoothed(Noise.of(SyntheticYear.SEED, 20, 65), 6);
  private static final float[] AIR_MASS = Noise.of(SyntheticYear.SEED, 21, 30);
  private static final float[] EDDIES = Noise.of(SyntheticYear.SEED, 22, 3);

  private final Normals normals;
  private final float[] daily;
  private final float[] slow;

  /** Makes a year's temperatures under a sun whose height is the sine of its elevation. */
  Airs(Normals normals, float[] sunHeight, float[] cloud) {
    this.normals = normals;
    daily = daily(sunHeight, cloud);
    List<Double> months = normals.temperature();
    double deviation =
        Math.min(5, 0.6 + 0.13 * (Collections.max(months) - Collections.min(months)));
    // Winter's spells are about twice as strong as summer's.
    double coldest = Collections.min(months);
    double span = Math.max(1, Collections.max(months) - coldest);
    double[] means = months.stream().mapToDouble(Double::doubleValue).toArray();
    float[] summer = Hours.of(hour -> (between(means, hour) - coldest) / span);
    slow = Hours.of(hour -> deviation * (1.25 - 0.75 * summer[hour]) * SPELLS[hour]);
    // Each pass adds a smooth curve through what the months still lack.
    for (int pass = 0; pass < 12; pass++) {
      double[] lack =
          IntStream.range(0, Months.COUNT)
              .mapToDouble(m -> months.get(m) - Months.mean(slow, m) - Months.mean(daily, m))
              .toArray();
      for (int hour = 0; hour < Weather.HOURS; hour++) {
        slow[hour] += (float) between(lack, hour);
      }
    }
  }

  /** A straight line from the middle of one month to that of the next. */
  private static double between(double[] months, int hour) {
    double place = (hour + 0.5) * Months.COUNT / Weather.HOURS + Months.COUNT - 0.5;
    int month = (int) place;
    double before = months[month % Months.COUNT];
    return before + (months[(month + 1) % Months.COUNT] - before) * (place - month);
  }

  /** Each hour's warmth above its day's mean, in K. */
  float[] daily() {
    return daily;
  }

  float[] temperature() {
    return Hours.of(hour -> slow[hour] + daily[hour]);
  }

  /** With each month's mean. Stormy days are moist, and rain all but saturates the air. */
  float[] humidity(float[] rain, float[] storminess) {
    float[] storms = Hours.smoothed(storminess, 6);
    float[] dryness = Hours.of(hour -> Math.exp(-0.36 * storms[hour] + 0.28 * AIR_MASS[hour]));
    float[] wetness = lagged(Hours.of(hour -> rain[hour] > 0 ? 1 : 0), 2.5);
    float[] humidity = new float[Weather.HOURS];
    for (int each = 0; each < Months.COUNT; each++) {
      int month = each;
      Ranks.solve(
          depression -> {
            for (int hour = Months.start(month); hour < Months.start(month + 1); hour++) {
              double free = depression * dryness[hour] + daily[hour] + 0.8 * EDDIES[hour];
              double dry = DEW * Math.log1p(Math.exp(free / DEW));
              double wet = rain[hour] > 0 ? Math.max(0.8, wetness[hour]) : wetness[hour];
              double air = slow[hour] + daily[hour];
              double below = dry + wet * (Math.min(dry, IN_RAIN) - dry);
              humidity[hour] = (float) Magnus.humidity(air, air - below);
            }
            return -Months.mean(humidity, month);
          },
          -normals.humidity().get(month),
          -5,
          45);
    }
    return humidity;
  }

  /** Cloud damps the wave, whose mean range over the year is the climate's. */
  private float[] daily(float[] sunHeight, float[] cloud) {
    float[] heat = lagged(Hours.of(hour -> Math.sqrt(sunHeight[hour])), LAG);
    float[] level = Hours.smoothed(heat, 12);
    float[] shade = Hours.smoothed(cloud, 4);
    float[] wave = Hours.of(hour -> (heat[hour] - level[hour]) * (1 - 0.6 * shade[hour]));
    double ranges = 0;
    for (int start = 0; start < Weather.HOURS; start += 24) {
      DoubleSummaryStatistics day =
          IntStream.range(start, start + 24).mapToDouble(h -> wave[h]).summaryStatistics();
      ranges += day.getMax() - day.getMin();
    }
    // Near a pole the sun hardly rises and sets, and a day's range dwindles with that.
    double scale = 0.95 * normals.dailyRange() / Math.max(0.2, ranges / 365);
    return Hours.of(hour -> scale * wave[hour]);
  }

  private static float[] lagged(float[] series, double hours) {
    float[] lagged = new float[Weather.HOURS];
    double follows = 1 - Math.exp(-1 / hours);
    double value = 0;
    for (int hour = -48; hour < Weather.HOURS; hour++) {
      value += follows * (Hours.at(series, hour) - value);
      lagged[Hours.wrap(hour)] = (float) value;
    }
    return lagged;
  }
}
