package gargoyle.climate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Storm;
import gargoyle.api.weather.Weather;
import gargoyle.climate.sky.Hours;
import gargoyle.climate.sky.Magnus;
import gargoyle.climate.sky.Months;
import gargoyle.geometry.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClimateTest {

  private static final Climate TEMPERATE = Climates.find(Climates.DEFAULT_ID).orElseThrow();

  @Property(seed = "1996", tries = 5)
  void stormsKeepTheYearsRainHoursAndSpells(
      @ForAll @IntRange(min = 1, max = 32) int classes,
      @ForAll @DoubleRange(min = 1, max = 9000) double rain) {
    Weather weather = TEMPERATE.withAnnualRain(rain).weather();
    List<Storm> storms = weather.storms(classes);
    long wetHours =
        IntStream.range(0, Weather.HOURS)
            .filter(hour -> weather.at(Quantity.RAIN, hour) > 0)
            .count();

    assertThat(storms)
        .hasSizeBetween(1, classes)
        .isSortedAccordingTo(Comparator.comparingDouble(Storm::depth));
    assertThat(storms.stream().mapToDouble(s -> s.perYear() * s.depth()).sum())
        .isCloseTo(rain, withinPercentage(0.01));
    assertThat(storms.stream().mapToDouble(s -> s.perYear() * s.hours()).sum())
        .isCloseTo(wetHours, within(1e-6));
  }

  @Test
  void windHasItsMeanSpeedAndPrevailingBearing() {
    Weather weather = TEMPERATE.withWindFrom(10).withWindSpeed(7).weather();
    Vec3 sum = Vec3.ZERO;
    double speeds = 0;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      sum = sum.plus(Vec3.towards(weather.at(Quantity.WIND_FROM, hour), 0));
      speeds += weather.at(Quantity.WIND_SPEED, hour);
    }

    assertThat(speeds / Weather.HOURS).isCloseTo(7, withinPercentage(2));
    assertThat(Math.toDegrees(Math.atan2(sum.x(), sum.y()))).isCloseTo(10, within(2.0));
  }

  @Test
  void everyClimateHasItsMonthsAndNoGap() {
    assertThat(Climates.all()).hasSizeGreaterThanOrEqualTo(12).doesNotHaveDuplicates();
    for (Climate climate : Climates.all()) {
      Weather weather = climate.weather();
      Normals normals = climate.normals();
      assertThat(weather.description()).contains("synthetic");
      for (Quantity quantity : Quantity.values()) {
        assertThat(Hours.missing(weather.hours(quantity))).isZero();
      }
      for (int month = 0; month < Months.COUNT; month++) {
        float[] rain = weather.hours(Quantity.RAIN);
        assertThat(Months.sum(rain, month)).isCloseTo(normals.rain().get(month), within(0.01));
        assertThat(RebuiltRainTest.rainDays(rain, month))
            .isCloseTo(normals.rainDays().get(month), within(1.0));
        assertThat(Months.mean(weather.hours(Quantity.TEMPERATURE), month))
            .isCloseTo(normals.temperature().get(month), within(0.02));
        assertThat(Months.mean(weather.hours(Quantity.HUMIDITY), month))
            .isCloseTo(normals.humidity().get(month), within(0.1));
        assertThat(100 * Months.mean(weather.hours(Quantity.CLOUD), month))
            .isCloseTo(normals.cloud().get(month), within(0.1));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "temperate, 750, 4.5, 50, 10.5",
    "oceanic, 1400, 6.5, 55, 9.5",
    "mediterranean, 550, 3.5, 39, 17"
  })
  void climatesThatSavedScenesRepeatKeepTheirFigures(
      String id, double rain, double wind, double latitude, double temperature) {
    Climate climate = Climates.find(id).orElseThrow();

    assertThat(
            List.of(
                climate.annualRain(), climate.windSpeed(), climate.windFrom(), climate.latitude()))
        .containsExactly(rain, wind, 225.0, latitude);
    assertThat(climate.temperature()).isCloseTo(temperature, within(0.01));
  }

  @Test
  void rainIsOvercastHumidAndWindyAndTheDewPointOutlastsTheDay() {
    Weather weather = TEMPERATE.weather();
    IntPredicate wet = hour -> weather.at(Quantity.RAIN, hour) > 0;
    IntToDoubleFunction air = hour -> weather.at(Quantity.TEMPERATURE, hour);
    IntToDoubleFunction dew =
        hour -> Magnus.dewPoint(air.applyAsDouble(hour), weather.at(Quantity.HUMIDITY, hour));
    float[] speed = weather.hours(Quantity.WIND_SPEED);

    assertThat(Samples.mean(weather, Quantity.CLOUD, wet)).isEqualTo(1);
    assertThat(Samples.mean(weather, Quantity.DIRECT_SUN, wet)).isLessThan(5);
    assertThat(Samples.mean(weather, Quantity.HUMIDITY, wet)).isGreaterThan(90);
    assertThat(Samples.mean(weather, Quantity.WIND_SPEED, wet)).isGreaterThan(1.05 * 4.5);
    assertThat(afternoonRise(dew)).isLessThan(afternoonRise(air) / 4);
    // Unrelated Rayleigh speeds would differ by 0.59 of their mean.
    assertThat(Hours.sum(Hours.of(hour -> Math.abs(speed[hour] - Hours.at(speed, hour - 1)))))
        .isLessThan(0.4 * Hours.sum(speed));
  }

  private static double afternoonRise(IntToDoubleFunction value) {
    return IntStream.range(0, 365)
        .mapToDouble(day -> value.applyAsDouble(24 * day + 14) - value.applyAsDouble(24 * day + 4))
        .sum();
  }

  @Property(seed = "1996", tries = 4)
  void anyLatitudeAndMonthsGiveAWholeYear(
      @ForAll @DoubleRange(min = -90, max = 90) double latitude,
      @ForAll @Size(12) List<@DoubleRange(min = 0, max = 1200) Double> months) {
    RainFigures figures = new RainFigures(OptionalDouble.empty(), months, List.of());
    Weather weather = TEMPERATE.withLatitude(latitude).withRain(figures).weather();

    assertThat(Samples.differences(weather, weather, 0)).isEmpty();
    assertThat(Months.sum(weather.hours(Quantity.RAIN), 6)).isCloseTo(months.get(6), within(0.01));
    assertThat(Samples.mean(weather, Quantity.WIND_SPEED)).isCloseTo(4.5, within(0.01));
  }

  @Test
  void futureClimateIsWarmerAndWetterInTheSameHours() {
    Weather present = TEMPERATE.weather();
    Weather future = new Shift(3, 20).of(present);

    assertThat(Samples.differences(present, future, 0))
        .containsExactly(Quantity.RAIN, Quantity.TEMPERATURE, Quantity.SKY_INFRARED);
    assertThat(future.annualRain()).isCloseTo(900, within(0.01));
    assertThat(Samples.mean(future, Quantity.TEMPERATURE)).isCloseTo(13.5, within(0.02));
    // A grey body at 283.5 K gains 4.3 %, and moister air adds a little.
    assertThat(
            Samples.mean(future, Quantity.SKY_INFRARED)
                / Samples.mean(present, Quantity.SKY_INFRARED))
        .isBetween(1.043, 1.06);
    assertThat(future.description()).contains("+3.0 K", "+20 %", "900 mm");
  }

  @ParameterizedTest
  @CsvSource({"50, 1", "-34, -1"})
  void summerIsWarmerThanWinterAndAfternoonThanNight(double latitude, int sign) {
    Weather weather = TEMPERATE.withLatitude(latitude).weather();
    IntPredicate mayToOctober = hour -> hour / 24 >= 111 && hour / 24 < 294;

    // Half of a cosine has a mean of 2/π.
    assertThat(meanTemperature(weather, mayToOctober) - TEMPERATE.temperature())
        .isCloseTo(sign * 8 * 2 / Math.PI, within(0.6));
    assertThat(meanTemperature(weather, hour -> hour % 24 == 14))
        .isGreaterThan(meanTemperature(weather, hour -> hour % 24 == 2) + 4);
  }

  private static double meanTemperature(Weather weather, IntPredicate hours) {
    return IntStream.range(0, Weather.HOURS)
        .filter(hours)
        .mapToDouble(hour -> weather.at(Quantity.TEMPERATURE, hour))
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"50, 180", "-34, 0"})
  void highestSunIsTheColatitudePlusTheTiltTowardsTheEquator(double latitude, double bearing) {
    Weather weather = TEMPERATE.withLatitude(latitude).weather();
    int noon =
        IntStream.range(0, Weather.HOURS)
            .boxed()
            .max(Comparator.comparingDouble(hour -> weather.at(Quantity.SUN_ELEVATION, hour)))
            .orElseThrow();

    // Hours are taken at their middles, half an hour off noon.
    assertThat(weather.at(Quantity.SUN_ELEVATION, noon))
        .isCloseTo(90 - Math.abs(latitude) + 23.44, within(2.0));
    assertThat(Math.cos(Math.toRadians(weather.at(Quantity.SUN_BEARING, noon) - bearing)))
        .isGreaterThan(0.8);
  }
}
