package gargoyle.report;

import com.samskivert.mustache.Mustache;
import gargoyle.api.layer.Assessment;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.io.export.Cells;
import gargoyle.report.page.Page;
import gargoyle.report.page.PageBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a report's files. */
public final class Report {

  private Report() {}

  /** One page that holds its pictures, needs no other file and runs no script. */
  public static void html(
      Findings findings, Cover cover, Optional<Illustrations> pictures, Path file, Workers workers)
      throws IOException {
    Page page = new PageBuilder(findings, pictures, workers).build(cover);
    Mustache.Compiler compiler =
        Mustache.compiler().emptyStringIsFalse(true).withLoader(Report::open);
    try (Reader template = open("report")) {
      Files.writeString(file, compiler.compile(template).execute(page));
    }
  }

  /** One of the page's templates, by its name. */
  public static Reader open(String name) {
    InputStream in = Report.class.getResourceAsStream("page/" + name + ".mustache");
    return new InputStreamReader(Objects.requireNonNull(in, name), StandardCharsets.UTF_8);
  }

  /** A row for each verdict, with decimal points in any locale. */
  public static void csv(Findings findings, Path file) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "layer,topic,concern,zone,material,orientation,area,status,verdict,rank,band,worst,"
                + "typical,unit,affected-area,years-low,years,years-high,limit,limit-source,cause,"
                + "remedy,part,x,y,z,notes\n");
    for (Verdict verdict : findings.verdicts()) {
      text.append(String.join(",", row(findings, verdict))).append('\n');
    }
    Files.writeString(file, text);
  }

  private static List<String> row(Findings findings, Verdict verdict) {
    Topic topic = findings.topic(verdict);
    Phrases phrases = new Phrases(findings, verdict);
    Verdict.Place place = verdict.place();
    Verdict.Measure measure = verdict.measure();
    boolean assessed = verdict.status() != Verdict.Status.NOT_ASSESSED;
    boolean measured = assessed && !topic.qualitative();
    boolean reached = verdict.status() == Verdict.Status.REACHED;
    boolean timed =
        reached || verdict.status() == Verdict.Status.NOT_REACHED && !verdict.isPatchy();
    List<String> row = new ArrayList<>();
    texts(row, topic.layer(), topic.name(), phrases.concern());
    texts(row, place.zone(), place.material(), place.orientation());
    row.add(figure(true, place.area()));
    texts(
        row, verdict.status().name().toLowerCase(Locale.ROOT).replace('_', '-'), phrases.outcome());
    row.add(figure(assessed, verdict.rank()));
    texts(row, verdict.band());
    row.add(figure(measured, measure.worst()));
    row.add(figure(measured, measure.typical()));
    texts(row, measured ? topic.unit() : "");
    row.add(figure(assessed, measure.affected()));
    boolean first = reached && measure.years() <= 1;
    double years = first ? 1 : measure.years();
    row.add(figure(timed, first ? 0 : years / measure.uncertainty()));
    row.add(figure(reached, years));
    row.add(figure(reached, years * measure.uncertainty()));
    row.add(topic.limit().map(limit -> figure(true, limit.value())).orElse(""));
    texts(row, topic.limit().map(Assessment.Limit::source).orElse(""));
    texts(row, phrases.cause(), phrases.remedy(), verdict.spot().part());
    Vec3 at = verdict.spot().position();
    for (double coordinate : new double[] {at.x(), at.y(), at.z()}) {
      row.add(assessed ? String.format(Locale.ROOT, "%.3f", coordinate) : "");
    }
    Stream<String> qualitative = topic.qualitative() ? Stream.of("Qualitative.") : Stream.of();
    Stream<String> flags =
        assessed ? Stream.concat(qualitative, topic.flags().stream()) : Stream.of();
    texts(row, Stream.concat(flags, verdict.notes().stream()).collect(Collectors.joining(" ")));
    return row;
  }

  private static void texts(List<String> row, String... texts) {
    Stream.of(texts).map(text -> text.isEmpty() ? "" : Cells.text(text)).forEach(row::add);
  }

  private static String figure(boolean known, double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(4));
    return known ? rounded.stripTrailingZeros().toPlainString() : "";
  }
}
