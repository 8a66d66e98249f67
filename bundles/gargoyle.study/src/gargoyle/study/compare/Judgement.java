package gargoyle.study.compare;

import gargoyle.api.layer.Assessment;
import gargoyle.report.Phrases;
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
    if (!isAssessed(base) || base.get(0).length() != design.get(0).length()) {
      return only(Direction.NOT_COMPARABLE);
    }
    double scale =
        topic
            .limit()
            .map(Assessment.Limit::value)
            .orElse(Math.max(base.get(0).whole().worst(), design.get(0).whole().worst()));
    double length = base.get(0).length();
    Set<String> old = new LinkedHashSet<>(base.get(0).parts().keySet());
    Set<String> now = new LinkedHashSet<>(design.get(0).parts().keySet());
    Map<String, Direction> parts = new LinkedHashMap<>();
    for (String part : List.copyOf(now)) {
      List<Harm> before = over(base, Set.of(part));
      List<Harm> after = over(design, Set.of(part));
      double area = before.get(0).area();
      if (Math.abs(after.get(0).area() - area) <= FLOOR * area) {
        old.remove(part);
        now.remove(part);
        parts.put(part, compare(before, after, scale, length));
      }
    }
    // Faces may have passed between the rest, as when a material is changed or a zone is added.
    if (!old.isEmpty() && !now.isEmpty()) {
      parts.put(
          listed(now) + (now.equals(old) ? "" : " in place of " + listed(old)),
          compare(over(base, old), over(design, now), scale, length));
    } else if (standsOut(over(design, now).get(0), base.get(0).whole(), topic, scale)) {
      parts.put(listed(now) + ", added", Direction.WORSE);
    } else if (standsOut(over(base, old).get(0), design.get(0).whole(), topic, scale)) {
      parts.put(listed(old) + ", removed", Direction.BETTER);
    }
    parts.values().removeIf(Direction.SAME::equals);
    return new Judgement(parts.values().stream().reduce(Direction.SAME, Direction::and), parts);
  }

  private static String listed(Set<String> parts) {
    return Phrases.listed(List.copyOf(parts));
  }

  /**
   * Whether a part that only one design has fails or, with no limit, is worse than all the other.
   */
  private static boolean standsOut(Harm part, Harm other, Topic topic, double scale) {
    return topic.limit().isPresent()
        ? part.reachesLimit()
        : exceeds(part.worst(), other.worst(), FLOOR * scale);
  }

  private static boolean isAssessed(List<Standing> seeds) {
    return !seeds.isEmpty() && seeds.get(0).whole().assessed() > 0;
  }

  private static List<Harm> over(List<Standing> seeds, Set<String> parts) {
    return seeds.stream().map(each -> each.over(parts)).toList();
  }

  private static Direction compare(
      List<Harm> base, List<Harm> design, double scale, double length) {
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
        .and(compare(base, design, harm -> 1 / Math.min(harm.years(), Math.max(1, length)), 0));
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
