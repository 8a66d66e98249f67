package gargoyle.report.page;

import gargoyle.geometry.Workers;
import gargoyle.report.Background;
import gargoyle.report.Cover;
import gargoyle.report.Findings;
import gargoyle.report.Illustrations;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.report.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns findings into a {@link Page}. */
public final class PageBuilder {

  /** So many verdicts of a topic have a row each, though they reach no limit. */
  private static final int DETAILED = 8;

  private final Findings findings;
  private final List<Illustrations.Still> stills;
  private final Optional<Sheets> sheets;

  /** Draws the elevations, if there is anything to draw them from. */
  public PageBuilder(Findings findings, Optional<Illustrations> pictures, Workers workers) {
    this.findings = findings;
    stills = pictures.map(Illustrations::stills).orElse(List.of());
    sheets =
        pictures
            .filter(each -> each.subject().surface().texels() > 0)
            .map(each -> new Sheets(findings, each, workers));
  }

  /** The page under a cover. */
  public Page build(Cover cover) {
    Summaries summaries = new Summaries(findings);
    List<Page.Figure> years =
        stills.stream()
            .map(
                still ->
                    new Page.Figure(
                        Jpeg.address(still.picture()),
                        still.year() == 0 ? "New" : "After " + Phrases.years(still.year())))
            .toList();
    List<Page.Section> sections = new ArrayList<>();
    findings.topics().forEach(topic -> sections.add(section(sections.size() + 1, topic)));
    Background.Climate climate = findings.background().climate();
    return new Page(
        cover,
        Phrases.years(findings.length()) + " of weather",
        cautions(),
        years.subList(Math.max(0, years.size() - 1), years.size()),
        summaries.summary(),
        summaries.overview().stream().toList(),
        sections,
        years.size() > 1 ? years : List.of(),
        sheets.map(Sheets::exposure).orElse(List.of()),
        sheets.isPresent() ? "" : "This report was made without pictures.",
        new Page.Site(
            climate.description(),
            climate.warnings(),
            List.of(
                Charts.months("Rain (mm)", climate.rain()),
                Charts.months("Mean temperature (°C)", climate.temperature())),
            Charts.rose(climate.drivingRain())),
        basis());
  }

  private List<String> cautions() {
    List<String> cautions = new ArrayList<>();
    if (findings.rough()) {
      cautions.add(
          "This is a draft on a coarse surface. Run the scene in full before you rely on it.");
    }
    cautions.addAll(findings.background().climate().warnings());
    if (!findings.guesses().isEmpty()) {
      cautions.add(
          "The materials of some zones were guessed from the model and have not been confirmed."
              + " Their verdicts say so, and the guesses are listed among the assumptions.");
    }
    return cautions;
  }

  private Page.Section section(int number, Topic topic) {
    List<Verdict> verdicts = findings.assessed(topic);
    List<String> notes =
        verdicts.stream().flatMap(each -> each.notes().stream()).distinct().toList();
    List<Page.Row> rows = new ArrayList<>();
    Map<String, List<Verdict>> lesser = new LinkedHashMap<>();
    for (Verdict verdict : verdicts) {
      Phrases phrases = new Phrases(findings, verdict);
      if (verdict.status() == Verdict.Status.REACHED
          || verdict.isPatchy()
          || rows.size() < DETAILED && verdict.isHarmed()) {
        rows.add(row(verdicts.indexOf(verdict) + 1, verdict, topic, marks(verdict, notes)));
      } else {
        lesser.computeIfAbsent(phrases.place(), place -> new ArrayList<>()).add(verdict);
      }
    }
    lesser.values().forEach(joined -> rows.add(joined(joined, topic, marks(joined.get(0), notes))));
    List<String> unassessed =
        findings.background().materials().stream()
            .map(Background.Sheet::name)
            .filter(name -> !topic.materials().contains(name))
            .toList();
    return new Page.Section(
        number,
        topic,
        Phrases.concern(topic),
        Summaries.limit(topic),
        topic.limit().isPresent(),
        topic.limit().isPresent() ? "Past the limit" : "In the worst tenth",
        rows,
        notes.stream().map(note -> letter(notes.indexOf(note)) + ") " + note).toList(),
        Phrases.spoken(Phrases.listed(unassessed)),
        sheets.flatMap(each -> each.of(topic)).stream().toList(),
        Charts.history(findings, topic).stream().toList());
  }

