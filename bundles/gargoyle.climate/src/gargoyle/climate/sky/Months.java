package gargoyle.climate.sky;

import gargoyle.api.weather.Weather;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.stream.IntStream;

/** The months of a year of 365 days, counted from 0. */
public final class Months {

  public static final int COUNT = 12;

  private static final int[] STARTS =
      IntStream.rangeClosed(0, COUNT)
          .map(
              month ->
                  month == COUNT
                      ? Weather.HOURS
                      : 24 * (Month.of(month + 1).firstDayOfYear(false) - 1))
          .toArray();

  private Months() {}

  /** A month's first hour. Month 12 starts where the year ends. */
  public static int start(int month) {
    return STARTS[month];
  }

  public static int hours(int month) {
    return start(month + 1) - start(month);
  }

  /** The month that holds an hour of the year. */
  public static int of(int hour) {
    int month = hour / (24 * 31);
    return hour < start(month + 1) ? month : month + 1;
  }

  public static String name(int month) {
    return Month.of(month + 1).getDisplayName(TextStyle.FULL, Locale.ENGLISH);
  }

  /** The day that holds an hour, as "3 March". */
  public static String day(int hour) {
    int month = of(hour);
    return (hour - start(month)) / 24 + 1 + " " + name(month);
  }

  /** A month's total, in which a missing hour counts for nothing. */
  public static double sum(float[] hours, int month) {
    return Hours.sum(hours, start(month), start(month + 1));
  }

  public static double mean(float[] hours, int month) {
    return sum(hours, month) / hours(month);
  }
}
