package gargoyle.study.page;

import com.samskivert.mustache.Mustache;
import gargoyle.api.layer.Assessment;
import gargoyle.engine.plan.Designs;
import gargoyle.model.scene.Statistic;
import gargoyle.report.Cover;
import gargoyle.report.Phrases;
import gargoyle.report.Report;
import gargoyle.report.Topic;
import gargoyle.study.cases.Design;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Harm;
import gargoyle.study.compare.Judgement;
import gargoyle.study.compare.Reading;
import gargoyle.study.compare.Standing;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the comparison as one page that holds its pictures and runs no script. */
public final class ComparisonPage {

  /** No more designs have a line in the tables, and no more remarks one in a list. */
  private static final int MOST_LINES = 48;

  private final Comparison comparison;
  private final Comparison.Grounds grounds;
  private final List<Design> shown;
  private final Grids grids;
  private final Curves curves;

  private ComparisonPage(Comparison comparison) {
    this.comparison = comparison;
    grounds = comparison.grounds();
    shown = Selection.of(comparison.designs(), MOST_LINES);
    grids = new Grids(comparison, shown);
    curves = new Curves(comparison);
  }

  public static void write(Comparison comparison, Cover cover, Gallery.Pictures pictures, Path file)
      throws IOException {
    Sheet sheet = new ComparisonPage(comparison).sheet(cover, pictures);
    Mustache.Compiler compiler =
        Mustache.compiler().emptyStringIsFalse(true).withLoader(ComparisonPage::open);
    try (Reader template = open("comparison")) {
      Files.writeString(file, compiler.compile(template).execute(sheet));
    }
  }

  /** It has the style of a run's report. */
  private static Reader open(String name) {
    InputStream in = ComparisonPage.class.getResourceAsStream(name + ".mustache");
    return in == null ? Report.open(name) : new InputStreamReader(in, StandardCharsets.UTF_8);
  }

  private Sheet sheet(Cover cover, Gallery.Pictures pictures) {
    int designs = comparison.designs().size();
    return new Sheet(
        cover,
        scope(),
        grounds.climates(),
        cautions(),
        headline(),
        designs > Gallery.MOST_DESIGNS
            ? "Of the %s designs, %s are in the tables here and at most %s are pictured. results.csv has all."
                .formatted(designs, shown.size(), Gallery.MOST_DESIGNS)
            : "",
        method(),
        grids.matrix().stream().toList(),
        grids.measures().stream().toList(),
        measureCurves(),
        pictures.views(),
        comparison.topics().stream().map(topic -> section(topic, pictures)).toList(),
        unassessed(),
        changes(),
        comparison.failed().stream()
            .limit(MOST_LINES)
            .map(each -> new Sheet.Entry(each.of().label(), each.failure()))
            .toList(),
        cut(Stream.concat(grounds.guesses().stream(), grounds.warnings().stream()).toList()),
        cut(grounds.assumptions()));
  }

  private static List<String> cut(List<String> remarks) {
    return remarks.size() <= MOST_LINES
        ? remarks
        : Stream.concat(
                remarks.stream().limit(MOST_LINES),
                Stream.of(
                    (remarks.size() - MOST_LINES) + " more are in the summary.json of each case."))
            .toList();
  }

  private String scope() {
    List<Double> years = grounds.years();
    if (years.isEmpty()) {
      return "";
    }
    String longest = Phrases.years(years.get(years.size() - 1));
    return years.size() == 1 ? longest : Phrases.exact(years.get(0)) + " to " + longest;
  }

  private List<String> cautions() {
    List<String> cautions = new ArrayList<>();
    int failed = comparison.failed().size();
    if (failed > 0) {
      cautions.add(
          (failed == 1 ? "One case has" : failed + " cases have")
              + " no result, so the comparison is incomplete. The reasons are at the end.");
    }
    if (grounds.rough()) {
      cautions.add("These are drafts. They show the broad pattern, and are not fit for a client.");
    }
    if (grounds.years().size() > 1) {
      cautions.add("The designs were weathered for different lengths of time.");
    }
    if (!grounds.guesses().isEmpty()) {
      cautions.add("Some materials are unconfirmed guesses. They are listed among the warnings.");
    }
    return cautions;
  }

  private String headline() {
    int others = comparison.designs().size() - 1;
    Design base = comparison.base();
    String which = base.label().equals(Designs.BASE) ? "" : " (" + base.label() + ")";
    if (others == 0) {
      return "One design was run with %s seeds.".formatted(base.cases().size());
    }
    return "%s compared with the base design%s."
        .formatted(others == 1 ? "One design is" : others + " designs are", which);
  }

