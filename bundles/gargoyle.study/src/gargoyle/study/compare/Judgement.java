package gargoyle.study.compare;

import gargoyle.api.layer.Assessment;
import gargoyle.report.Topic;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * A design beside the base, in one kind of failure. Each part is set against the same part, so a
 * door that lasts longer shows even where the roof fails first.
 *
 * @param parts those that are not about the same
 */
public record Judgement(Direction direction, Map<String, Direction> parts) {

  /** Figures within this share of each other are not told apart. */
  public static final double MARGIN = 0.1;

  /** Nor are those that differ by less than this share of the limit, or of the area. */
  private static final double FLOOR = 0.01;

  static Judgement only(Direction direction) {
    return new Judgement(direction, Map.of());
  }

  /** Each list has a standing for each seed, and is empty if its runs lack the topic. */
  public static Judgement of(Topic topic, List<Standing> base, List<Standing> design) {
    if (!isAssessed(design)) {
      return only(Direction.NOT_ASSESSED);
    }
    if (!isAssessed(base)) {
      return only(Direction.NOT_COMPARABLE);
    }
    double scale =
        topic
            .limit()
            .map(Assessment.Limit::value)
            .orElse(Math.max(base.get(0).whole().worst(), design.get(0).whole().worst()));
    Set<String> gone = new LinkedHashSet<>(base.get(0).parts().keySet());
    Set<String> added = new LinkedHashSet<>(design.get(0).parts().keySet());
    Map<String, Direction> parts = new LinkedHashMap<>();
    for (String part : List.copyOf(added)) {
      if (gone.remove(part)) {
        added.remove(part);
        parts.put(part, compare(over(base, Set.of(part)), over(design, Set.of(part)), scale));
      }
    }
    // A part that goes by its material has another name once that is changed.
    if (!gone.isEmpty() && !added.isEmpty()) {
      parts.put(
          String.join(" and ", added) + " in place of " + String.join(" and ", gone),
          compare(over(base, gone), over(design, added), scale));
    } else if (over(design, added).get(0).reachesLimit()) {
      parts.put(String.join(" and ", added) + ", added", Direction.WORSE);
    } else if (over(base, gone).get(0).reachesLimit()) {
      parts.put(String.join(" and ", gone) + ", removed", Direction.BETTER);
    }
    parts.values().removeIf(Direction.SAME::equals);
    return new Judgement(parts.values().stream().reduce(Direction.SAME, Direction::and), parts);
  }

  private static boolean isAssessed(List<Standing> seeds) {
    return !seeds.isEmpty() && seeds.get(0).whole().assessed() > 0;
  }

  private static List<Harm> over(List<Standing> seeds, Set<String> parts) {
    return seeds.stream().map(each -> each.over(parts)).toList();
  }

  private static Direction compare(List<Harm> base, List<Harm> design, double scale) {
    Harm old = base.get(0);
    Harm now = design.get(0);
    double area = Math.max(old.assessed(), now.assessed());
    double gained = now.assessed() - old.assessed();
    double lost = now.unassessed() - old.unassessed();
    if (gained * lost < 0 && Math.min(Math.abs(gained), Math.abs(lost)) > FLOOR * area) {
      return Direction.NOT_COMPARABLE;
    }
    return compare(base, design, Harm::worst, FLOOR * scale)
        .and(compare(base, design, Harm::typical, FLOOR * scale))
        .and(compare(base, design, Harm::affected, FLOOR * area))
        .and(compare(base, design, harm -> 1 / harm.years(), 0));
  }

  /** More is worse. A difference counts only if it holds between any two of the seeds. */
  private static Direction compare(
      List<Harm> base, List<Harm> design, ToDoubleFunction<Harm> figure, double floor) {
    DoubleSummaryStatistics old = base.stream().mapToDouble(figure).summaryStatistics();
    DoubleSummaryStatistics now = design.stream().mapToDouble(figure).summaryStatistics();
    if (exceeds(now.getMin(), old.getMax(), floor)) {
      return Direction.WORSE;
    }
    return exceeds(old.getMin(), now.getMax(), floor) ? Direction.BETTER : Direction.SAME;
  }

  private static boolean exceeds(double more, double less, double floor) {
    return more - less > Math.max(floor, MARGIN * more);
  }
}
