package gargoyle.study.page;

import gargoyle.engine.plan.Designs;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.study.cases.Design;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Direction;
import gargoyle.study.compare.Harm;
import gargoyle.study.compare.Judgement;
import gargoyle.study.compare.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The tables of the comparison, each with a line for a design. */
final class Grids {

  /** No more parts are named in one cell. */
  private static final int MOST_PARTS = 4;

  private final Comparison comparison;
  private final List<Design> shown;

  Grids(Comparison comparison, List<Design> shown) {
    this.comparison = comparison;
    this.shown = shown;
  }

  private Sheet.Grid grid(List<Sheet.Heading> columns, Function<Design, List<Sheet.Cell>> cells) {
    return new Sheet.Grid(
        columns,
        shown.stream()
            .map(each -> new Sheet.Line(each.caption(), each.isBase(), cells.apply(each)))
            .toList());
  }

  /** Each design against each topic. Empty if there is none. */
  Optional<Sheet.Grid> matrix() {
    List<Topic> topics = comparison.topics();
    return Optional.of(
            grid(
                topics.stream()
                    .map(topic -> new Sheet.Heading(topic.name(), Phrases.concern(topic)))
                    .toList(),
                design -> topics.stream().map(topic -> brief(design, topic)).toList()))
        .filter(grid -> !topics.isEmpty());
  }

  /** Better may still fail, so a limit that is reached is said with it. */
  private Sheet.Cell brief(Design design, Topic topic) {
    Direction direction = comparison.judge(design, topic).direction();
    String detail =
        worstSeed(design, topic)
            .filter(standing -> topic.limit().isPresent())
            .map(
                standing ->
                    standing.whole().reachesLimit()
                        ? "limit " + Phrases.when(standing.worst().orElseThrow().range())
                        : standing.whole().affected() > 0 ? "only in patches" : "limit not reached")
            .orElse("");
    return new Sheet.Cell(direction.words(), detail, tone(direction));
  }

  private static String tone(Direction direction) {
    return direction.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private Optional<Standing> worstSeed(Design design, Topic topic) {
    return comparison.standings(design, topic).stream()
        .filter(standing -> standing.worst().isPresent())
        .max(
            Comparator.<Standing>comparingDouble(standing -> -standing.whole().years())
                .thenComparingDouble(standing -> standing.whole().worst()));
  }

  /** Empty if the study has no measure. */
  Optional<Sheet.Grid> measures() {
    List<Designs.Measure> measures = comparison.study().measures();
    return Optional.of(
            grid(
                measures.stream()
                    .map(
                        each ->
                            new Sheet.Heading(Phrases.capital(each.name()), comparison.unit(each)))
                    .toList(),
                design -> measures.stream().map(measure -> measure(design, measure)).toList()))
        .filter(grid -> !measures.isEmpty());
  }

  private Sheet.Cell measure(Design design, Designs.Measure measure) {
    DoubleSummaryStatistics own = comparison.spread(design, each -> each.measure(measure));
    DoubleSummaryStatistics base =
        comparison.spread(comparison.base(), each -> each.measure(measure));
    if (own.getCount() == 0) {
      return new Sheet.Cell("no figure", "", "not-assessed");
    }
    List<String> details = new ArrayList<>();
    if (!design.isBase() && base.getAverage() > 0) {
      double ratio = own.getAverage() / base.getAverage();
      long percent = Math.round(100 * (ratio - 1));
      details.add(
          ratio >= 3
              ? Phrases.number(ratio) + " times the base"
              : percent == 0
                  ? "as the base"
                  : (percent > 0 ? "+" : "−") + Math.abs(percent) + " %");
    }
    if (own.getCount() > 1) {
      details.add("seeds: " + Phrases.number(own.getMin()) + " to " + Phrases.number(own.getMax()));
    }
    return new Sheet.Cell(Phrases.number(own.getAverage()), String.join(", ", details), "");
  }

  /** The verdicts of one topic. */
  Sheet.Grid topic(Topic topic) {
    List<String> titles = new ArrayList<>(List.of("Beside the base", "Worst place"));
    if (!topic.qualitative()) {
      titles.add("At its worst");
    }
    if (topic.limit().isPresent()) {
      titles.addAll(List.of("Years to the limit", "Area past it"));
    }
    return grid(
        titles.stream().map(title -> new Sheet.Heading(title, "")).toList(),
        design -> {
          List<Sheet.Cell> cells = new ArrayList<>(List.of(judgement(design, topic)));
          worstSeed(design, topic).ifPresent(standing -> figures(topic, standing, cells));
          while (cells.size() < titles.size()) {
            cells.add(new Sheet.Cell("–", "", "not-assessed"));
          }
          return cells;
        });
  }

  private Sheet.Cell judgement(Design design, Topic topic) {
    Judgement judgement = comparison.judge(design, topic);
    List<String> parts = new ArrayList<>();
    judgement.parts().forEach((part, direction) -> parts.add(part + ": " + direction.words()));
    boolean plain =
        parts.size() == 1 && comparison.standings(design, topic).get(0).parts().size() == 1;
    String named = parts.stream().limit(MOST_PARTS).collect(Collectors.joining("; "));
    return new Sheet.Cell(
        judgement.direction().words(),
        plain
            ? ""
            : named
                + (parts.size() > MOST_PARTS ? "; " + (parts.size() - MOST_PARTS) + " more" : ""),
        tone(judgement.direction()));
  }

  private static void figures(Topic topic, Standing standing, List<Sheet.Cell> cells) {
    Standing.Words worst = standing.worst().orElseThrow();
    Harm harm = standing.whole();

    cells.add(new Sheet.Cell(harm.isFound() ? worst.place() : "none", "", ""));
    if (!topic.qualitative()) {
      cells.add(new Sheet.Cell(worst.value(), "", ""));
    }
    if (topic.limit().isPresent()) {
      cells.add(new Sheet.Cell(worst.range(), harm.reachesLimit() ? "" : worst.outcome(), ""));
      cells.add(
          new Sheet.Cell(
              harm.affected() > 0 ? Phrases.number(harm.affected()) + " m²" : "none", "", ""));
    }
  }
}