  private String method() {
    int seeds = comparison.study().seeds().size();
    return ("Better and worse mean a difference of over %s %% in a zone's worst or typical value,"
                + " its area past the limit, or its years to the limit. Mixed means both. ")
            .formatted(Math.round(100 * Judgement.MARGIN))
        + (seeds > 1
            ? ("Each design was run with %s seeds, and a difference counts only if it holds for all"
                    + " of them. Verdicts are those of the worst seed, and other figures the mean.")
                .formatted(seeds)
            : "Each design was run with one seed, so a difference in streaks may be chance, above"
                + " all in a small zone far from what was changed.");
  }

  /** With nothing else to show, a sweep gets the mean of each layer. */
  private List<Sheet.Chart> measureCurves() {
    List<Designs.Measure> measures = comparison.study().measures();
    if (measures.isEmpty() && comparison.topics().stream().allMatch(Topic::qualitative)) {
      measures =
          comparison.layers().keySet().stream()
              .map(id -> new Designs.Measure("mean " + id, id, "", Statistic.MEAN, "", ""))
              .toList();
    }
    return measures.stream()
        .flatMap(
            measure ->
                curves
                    .of(
                        titled(measure.name(), comparison.unit(measure)),
                        reading -> reading.measure(measure),
                        Optional.empty())
                    .stream())
        .toList();
  }

  private static String titled(String name, String unit) {
    return Phrases.capital(name) + (unit.isEmpty() ? "" : " (" + unit + ")");
  }

  private Sheet.Section section(Topic topic, Gallery.Pictures pictures) {
    List<Sheet.Chart> charts = new ArrayList<>();
    Optional<Double> limit = topic.limit().map(Assessment.Limit::value);
    if (!topic.qualitative() && comparison.isFound(topic)) {
      String title = titled("at the worst place", topic.unit());
      charts.addAll(curves.of(title, each -> each.harm(topic).map(Harm::worst), limit));
    }
    Function<Reading, Optional<Double>> area = each -> each.harm(topic).map(Harm::affected);
    if (shown.stream().anyMatch(design -> comparison.spread(design, area).getMax() > 0)) {
      charts.addAll(curves.of("Area past the limit (m²)", area, Optional.empty()));
    }
    String words =
        topic
            .limit()
            .map(
                each ->
                    "The limit is %s: %s. It is from: %s."
                        .formatted(
                            (Phrases.exact(each.value()) + " " + topic.unit()).strip(),
                            each.meaning(),
                            each.source().replaceFirst("\\.$", "")))
            .orElse(
                topic.qualitative()
                    ? "This is qualitative: it says where there is more or less, and gives no"
                        + " amounts."
                    : "No sourced limit exists, so no years are given.");
    return new Sheet.Section(
        topic,
        Phrases.concern(topic),
        words,
        grids.topic(topic),
        cut(comparison.flags(topic)),
        Stream.ofNullable(pictures.topics().get(topic.layer())).toList(),
        charts);
  }

  private List<String> unassessed() {
    List<String> sentences = new ArrayList<>();
    List<String> names = comparison.topics().stream().map(Topic::name).toList();
    sentences.add(
        names.isEmpty()
            ? "No kind of failure was assessed, since no solver of the scene gives verdicts."
            : "Only these were assessed: %s. Nothing is said of any other kind of failure, or of cost."
                .formatted(Phrases.listed(names)));
    for (Topic topic : comparison.topics()) {
      Set<String> materials = new LinkedHashSet<>();
      List<String> lacking = new ArrayList<>();
      for (Design design : comparison.designs()) {
        List<Standing> standings = comparison.standings(design, topic);
        standings.forEach(standing -> materials.addAll(standing.unassessed()));
        if (standings.isEmpty() && !comparison.done(design).isEmpty()) {
          lacking.add("“" + design.label() + "”");
        }
      }
      if (!materials.isEmpty()) {
        sentences.add(
            "%s: the model has no values for %s."
                .formatted(topic.name(), Phrases.listed(List.copyOf(materials))));
      }
      if (!lacking.isEmpty()) {
        sentences.add(
            "%s: nothing is assessed in %s."
                .formatted(
                    topic.name(),
                    lacking.size() > 6 ? lacking.size() + " designs" : Phrases.listed(lacking)));
      }
    }
    return sentences;
  }

  private List<Sheet.Entry> changes() {
    List<Sheet.Entry> entries = new ArrayList<>();
    for (Designs.Option option : comparison.study().options()) {
      entries.add(
          new Sheet.Entry(
              option.name(),
              option.changes().stream()
                  .map(change -> change.address() + " is " + change.value())
                  .collect(Collectors.joining("; "))));
    }
    for (Designs.Sweep sweep : comparison.study().sweeps()) {
      List<String> values = sweep.values();
      entries.add(
          new Sheet.Entry(
              sweep.name(),
              Phrases.listed(sweep.addresses())
                  + " in turn: "
                  + (values.size() > MOST_LINES
                      ? "%s values from %s to %s"
                          .formatted(values.size(), values.get(0), values.get(values.size() - 1))
                      : String.join("; ", values))));
    }
    return entries;
  }
}
