package gargoyle.ui.results;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** One layer over the years at each probe. */
record Chart(String unit, List<Double> years, List<Chart.Curve> curves) {

  /**
   * A probe's line.
   *
   * @param place its probe's among the scene's, which picks its pen
   * @param values one for each year
   */
  record Curve(String name, int place, List<Double> values) {}

  Axis across(int room) {
    return Axis.years(years.get(years.size() - 1), room);
  }

  Axis up(int room) {
    DoubleSummaryStatistics all =
        curves.stream()
            .flatMap(curve -> curve.values().stream())
            .mapToDouble(Double::doubleValue)
            .summaryStatistics();
    return Axis.around(all.getMin(), all.getMax(), room);
  }

  /** The index of the stored year that is nearest to a time. */
  int snapshotNear(double year) {
    return IntStream.range(0, years.size())
        .boxed()
        .min(Comparator.comparingDouble(index -> Math.abs(years.get(index) - year)))
        .orElseThrow();
  }

  /** The curve that passes nearest to a value in a year. There must be one. */
  Curve curveNear(int snapshot, double value) {
    return curves.stream()
        .min(Comparator.comparingDouble(curve -> Math.abs(curve.values().get(snapshot) - value)))
        .orElseThrow();
  }

  String reading(Curve curve, int snapshot) {
    return "%s: %s in year %s"
        .formatted(
            curve.name(),
            Figures.withUnit(curve.values().get(snapshot), unit),
            Figures.of(years.get(snapshot)));
  }
}
