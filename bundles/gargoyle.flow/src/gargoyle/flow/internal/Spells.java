package gargoyle.flow.internal;

import gargoyle.api.weather.Storm;
import gargoyle.api.weather.Weather;
import gargoyle.flow.internal.Source.Runs;
import java.util.ArrayList;
import java.util.List;

/** The classes of time in which water runs: storms from light to heavy, and then sources' own. */
final class Spells {

  /** The film that stays on any surface after rain and dries there, in l/m². */
  private static final double FILM = 0.05;

  /** Evaporation while it rains, in l/m² an hour. */
  private static final double DRYING_IN_RAIN = 0.01;

  private static final int DAYS = 365;

  /**
   * One class.
   *
   * @param share its share of the water that runs at its times
   * @param film what dries on any wet surface, whatever the sun, in l/m² a year
   * @param open the share of the year in which it is wet under a dry sky
   */
  record Spell(Runs when, float perYear, float hours, float share, float film, float open) {}

  private Spells() {}

  static Spell[] of(Weather weather, int classes, Litres sources) {
    List<Spell> spells = new ArrayList<>();
    double rain = weather.annualRain();
    for (Storm storm : weather.storms(classes)) {
      spells.add(
          new Spell(
              Runs.WITH_RAIN,
              (float) storm.perYear(),
              (float) storm.hours(),
              (float) (storm.perYear() * storm.depth() / rain),
              (float) (storm.perYear() * film(storm.hours())),
              0));
    }
    if (sources.has(Runs.DAILY)) {
      addDays(spells, Runs.DAILY, classes, 1, FILM);
    }
    if (sources.has(Runs.ALWAYS)) {
      addDays(spells, Runs.ALWAYS, classes, 24, 0);
    }
    return spells.toArray(Spell[]::new);
  }

  /** No leak is steady. Its days are taken to vary exponentially, in classes of like number. */
  private static void addDays(List<Spell> spells, Runs when, int classes, int hours, double film) {
    float days = (float) DAYS / classes;
    for (int rank = 0; rank < classes; rank++) {
      double share = waterAbove((double) rank / classes) - waterAbove((rank + 1.0) / classes);
      spells.add(
          new Spell(
              when, days, hours, (float) share, (float) (days * film), hours / 24f / classes));
    }
  }

  /** The share of the water that comes on the days above a quantile. */
  private static double waterAbove(double quantile) {
    return quantile < 1 ? (1 - quantile) * (1 - Math.log(1 - quantile)) : 0;
  }

  /** The l/m² that stay on any surface, or dry from it, in so many hours of rain. */
  static double film(double hours) {
    return FILM + DRYING_IN_RAIN * hours;
  }
}
