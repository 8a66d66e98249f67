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
      spells.add(new Spell(Runs.DAILY, DAYS, 1, 1, (float) (DAYS * FILM), 1f / 24));
    }
    if (sources.has(Runs.ALWAYS)) {
      spells.add(new Spell(Runs.ALWAYS, DAYS, 24, 1, 0, 1));
    }
    return spells.toArray(Spell[]::new);
  }

  /** The l/m² that stay on any surface, or dry from it, in so many hours of rain. */
  static double film(double hours) {
    return FILM + DRYING_IN_RAIN * hours;
  }
}
