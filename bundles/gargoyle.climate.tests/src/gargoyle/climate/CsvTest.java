package gargoyle.climate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.InputException;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Weather;
import gargoyle.climate.sky.Magnus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A known year, written as stations and spreadsheets write it, and read back. */
class CsvTest {

  private static final Weather YEAR = Climates.find("continental").orElseThrow().weather();
  private static final Location PLACE = Location.of(42, 0, 0);
  private static final LocalDateTime FIRST = LocalDateTime.of(2021, 1, 1, 1, 0);
  private static final String HEADER =
      "time,temperature (°C),humidity,wind speed (m/s),wind direction,rain (mm)";

  /** What a table with no sunlight or cloud leaves to estimates. */
  private static final List<Quantity> SKY =
      List.of(Quantity.DIRECT_SUN, Quantity.DIFFUSE_SUN, Quantity.SKY_INFRARED, Quantity.CLOUD);

  private static double at(Quantity quantity, int hour) {
    return YEAR.at(quantity, hour % Weather.HOURS);
  }

  private static String row(String delimiter, Object time, double... values) {
    StringBuilder row = new StringBuilder(time.toString());
    for (double value : values) {
      row.append(delimiter).append(Math.round(1e4 * value) / 1e4);
    }
    return row.toString();
  }

  private static String plain(int hour, double warmer, double wetter) {
    return row(
        ",",
        FIRST.plusHours(hour),
        at(Quantity.TEMPERATURE, hour) + warmer,
        at(Quantity.HUMIDITY, hour),
        at(Quantity.WIND_SPEED, hour),
        at(Quantity.WIND_FROM, hour),
        at(Quantity.RAIN, hour) * wetter);
  }

  private static List<String> table(String header, int from, int hours, IntFunction<String> row) {
    List<String> lines = new ArrayList<>(header.lines().toList());
    IntStream.range(from, from + hours).mapToObj(row).forEach(lines::add);
    return lines;
  }

  private static WeatherFile read(List<String> lines) throws IOException {
    Path file = Files.createTempFile("station", ".csv");
    try {
      return Samples.read(file, lines);
    } finally {
      Files.delete(file);
    }
  }

  @Property(seed = "1996", tries = 2)
  void yearThatStartsInAnyHourComesBack(@ForAll @IntRange(min = 0, max = 8759) int start)
      throws IOException {
    WeatherFile file = read(table(HEADER, start, Weather.HOURS, hour -> plain(hour, 0, 1)));
    Weather weather = file.weather(RainFigures.NONE, PLACE);

    assertThat(Samples.differences(weather, YEAR, 1e-3)).isSubsetOf(SKY);
    assertThat(Samples.sunlight(weather)).isCloseTo(Samples.sunlight(YEAR), withinPercentage(15));
    assertThat(String.join(" ", weather.warnings())).contains("lacks sunlight", "lacks cloud");
    assertThatThrownBy(file::weather)
        .hasMessageContainingAll("latitude, longitude and time-zone", "<site>");
  }

  @Test
  void germanSheetWithTitlesDewPointAndStartingStampsComesBack() throws IOException {
    DateTimeFormatter form = DateTimeFormatter.ofPattern("dd/MM/yy;H:mm");
    String header =
        """
        Station Süd, Stundenwerte;;;
        Latitude: 42,0 N;Longitude: 0;Time zone: UTC+0

        Datum;Uhrzeit;Lufttemperatur;Taupunkt;Windgeschwindigkeit;Windrichtung;Niederschlag;Globalstrahlung
        ;;°C;°C;km/h;°;mm;J/cm²
        """;
    IntFunction<String> line =
        hour ->
            row(
                        ";",
                        FIRST.plusHours(hour - 1).format(form),
                        at(Quantity.TEMPERATURE, hour),
                        Magnus.dewPoint(
                            at(Quantity.TEMPERATURE, hour), at(Quantity.HUMIDITY, hour)),
                        3.6 * at(Quantity.WIND_SPEED, hour),
                        at(Quantity.WIND_FROM, hour),
                        at(Quantity.RAIN, hour),
                        0.36 * Samples.global(YEAR, hour))
                    .replace('.', ',')
                + (hour % 24 == 23 ? "\n;;;" : "");
    Weather weather = read(table(header, 0, Weather.HOURS, line)).weather();

    assertThat(Samples.differences(weather, YEAR, 0.02))
        .isSubsetOf(Quantity.SKY_INFRARED, Quantity.CLOUD);
    assertThat(weather.warnings()).anyMatch(warning -> warning.contains("moved by 1 hour"));
  }

