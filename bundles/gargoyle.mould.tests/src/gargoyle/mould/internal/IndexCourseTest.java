package gargoyle.mould.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.weather.Weather;
import gargoyle.fixtures.SharedData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class IndexCourseTest {

  private static final Map<String, Sensitivity> CLASSES =
      Map.of(
          "vs",
          Sensitivity.VERY_SENSITIVE,
          "s",
          Sensitivity.SENSITIVE,
          "mr",
          Sensitivity.MEDIUM_RESISTANT,
          "r",
          Sensitivity.RESISTANT);

  private static double number(String[] row, int column) {
    return Double.parseDouble(row[column]);
  }

  private static IndexCourse course(
      String name, IntToDoubleFunction temperature, IntToDoubleFunction humidity) {
    return new IndexCourse(
        new Susceptibility(CLASSES.get(name), 0.25, false), temperature, humidity);
  }

  @Test
  void indexInSteadyAirIsThatOfTheFinnishReference() throws IOException {
    for (String[] row : SharedData.reference("mould_constant.csv")) {
      double t = number(row, 1);
      double rh = number(row, 2);
      assertThat(
              course(row[0], hour -> t, hour -> rh).after(number(row, 3) / Weather.HOURS).index())
          .as(String.join(",", row))
          .isCloseTo(number(row, 4), within(0.01));
    }
  }

  @Test
  void declineInDroughtAndFrostIsThatOfTheFinnishReference() throws IOException {
    for (String[] row : SharedData.reference("mould_decline.csv")) {
      IndexCourse course =
          row[0].contains("frost")
              ? course(row[1], hour -> hour < 672 ? 22 : -5, hour -> 97)
              : course(
                  row[1],
                  hour -> 22,
                  row[0].contains("dry")
                      ? hour -> hour < 672 ? 97 : 50
                      : hour -> hour % 24 < 12 ? 97 : 65);
      assertThat(course.after(number(row, 2) / Weather.HOURS).index())
          .as(String.join(",", row))
          .isCloseTo(number(row, 3), within(0.01));
    }
  }

  @Test
  void threeYearsOfRealAirGiveTheIndexAndThePeakOfTheFinnishReference() throws IOException {
    for (String[] row : SharedData.reference("mould_epw_air.csv")) {
      List<String[]> hours =
          Files.readAllLines(SharedData.path("weather/" + row[0]), StandardCharsets.ISO_8859_1)
              .stream()
              .skip(8)
              .map(line -> line.split(","))
              .toList();
      IndexCourse course =
          course(row[1], hour -> number(hours.get(hour), 6), hour -> number(hours.get(hour), 8));

      assertThat(
              new double[] {
                course.after(1).index(), course.after(3).index(), course.after(3).peak()
              })
          .as(String.join(",", row))
          .containsExactly(
              new double[] {number(row, 2), number(row, 3), number(row, 4)}, within(0.01));
    }
  }

  @Property(seed = "1", tries = 20)
  void peakStaysWithinSixAndNeverFallsAndAMoreSensitiveClassIsWorse(
      @ForAll long seed, @ForAll @DoubleRange(min = -5, max = 45) double mean) {
    double[] humidity =
        new Random(seed).doubles(365, 60, 105).map(each -> Math.min(100, each)).toArray();
    double worse = 6;
    for (String name : List.of("vs", "s", "mr", "r")) {
      IndexCourse course =
          course(name, hour -> mean + 10 * Math.sin(hour / 1394.2), hour -> humidity[hour / 24]);
      assertThat(course.after(2.5).peak())
          .isBetween(course.after(2).peak(), course.after(3).peak())
          .isBetween(0.0, worse);
      worse = course.after(2.5).peak();
    }
  }

  @Test
  void coverIsThatWhichEachLevelOfTheIndexStandsFor() {
    assertThat(IndexedGrowth.cover(2)).isZero();
    assertThat(IndexedGrowth.cover(3)).isStrictlyBetween(0.0, 0.1);
    assertThat(IndexedGrowth.cover(4)).isBetween(0.1, 0.5);
    assertThat(IndexedGrowth.cover(5)).isGreaterThan(0.5);
    assertThat(IndexedGrowth.cover(6)).isEqualTo(1);
  }
}
