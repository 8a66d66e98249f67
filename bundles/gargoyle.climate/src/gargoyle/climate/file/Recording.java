package gargoyle.climate.file;

import gargoyle.api.InputException;
import gargoyle.api.weather.Weather;
import gargoyle.climate.Location;
import gargoyle.climate.Totals;
import gargoyle.climate.sky.Hours;
import gargoyle.climate.sky.Magnus;
import gargoyle.climate.sky.Months;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A year as a weather file records it. Temperature, humidity and wind are whole, and any other
 * column may have gaps.
 */
public final class Recording {

  /** Beyond these, too much of a year would be made up. */
  private static final int LONGEST_GAP = 14 * 24;

  private static final int MOST_FILLED = Weather.HOURS / 5;

  /**
   * What a file says of itself.
   *
   * @param name of the place, or empty
   * @param stampsEndHours whether its format says that a row covers the time before its stamp
   * @param stampsHaveZone whether its times state their zone, which a site then cannot change
   * @param columns for a table, the heading that each quantity was found under
   */
  public record Header(
      String name,
      Location location,
      boolean stampsEndHours,
      boolean stampsHaveZone,
      Map<String, String> columns) {}

  private final Path file;
  private final Header header;
  private final Totals totals;
  private final Map<Column, float[]> series;
  private final List<String> warnings = new ArrayList<>();

  Recording(Path file, Header header, Rows rows, List<String> fromReader) {
    this.file = file;
    this.header = header;
    if (rows.cells().isEmpty()) {
      throw new InputException(
          file, "", "It has a header, but no rows of weather.", "Give a whole year of hours.");
    }
    totals = rows.totals();
    TypicalYear year = new TypicalYear(rows);
    series = year.series();
    warnings.addAll(fromReader);
    warnings.addAll(rows.warnings());
    warnings.addAll(year.notes());
    takeHumidityFromDewPoint();
    passOverCalms();
    fill(List.of(Column.TEMPERATURE, Column.HUMIDITY, Column.WIND_SPEED, Column.WIND_FROM));
    for (Column column : List.of(Column.HUMIDITY, Column.WIND_SPEED, Column.WIND_FROM)) {
      float[] values = series.get(column);
      if (Hours.count(hour -> values[hour] != values[0]) == 0) {
        warnings.add("The " + column.words() + " never changes, so it was hardly measured.");
      }
    }
  }

  /**
   * Reads an EPW or CSV file, or a zip that holds one.
   *
   * @throws InputException if it is none, or lacks too much of a year
   */
  public static Recording read(Path file) {
    String text = WeatherText.read(file);
    if (text.isBlank()) {
      throw new InputException(file, "", "The file is empty.", "Download or export it again.");
    }
    try {
      boolean epw = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".epw");
      return epw || EpwReader.recognises(text)
          ? new EpwReader(file).read(text)
          : new CsvReader(file, text).read();
    } catch (InputException wrong) {
      throw wrong.at(file, "");
    }
  }

  public Path file() {
    return file;
  }

  public Header header() {
    return header;
  }

  public Totals totals() {
    return totals;
  }

  /** A copy of a column's hours, with NaN where it is missing. */
  public float[] hours(Column column) {
    return series.get(column).clone();
  }

  /** What was left out or filled in. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** No air is wholly dry, so a humidity of 0 stands for a missing one. */
  private void takeHumidityFromDewPoint() {
    float[] humidity = series.get(Column.HUMIDITY);
    float[] temperature = series.get(Column.TEMPERATURE);
    float[] dewPoint = series.get(Column.DEW_POINT);
    boolean shares = Hours.count(hour -> humidity[hour] > 1.1) == 0;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      humidity[hour] =
          (float)
              (humidity[hour] > 0
                  ? Math.min(100, humidity[hour] * (shares ? 100 : 1))
                  : Magnus.humidity(temperature[hour], dewPoint[hour]));
    }
  }

  /** A calm has no direction to miss. */
  private void passOverCalms() {
    float[] from = series.get(Column.WIND_FROM);
    float[] speed = series.get(Column.WIND_SPEED);
    float last = 0;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      from[hour] = speed[hour] == 0 && Float.isNaN(from[hour]) ? last : from[hour];
      last = Float.isNaN(from[hour]) ? last : from[hour];
    }
  }

  private void fill(List<Column> needed) {
    List<String> filled = new ArrayList<>();
    Gaps.Gap worst = new Gaps.Gap(0, 0);
    for (Column column : needed) {
      float[] values = series.get(column);
      List<Gaps.Gap> gaps = Gaps.of(values);
      if (gaps.isEmpty()) {
        continue;
      }
      Gaps.Gap longest = gaps.stream().max(Comparator.comparingInt(Gaps.Gap::hours)).orElseThrow();
      worst = longest.hours() > worst.hours() ? longest : worst;
      int missing = Hours.missing(values);
      filled.add(column.words() + " for " + Hours.words(missing));
      Gaps.bridge(values, Gaps.SHORT, column == Column.WIND_FROM);
      if (longest.hours() > LONGEST_GAP || Hours.missing(values) > MOST_FILLED) {
        throw refusal(column, missing, longest);
      }
      Gaps.repeatDays(values);
    }
    if (!filled.isEmpty()) {
      warnings.add(
          ("The file lacks " + String.join(", ", filled) + ". The longest gap is ")
              + (Hours.words(worst.hours()) + ", from " + Months.day(worst.start()) + ". ")
              + (worst.hours() > Gaps.SHORT
                  ? "Gaps of over "
                      + Gaps.SHORT
                      + " hours repeat the days before them, and"
                      + " shorter ones are filled in a straight line."
                  : "Gaps are filled in a straight line."));
    }
  }

  private InputException refusal(Column column, int missing, Gaps.Gap longest) {
    if (missing == Weather.HOURS) {
      return new InputException(
          file,
          "",
          "It has no usable " + column.words() + ": every value is missing or out of range.",
          "Check that column and its unit, or use another file.");
    }
    return new InputException(
        file,
        "",
        ("It lacks the " + column.words() + " for " + Hours.words(missing) + " of the year. ")
            + ("The longest gap runs from " + Months.day(longest.start()) + " to ")
            + (Months.day(Hours.wrap(longest.start() + longest.hours() - 1)) + "."),
        "Give a whole year, with no gap of over 14 days and at most a fifth missing.");
  }
}