  @Test
  void americanUnitsAndDatesComeBack() throws IOException {
    DateTimeFormatter form = DateTimeFormatter.ofPattern("M/d/yyyy h:mm a", Locale.US);
    IntFunction<String> line =
        hour ->
            row(
                "\t",
                FIRST.plusHours(hour).format(form),
                32 + 1.8 * at(Quantity.TEMPERATURE, hour),
                at(Quantity.HUMIDITY, hour),
                99,
                at(Quantity.WIND_SPEED, hour) / 0.44704,
                at(Quantity.WIND_FROM, hour),
                at(Quantity.RAIN, hour) / 25.4,
                8 * at(Quantity.CLOUD, hour));
    String header =
        "DATE\tAirTemp_F\tRH %\twind_gust_mph\twind_speed_10m_mph\tWindDir\tPrecip [in]\tCloud"
            + " cover";
    Weather weather = read(table(header, 0, Weather.HOURS, line)).weather(RainFigures.NONE, PLACE);

    assertThat(Samples.differences(weather, YEAR, 0.2)).isEmpty();
    assertThat(weather.warnings())
        .contains("Columns with no unit are taken as \"Cloud cover\" in oktas.");
  }

  @Test
  void threeYearsGiveTheirMiddleMonthsWithTheirMeanRain() throws IOException {
    double[] wetter = {0.5, 1, 3};
    IntFunction<String> line =
        hour -> plain(hour, 3 * (hour / Weather.HOURS - 1), wetter[hour / Weather.HOURS]);
    WeatherFile file = read(table(HEADER, 0, 3 * Weather.HOURS, line));
    Weather weather = file.weather(RainFigures.NONE, PLACE);

    assertThat(file.totals().hours()).isEqualTo(3 * Weather.HOURS);
    assertThat(file.totals().rain()).isCloseTo(1.5 * YEAR.annualRain(), withinPercentage(0.1));
    assertThat(weather.annualRain()).isCloseTo(1.5 * YEAR.annualRain(), within(0.1));
    assertThat(Samples.differences(weather, YEAR, 1e-3)).doesNotContain(Quantity.TEMPERATURE);
    assertThat(weather.warnings()).anyMatch(warning -> warning.contains("March 2022"));
  }

  /** Two rows are too few for a year, and the message tells which hours were understood. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          time | 2021-03-14T23:00:00Z | 2021-03-15T01:00:00+01:00
          date,time | 14.03.2021,23:00 | 14.03.2021,24:00
          timestamp | 14-Mar-21 11 PM | "March 15, 2021 12:00 AM"
          time(UTC) | 20210314:2300 | 2021031500
          datetime | 44269.958333 | 44270
          Datum | 14. Mär 2021 23:00 | 15-Mrz-21 00:00
          date | dom. 14 marzo 2021 23.00 | 15.3.2021 0.00.00
          dt | 1615762800 | 1615766400
          year,month,day,hour | 2021,3,14,23 | 2021,3,14,24
          YYYY,MM,DD,HH | 2021,03,14,23 | 2021,03,15,00
          date,hour | 20210314,2300 | 20210315,0
          """)
  void everySpellingOfATimeEndsTheFourteenthOfMarch(String header, String one, String other) {
    List<String> lines =
        List.of(header + ",temp,rh,wspd,wdir", one + ",5,80,3,NNE", other + ",5,80,3,90");

    assertThatThrownBy(() -> read(lines))
        .hasMessageContainingAll("8,758 hours", "from 15 March to 14 March");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          time,temp,rh,wspd | 2021-03-14 23:00,5,80,3 | line 1: No column is found for the wind direction
          time,temp,rh,wspd (Bft),wdir | 2021-03-14 23:00,5,80,3,0 | "wspd (Bft)" is unknown
          time,temp,rh,wspd,wdir | 2021-03-14 23:00,5,5,80,3,0 | line 2: It has 6 cells
          time,temp,rh,wspd,wdir | 2021-04-31 23:00,5,80,3,0 | line 2: "2021-04-31 23:00" is no date
          time,temp,rh,wspd,wdir | 2021-03-14 23:00,5,80,14,0 | "wspd" is very windy for m/s
          name,price | brick,3 | neither an EPW file nor a table
          """)
  void mistakeGivesItsPlaceAndCause(String header, String row, String message) {
    assertThatThrownBy(() -> read(List.of(header, row)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Property(seed = "1996", tries = 8)
  void cutOrGarbledFileGivesAWholeYearOrOneMessage(@ForAll long seed, @ForAll boolean epw)
      throws IOException {
    Random random = new Random(seed);
    String text =
        String.join(
            "\n",
            epw
                ? Samples.lines(Samples.ATLANTA)
                : table(HEADER, 0, Weather.HOURS, hour -> plain(hour, 0, 1)));
    StringBuilder damaged = new StringBuilder(text);
    damaged.setLength(text.length() - (int) (text.length() * Math.pow(random.nextDouble(), 8)));
    for (int change = random.nextInt(6); change > 0; change--) {
      int place = (int) (damaged.length() * Math.pow(random.nextDouble(), 4));
      damaged.setCharAt(place, ",;\"\n-9e. \0x".charAt(random.nextInt(11)));
    }
    try {
      Weather weather = read(List.of(damaged.toString())).weather(RainFigures.annual(700), PLACE);
      assertThat(Samples.differences(weather, weather, 0)).isEmpty();
      assertThat(weather.annualRain()).isCloseTo(700, within(0.01));
    } catch (InputException refused) {
      assertThat(refused.file()).endsWith(".csv");
      assertThat(refused.remedy()).endsWith(".");
    }
  }
}
