package gargoyle.climate.sky;

/**
 * Moist air, by the Magnus formula over water. Temperatures are in °C, and humidity is relative, in
 * %.
 */
public final class Magnus {

  private static final double SLOPE = 17.625;
  private static final double OFFSET = 243.04;

  private Magnus() {}

  /** At most 100. */
  public static double humidity(double temperature, double dewPoint) {
    return Math.min(100, 100 * Math.exp(exponent(dewPoint) - exponent(temperature)));
  }

  public static double dewPoint(double temperature, double humidity) {
    double exponent = Math.log(Math.max(0.1, humidity) / 100) + exponent(temperature);
    return OFFSET * exponent / (SLOPE - exponent);
  }

  private static double exponent(double temperature) {
    return SLOPE * temperature / (OFFSET + temperature);
  }
}