  private Page.Row row(int number, Verdict verdict, Topic topic, String marks) {
    Phrases phrases = new Phrases(findings, verdict);
    return new Page.Row(
        String.valueOf(number),
        Summaries.tone(verdict, topic),
        phrases.place(),
        marks,
        verdict.place().orientation(),
        Phrases.number(verdict.place().area()),
        outcome(verdict, phrases),
        phrases.worst(),
        phrases.affected(),
        phrases.range(),
        phrases.estimate(),
        Phrases.capital(phrases.cause()),
        phrases.cause().isEmpty() ? "" : Summaries.part(verdict));
  }

  /** The section has named the limit. */
  private static String outcome(Verdict verdict, Phrases phrases) {
    return switch (verdict.status()) {
      case REACHED -> "Reached";
      case NOT_REACHED -> verdict.isPatchy() ? "In patches" : "Not reached";
      case RANKED, NOT_ASSESSED -> phrases.outcome();
    };
  }

  /** Several sides of one zone, under the figures of the worst. */
  private Page.Row joined(List<Verdict> verdicts, Topic topic, String marks) {
    Verdict worst = verdicts.get(0);
    Phrases phrases = new Phrases(findings, worst);
    boolean several = verdicts.size() > 1;
    boolean ranked = worst.status() == Verdict.Status.RANKED && worst.measure().worst() > 0;
    double affected = verdicts.stream().mapToDouble(each -> each.measure().affected()).sum();
    return new Page.Row(
        "",
        Summaries.tone(worst, topic),
        phrases.place(),
        marks,
        several ? verdicts.size() + " sides" : worst.place().orientation(),
        Phrases.number(verdicts.stream().mapToDouble(each -> each.place().area()).sum()),
        several && ranked ? "From rank " + worst.rank() : outcome(worst, phrases),
        phrases.worst(),
        affected > 0 ? Phrases.number(affected) + " m²" : "none",
        phrases.range(),
        "",
        "",
        "");
  }

  private static String marks(Verdict verdict, List<String> notes) {
    return verdict.notes().stream()
        .map(notes::indexOf)
        .sorted()
        .map(PageBuilder::letter)
        .collect(Collectors.joining(","));
  }

  /** From a to z, and then from aa. */
  private static String letter(int index) {
    return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('a' + index % 26);
  }

  private Page.Basis basis() {
    Background background = findings.background();
    List<String> climate = background.climate().warnings();
    return new Page.Basis(
        background.warnings().stream()
            .filter(warning -> climate.stream().noneMatch(warning::endsWith))
            .toList(),
        Stream.concat(findings.guesses().stream(), background.assumptions().stream())
            .filter(text -> !text.endsWith(background.climate().description()))
            .toList(),
        findings.topics(),
        materials(),
        background.layers().stream()
            .map(
                range ->
                    new Page.Layer(
                        range.layer(),
                        range.unit(),
                        range.help(),
                        Phrases.number(range.least()),
                        Phrases.number(range.mean()),
                        Phrases.number(range.greatest())))
            .toList(),
        background.method());
  }

  /** Materials that differ only in their look stand together. */
  private List<Page.Material> materials() {
    Map<List<Background.Values>, List<Background.Sheet>> alike = new LinkedHashMap<>();
    for (Background.Sheet sheet : findings.background().materials()) {
      alike.computeIfAbsent(sheet.values(), values -> new ArrayList<>()).add(sheet);
    }
    return alike.values().stream()
        .map(
            sheets ->
                new Page.Material(
                    Phrases.listed(sheets.stream().map(PageBuilder::title).toList()),
                    Phrases.number(sheets.stream().mapToDouble(Background.Sheet::area).sum()),
                    sheets.get(0).values()))
        .toList();
  }

  private static String title(Background.Sheet sheet) {
    return Phrases.spoken(
        sheet.name().startsWith(sheet.type())
            ? sheet.name()
            : sheet.name() + " (" + sheet.type() + ")");
  }
}
