package gargoyle.study;

import gargoyle.engine.Synopsis;
import gargoyle.engine.plan.Designs;
import gargoyle.engine.verdict.LayerFigures;
import gargoyle.io.export.Cells;
import gargoyle.model.SceneFiles;
import gargoyle.report.Topic;
import gargoyle.study.cases.Design;
import gargoyle.study.cases.Numbers;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Harm;
import gargoyle.study.compare.Reading;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** {@code results.csv}: a row for each case, with decimal points in any locale. */
final class ResultsTable {

  static final String FILE = "results.csv";

  private static final MathContext FIGURES = new MathContext(7);

  private record Row(Design design, Reading reading) {}

  private record Column(String title, Function<Row, String> cell) {}

  private final Comparison comparison;
  private final List<Column> columns = new ArrayList<>();

  /** For the study in a folder. */
  ResultsTable(Comparison comparison, Path folder) {
    this.comparison = comparison;
    text("case", row -> row.reading().of().label());
    text("option", row -> row.design().option());
    List<Designs.Sweep> sweeps = comparison.study().sweeps();
    for (int index = 0; index < sweeps.size(); index++) {
      int sweep = index;
      column(sweeps.get(sweep).name(), row -> value(row.design().values().get(sweep)));
    }
    column("seed", row -> Long.toString(row.reading().of().seed()));
    text("base", row -> Boolean.toString(row.design().isBase()));
    text("status", row -> row.reading().run().isPresent() ? "done" : "failed");
    for (Designs.Measure measure : comparison.study().measures()) {
      figure(measure.name(), reading -> reading.measure(measure));
    }
    comparison.topics().forEach(this::topic);
    for (String layer : comparison.layers().keySet()) {
      Function<Reading, Optional<LayerFigures>> figures =
          reading -> reading.run().map(run -> run.whole().layers().get(layer));
      figure(layer + ":mean", figures.andThen(found -> found.map(each -> (double) each.mean())));
      figure(layer + ":max", figures.andThen(found -> found.map(each -> (double) each.max())));
    }
    for (String metric : comparison.metrics()) {
      figure(metric, reading -> reading.run().map(run -> run.metrics().get(metric)));
    }
    column("texels", row -> row.reading().run().map(run -> "" + run.texels()).orElse(""));
    text("error", row -> row.reading().failure());
    text("folder", row -> SceneFiles.relative(folder.resolve(FILE), row.reading().of().folder()));
    figure("seconds", reading -> reading.run().map(Synopsis::seconds));
  }

  private void topic(Topic topic) {
    String id = topic.layer() + ":";
    Map<Design, String> judged = new IdentityHashMap<>();
    text(
        id + "against-base",
        row ->
            judged.computeIfAbsent(
                row.design(), design -> comparison.judge(design, topic).direction().words()));
    if (!topic.qualitative()) {
      figure(id + "worst", reading -> reading.harm(topic).map(Harm::worst));
    }
    if (topic.limit().isPresent()) {
      figure(id + "years", each -> each.harm(topic).filter(Harm::reachesLimit).map(Harm::years));
      figure(id + "affected-area", reading -> reading.harm(topic).map(Harm::affected));
    }
    figure(
        id + "unassessed-area",
        reading ->
            Optional.ofNullable(reading.standings().get(topic.layer()))
                .map(standing -> standing.whole().unassessed())
                .or(() -> reading.run().map(run -> run.whole().area())));
  }

  /** A title that a user's name has taken gets a number, since programs go by titles. */
  private void column(String title, Function<Row, String> cell) {
    Set<String> taken = columns.stream().map(Column::title).collect(Collectors.toSet());
    String free = title;
    for (int number = 2; taken.contains(free); number++) {
      free = title + "-" + number;
    }
    columns.add(new Column(free, cell));
  }

  private void text(String title, Function<Row, String> text) {
    column(title, text.andThen(each -> each.isEmpty() ? "" : Cells.text(each)));
  }

  private void figure(String title, Function<Reading, Optional<Double>> figure) {
    column(
        title,
        row ->
            figure
                .apply(row.reading())
                .filter(Double::isFinite)
                .map(each -> BigDecimal.valueOf(each).round(FIGURES).stripTrailingZeros())
                .map(each -> each.scale() > 12 ? each.toString() : each.toPlainString())
                .orElse(""));
  }

  /** A negative number is no formula. */
  private static String value(String text) {
    return text.isEmpty() || Numbers.parse(text).isPresent() ? text : Cells.text(text);
  }

  void write(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(line(column -> Cells.text(column.title())));
      for (Design design : comparison.designs()) {
        for (Reading reading : comparison.readings(design)) {
          out.write(line(column -> column.cell().apply(new Row(design, reading))));
        }
      }
    }
  }

  private String line(Function<Column, String> cell) {
    return columns.stream().map(cell).collect(Collectors.joining(",", "", "\n"));
  }
}
