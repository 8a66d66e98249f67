package gargoyle.flow.internal;

import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Site;
import gargoyle.api.weather.Weather;
import gargoyle.geometry.Vec3;

/** The wind beside a building while it rains, or at all hours in a year without rain. */
final class Wind {

  /** So many hours, each with a like share of the rain, stand for the year. */
  static final int GUSTS = 64;

  /** The speed at which rain falls, in m/s, that the 2/9 of ISO 15927-3 stands for. */
  static final double RAINFALL = 4.5;

  private static final double HEIGHT = 10;

  /**
   * A film's drift over its fall, for each m²/s² of wind: 1.5 τ / ρgh, with τ = ½ ρₐ c U², a skin
   * friction c of 0.005 and a depth h of 0.1 mm, both estimated.
   */
  private static final double SHEAR = 1.5 * 0.5 * 1.2 * 0.005 / (1000 * Flight.GRAVITY * 1e-4);

  private final Vec3[] gusts = new Vec3[GUSTS];
  private final Vec3 push;
  private final Vec3 towards;

  Wind(Site site, double share) {
    Weather weather = site.weather();
    double rain = weather.annualRain();
    double scale = share * site.terrain().windRatio(HEIGHT);
    double reached = 0;
    int taken = 0;
    Vec3 sum = Vec3.ZERO;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      double weight = rain > 0 ? weather.at(Quantity.RAIN, hour) / rain : 1.0 / Weather.HOURS;
      Vec3 wind =
          site.towards(weather.at(Quantity.WIND_FROM, hour), 0)
              .times(-scale * weather.at(Quantity.WIND_SPEED, hour));
      sum = sum.plus(wind.times(weight * wind.length()));
      reached += weight;
      while (taken < GUSTS && taken + 0.5 < GUSTS * reached) {
        gusts[taken++] = wind;
      }
    }
    push = sum.times(SHEAR);
    towards = push.unit();
  }

  /** The wind's velocity in one of its hours, in m/s. The numbers wrap round. */
  Vec3 gust(int index) {
    return gusts[Math.floorMod(index, GUSTS)];
  }

  /** The mean level force on running water, as a share of its weight. */
  Vec3 push() {
    return push;
  }

  /** How much of that reaches a face: all, unless it looks downwind. */
  double reach(double nx, double ny) {
    double lee = nx * towards.x() + ny * towards.y();
    return lee <= 0 ? 1 : lee < 0.5 ? 1 - 2 * lee : 0;
  }
}
