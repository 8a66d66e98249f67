package gargoyle.engine.plan;

import gargoyle.model.scene.Statistic;
import java.util.List;

/**
 * What a scene's study varies, and what it measures.
 *
 * @param seeds those that each design is run with, the scene's own first
 */
public record Designs(
    List<Option> options, List<Sweep> sweeps, List<Long> seeds, List<Measure> measures) {

  /** The most cases that a study may have. */
  public static final int MOST_CASES = 10_000;

  /** What the scene as it stands is called among its options. */
  public static final String BASE = "base";

  /** A named set of changes. */
  public record Option(String name, List<Change> changes) {}

  /**
   * Values that one or more parameters take in turn.
   *
   * @param own the value that the scene gives them, or empty if it gives none or they differ
   * @param unit the parameter's, or empty
   */
  public record Sweep(
      String name,
      List<String> addresses,
      List<String> values,
      String own,
      String unit,
      String place) {

    /** The changes that give it one of its values. */
    public List<Change> at(String value) {
      return addresses.stream().map(address -> new Change(address, value, place)).toList();
    }
  }

  /** A figure of each case. Either its layer or its metric is empty, and so may its unit be. */
  public record Measure(
      String name, String layer, String zone, Statistic statistic, String metric, String unit) {}

  /** Whether there is nothing to compare the scene with. */
  public boolean isEmpty() {
    return options.isEmpty() && sweeps.isEmpty() && seeds.size() < 2;
  }

  /** How many cases it has, less the scene itself where no sweep passes through its values. */
  public double cases() {
    return sweeps.stream()
        .mapToDouble(sweep -> sweep.values().size())
        .reduce((options.size() + 1.0) * seeds.size(), (product, count) -> product * count);
  }
}
