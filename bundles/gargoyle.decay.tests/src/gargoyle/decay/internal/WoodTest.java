package gargoyle.decay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.material.Hygrothermal;
import gargoyle.api.microclimate.SurfaceQuantity;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Weather;
import gargoyle.fixtures.SharedData;
import java.io.IOException;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WoodTest {

  private static final Hygrothermal PINE =
      new Hygrothermal(0.6, 0.9, 0.022, 0, 400, 1500, 0.09, 20, 60, 130);

  private static double number(String[] row, int column) {
    return Double.parseDouble(row[column]);
  }

  private static SurfaceYear year(double temperature, IntToDoubleFunction humidity, double water) {
    return (quantity, hour) ->
        quantity == SurfaceQuantity.TEMPERATURE
            ? temperature
            : quantity == SurfaceQuantity.HUMIDITY ? humidity.applyAsDouble(hour) : water;
  }

  @Test
  void moistureInSteadyAirIsWithinATenthOfTheWoodHandbook() throws IOException {
    for (String[] row : SharedData.reference("wood_emc.csv")) {
      double mean =
          new WoodMoisture(year(number(row, 0), hour -> number(row, 1), 60), 12).mean(PINE);

      assertThat(mean)
          .isCloseTo(number(row, 2), within(0.1))
          .isCloseTo(number(row, row.length - 1), within(0.1));
    }
  }

  @Test
  void freeWaterAddsItsShareOfTheDryMass() {
    assertThat(new WoodMoisture(year(20, hour -> 65, 170), 12).mean(PINE))
        .isCloseTo(12 + 10, within(0.1));
  }

  @Test
  void wettingGoesTwoThirdsOfTheWayInOneLag() {
    SurfaceYear year = year(20, hour -> hour >= 100 && hour < 200 ? 100 : 60, 0);

    assertThat(new WoodMoisture(year, 12).humidity(111)).isCloseTo(100 - 40 / Math.E, within(1e-6));
    assertThat(new WoodMoisture(year, 0).humidity(100)).isEqualTo(100);
  }

  @Test
  void steadyDampTakesMassAtThePapersRateAfterItsCriticalTime() {
    // At 10 °C and 97 %: 3.115 / 3.05 months, and then 0.002985 % an hour.
    Rot rot = new Rot(hour -> 10, hour -> 97);

    assertThat(rot.loss(0, 1)).isCloseTo(0.002985 * (8760 - 720 * 3.115 / 3.05), within(0.005));
    assertThat(rot.loss(7, 1)).isCloseTo(0.002985 * 8760, within(1e-6));
  }

  @Test
  void nothingRotsInFrostOrAtNinetyFivePerCent() {
    assertThat(new Rot(hour -> 0, hour -> 100).loss(0, 100)).isZero();
    assertThat(new Rot(hour -> 20, hour -> 95).loss(0, 100)).isZero();
  }

  @Test
  void activationGathersOverYearsUnlessDryHoursUndoIt() {
    // 500 humid hours give 0.68 and the rest take 0.47, so the third year reaches 1. 300 give 0.41.
    Rot slow = new Rot(hour -> 10, hour -> hour < 500 ? 97 : 70);

    assertThat(slow.loss(0, 2)).isZero();
    assertThat(slow.loss(2, 1)).isPositive();
    assertThat(new Rot(hour -> 10, hour -> hour < 300 ? 97 : 70).loss(0, 1000)).isZero();
  }

  @Test
  void hoursAboveThirtyDegreesCountAsThirtyAndAreCounted() {
    Rot hot = new Rot(hour -> 40, hour -> 99);

    assertThat(hot.loss(0, 1)).isEqualTo(new Rot(hour -> 30, hour -> 99).loss(0, 1));
    assertThat(hot.hotHours()).isEqualTo(Weather.HOURS);
  }

  @Property(seed = "1", tries = 30)
  void lossAddsUpOverAnyCutOfTheYears(
      @ForAll @IntRange(min = 300, max = 900) int humid,
      @ForAll @DoubleRange(min = 0, max = 20) double first,
      @ForAll @DoubleRange(min = 0, max = 20) double second) {
    Rot rot = new Rot(hour -> 10, hour -> hour < humid ? 97 : 70);

    assertThat(rot.loss(0, first) + rot.loss(first, second))
        .isNotNegative()
        .isCloseTo(rot.loss(0, first + second), within(1e-9));
  }

  @Property(seed = "1", tries = 500)
  void criticalTimeIsPositiveThroughoutTheRange(
      @ForAll @DoubleRange(min = 0, max = 30) double t,
      @ForAll @DoubleRange(min = 95, max = 100) double rh) {
    assertThat(Rot.hoursToOnset(t, rh)).isPositive();
  }

  @Test
  void schefferIndexCountsWarmWetDaysAndNoMonthBelowZero() {
    assertThat(Scheffer.index(weather(18.7f, 0.25f))).isCloseTo(365 - 12 * 3, within(0.01));
    assertThat(Scheffer.index(weather(18.7f, 0.2f))).isZero();
    assertThat(Scheffer.index(weather(-10, 0))).isZero();
  }

  private static Weather weather(float temperature, float daily) {
    float[] warmth = new float[Weather.HOURS];
    float[] rain = new float[Weather.HOURS];
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      warmth[hour] = temperature;
      rain[hour] = hour % 24 == 23 ? daily : 0;
    }
    return new Weather(
        "A test's weather.", Map.of(Quantity.TEMPERATURE, warmth, Quantity.RAIN, rain));
  }
}
