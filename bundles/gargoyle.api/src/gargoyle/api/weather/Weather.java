package gargoyle.api.weather;

import gargoyle.geometry.Provided;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A year of weather, hour by hour from the start of 1 January in the place's standard time. One
 * that the platform makes has every {@link Quantity}, and no gaps.
 */
@Provided
public final class Weather {

  public static final int HOURS = 8760;

  /** A spell of rain ends after this many dry hours. */
  private static final int DRY_GAP = 6;

  private final String description;
  private final List<String> warnings;
  private final double rainUncertainty;
  private final Map<Quantity, float[]> series = new EnumMap<>(Quantity.class);

  /**
   * A year from its series, each of {@link #HOURS} values.
   *
   * @param description where the figures come from, to be shown with results
   */
  public Weather(String description, Map<Quantity, float[]> series) {
    this(description, series, List.of(), 1);
  }

  /**
   * A year that is in some doubt.
   *
   * @param warnings each one or more sentences, to be shown with results
   * @param rainUncertainty see {@link #rainUncertainty()}
   */
  public Weather(
      String description,
      Map<Quantity, float[]> series,
      List<String> warnings,
      double rainUncertainty) {
    if (!(rainUncertainty >= 1)) {
      throw new IllegalArgumentException("An uncertainty is a factor of at least 1");
    }
    this.description = description;
    this.warnings = List.copyOf(warnings);
    this.rainUncertainty = rainUncertainty;
    series.forEach(
        (quantity, values) -> {
          if (values.length != HOURS) {
            throw new IllegalArgumentException(quantity + " has " + values.length + " hours");
          }
          this.series.put(quantity, values.clone());
        });
  }

  public String description() {
    return description;
  }

  /** What is doubtful, missing or made up in it. */
  public List<String> warnings() {
    return warnings;
  }

  /**
   * The factor by which a wall's driving rain may be too high or too low because the hours of rain
   * were rebuilt. A range that follows from driving rain should be widened by it. It is 1 when they
   * were not, which says nothing of how well the year stands for the site.
   */
  public double rainUncertainty() {
    return rainUncertainty;
  }

  /** A copy of a quantity's {@link #HOURS} values. */
  public float[] hours(Quantity quantity) {
    return values(quantity).clone();
  }

  public boolean has(Quantity quantity) {
    return series.containsKey(quantity);
  }

  /** A quantity's value in an hour of the year. */
  public double at(Quantity quantity, int hour) {
    return values(quantity)[hour];
  }

  private float[] values(Quantity quantity) {
    float[] values = series.get(quantity);
    if (values == null) {
      throw new IllegalArgumentException("This weather has no " + quantity);
    }
    return values;
  }

  /** Millimetres on level ground. */
  public double annualRain() {
    double total = 0;
    for (int hour = 0; hour < HOURS; hour++) {
      total += at(Quantity.RAIN, hour);
    }
    return total;
  }

  /**
   * The year's spells of rain in at most so many classes, from light to heavy, that each bring a
   * like share of the rain. Together they keep the year's depth, wet hours and number of spells.
   */
  public List<Storm> storms(int classes) {
    List<Storm> spells = spells();
    spells.sort(Comparator.comparingDouble(Storm::depth));
    double total = annualRain();
    double[] count = new double[classes];
    double[] hours = new double[classes];
    double[] depth = new double[classes];
    double below = 0;
    for (Storm spell : spells) {
      int rank = Math.min(classes - 1, (int) (classes * (below + spell.depth() / 2) / total));
      below += spell.depth();
      count[rank]++;
      hours[rank] += spell.hours();
      depth[rank] += spell.depth();
    }
    List<Storm> storms = new ArrayList<>();
    for (int rank = 0; rank < classes; rank++) {
      if (count[rank] > 0) {
        storms.add(new Storm(count[rank], hours[rank] / count[rank], depth[rank] / count[rank]));
      }
    }
    return List.copyOf(storms);
  }

  private List<Storm> spells() {
    List<Storm> spells = new ArrayList<>();
    double depth = 0;
    int wet = 0;
    int dry = 0;
    for (int hour = 0; hour < HOURS; hour++) {
      double rain = at(Quantity.RAIN, hour);
      depth += rain;
      wet += rain > 0 ? 1 : 0;
      dry = rain > 0 ? 0 : dry + 1;
      if (wet > 0 && (dry == DRY_GAP || hour == HOURS - 1)) {
        spells.add(new Storm(1, wet, depth));
        depth = 0;
        wet = 0;
      }
    }
    return spells;
  }
}
