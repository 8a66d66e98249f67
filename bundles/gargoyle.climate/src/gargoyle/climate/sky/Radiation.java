package gargoyle.climate.sky;

import gargoyle.api.microclimate.Air;
import gargoyle.api.weather.Weather;

/**
 * Sunlight and the sky's heat, in W/m². A sun's height is the sine of its elevation, and cloud runs
 * from 0 to 1.
 */
public final class Radiation {

  private static final double SOLAR_CONSTANT = 1367;

  /** Below this height, about 4°, dividing by it magnifies every error, so all light is diffuse. */
  public static final double LOW_SUN = 0.065;

  private static final double OVERCAST_LOSS = 0.75;
  private static final double CLOUD_POWER = 3.4;

  private Radiation() {}

  /** On a plane that faces the sun, above the air. */
  public static double extraterrestrial(int hour) {
    return SOLAR_CONSTANT * (1 + 0.033 * Math.cos(2 * Math.PI * hour / Weather.HOURS));
  }

  /** On level ground, by Haurwitz's (1945) clear sky and Kasten and Czeplak's (1980) cloud. */
  public static double global(double height, double cloud) {
    double clear = height > 0 ? 1098 * height * Math.exp(-0.059 / height) : 0;
    return clear * (1 - OVERCAST_LOSS * Math.pow(cloud, CLOUD_POWER));
  }

  /** The cloud under which {@link #global} would give so much. */
  public static double cloud(double height, double global) {
    double loss = (1 - global / global(height, 0)) / OVERCAST_LOSS;
    return Math.pow(Math.max(0, Math.min(1, loss)), 1 / CLOUD_POWER);
  }

  /** The part of global light that is diffuse, by Erbs, Klein and Duffie (1982). */
  public static double diffuse(double global, double height, int hour) {
    if (height < LOW_SUN) {
      return global;
    }
    double k = global / (extraterrestrial(hour) * height);
    if (k <= 0.22) {
      return global * (1 - 0.09 * k);
    }
    return global
        * (k > 0.8 ? 0.165 : 0.9511 + k * (-0.1604 + k * (4.388 + k * (-16.638 + k * 12.336))));
  }

  /** The beam that makes up the difference between global and diffuse light. */
  public static double direct(double global, double diffuse, double height, int hour) {
    return height < LOW_SUN
        ? 0
        : Math.max(0, Math.min(extraterrestrial(hour), (global - diffuse) / height));
  }

  /** From the sky on level ground, by Clark and Allen (1978), as EnergyPlus has it. */
  public static double infrared(double temperature, double humidity, double cloud) {
    double clear =
        0.787 + 0.764 * Math.log((Magnus.dewPoint(temperature, humidity) + Air.FREEZING) / 273);
    double tenths = 10 * cloud;
    double cloudy = 1 + tenths * (0.0224 + tenths * (-0.0035 + tenths * 0.00028));
    return Math.min(1, clear * cloudy) * Air.SIGMA * Math.pow(temperature + Air.FREEZING, 4);
  }
}
