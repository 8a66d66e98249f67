package gargoyle.report.page;

import gargoyle.api.layer.Assessment;
import gargoyle.report.Background;
import gargoyle.report.Findings;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.report.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings in brief, for a client who reads only the first page. */
final class Summaries {

  /** The summary names no more than so many zones in a line, and has so many lines for a topic. */
  private static final int FEW = 4;

  private final Findings findings;

  /** The run's warnings about single materials, such as a coating that is kept too long. */
  private final List<String> upkeep;

  Summaries(Findings findings) {
    this.findings = findings;
    upkeep =
        findings.background().warnings().stream()
            .filter(
                text -> findings.verdicts().stream().anyMatch(each -> each.notes().contains(text)))
            .toList();
  }

  static String tone(Verdict verdict, Topic topic) {
    return switch (verdict.status()) {
      case REACHED -> topic.concern() == Assessment.Concern.INTEGRITY ? "grave" : "marred";
      case NOT_REACHED -> verdict.isPatchy() ? "patchy" : "below";
      case RANKED -> "ranked";
      case NOT_ASSESSED -> "unknown";
    };
  }

  /** What the limit is and who sets it, or why there is none. */
  static String limit(Topic topic) {
    return topic
        .limit()
        .map(
            limit ->
                "The limit is %s, at %s. Source: %s"
                    .formatted(
                        limit.meaning(),
                        (Phrases.exact(limit.value()) + " " + topic.unit()).strip(),
                        limit.source().endsWith(".") ? limit.source() : limit.source() + "."))
        .orElse(
            topic.qualitative()
                ? "This is qualitative: it shows where, and not how much or when. Places are only"
                    + " ranked."
                : "No sourced limit exists, so places are ranked and no years are given.");
  }

  Page.Summary summary() {
    List<Page.Failure> failures = new ArrayList<>();
    List<String> below = new ArrayList<>();
    List<String> others = new ArrayList<>();
    boolean patches = false;
    for (Topic topic : findings.topics()) {
      List<Verdict> verdicts = findings.assessed(topic);
      Optional<Verdict> worst = verdicts.stream().filter(Verdict::isHarmed).findFirst();
      if (worst.filter(first -> first.status() == Verdict.Status.REACHED).isPresent()) {
        failures.add(failure(topic, verdicts));
      } else if (topic.limit().isPresent() && !verdicts.isEmpty()) {
        below.add(unreached(topic, verdicts));
        patches |= verdicts.stream().anyMatch(Verdict::isPatchy);
      } else {
        worst.ifPresent(first -> others.add(ranked(topic, leader(first))));
      }
    }
    String headline = failures.isEmpty() ? headline(patches, below.isEmpty()) : answer();
    others.addAll(0, below);
    others.addAll(0, upkeep);
    unassessed().ifPresent(others::add);
    return new Page.Summary(headline, failures, others);
  }

  /** Where it fails first and when, for each concern. */
  private String answer() {
    List<Verdict> structural =
        findings.verdicts().stream()
            .filter(each -> findings.topic(each).concern() == Assessment.Concern.INTEGRITY)
            .filter(each -> findings.topic(each).limit().isPresent())
            .filter(each -> each.status() != Verdict.Status.NOT_ASSESSED)
            .toList();
    String otherwise =
        structural.isEmpty()
            ? "No sourced limit of integrity applies to these materials."
            : structural.stream().anyMatch(Verdict::isPatchy)
                ? "Damage is expected only in small patches."
                : "No limit of integrity that was assessed is reached in "
                    + Phrases.years(findings.length())
                    + ".";
    return first(Assessment.Concern.INTEGRITY, "The first damage to expect is ").orElse(otherwise)
        + first(Assessment.Concern.APPEARANCE, " The first blemish is ").orElse("");
  }

  private Optional<String> first(Assessment.Concern concern, String opening) {
    return findings.verdicts().stream()
        .filter(each -> each.status() == Verdict.Status.REACHED)
        .filter(each -> findings.topic(each).concern() == concern)
        .findFirst()
        .map(this::leader)
        .map(
            verdict -> {
              Phrases phrases = new Phrases(findings, verdict);
              return "%s%s, on the %s, %s."
                  .formatted(
                      opening,
                      findings.topic(verdict).limit().orElseThrow().meaning(),
                      phrases.place(),
                      phrases.when());
            });
  }

  /** Of the places that cannot be told apart from one, that with the most area affected. */
  private Verdict leader(Verdict first) {
    return findings.assessed(findings.topic(first)).stream()
        .filter(each -> each.rank() == first.rank() && each.status() == first.status())
        .max(Comparator.comparingDouble(each -> each.measure().affected()))
        .orElse(first);
  }

  private String headline(boolean patches, boolean unlimited) {
    String within = "Within " + Phrases.years(findings.length()) + ", ";
    if (findings.topics().isEmpty()) {
      return findings.length() == 0
          ? "No years were simulated, so there are no verdicts."
          : "Nothing in this scene assesses durability, so there are no verdicts.";
    }
    return unlimited
        ? "No process with a sourced limit was assessed on these materials, so no years are given."
        : within
            + (patches
                ? "a limit is expected to be reached only in small patches."
                : "nothing that was assessed is expected to reach its limit.");
  }

  /** Good news keeps its caveats. */
  private String unreached(Topic topic, List<Verdict> verdicts) {
    Optional<Verdict> largest =
        verdicts.stream()
            .filter(Verdict::isPatchy)
            .max(Comparator.comparingDouble(each -> each.measure().affected()));
    Phrases phrases = new Phrases(findings, largest.orElse(verdicts.get(0)));
    String outcome =
        largest
            .map(
                patch ->
                    "reached only in patches, of %s m² in all. The largest is on %s. Cause: %s. %s"
                        .formatted(
                            Phrases.number(
                                verdicts.stream()
                                    .mapToDouble(each -> each.measure().affected())
                                    .sum()),
                            phrases.whereabouts(),
                            phrases.cause(),
                            phrases.remedy()))
            .orElse(
                "not reached in %s. Allowing for the model's uncertainty, it takes %s years."
                    .formatted(Phrases.years(findings.length()), phrases.range()));
    String caveats =
        Stream.concat(
                topic.flags().stream(), verdicts.stream().flatMap(each -> each.notes().stream()))
            .distinct()
            .filter(note -> !upkeep.contains(note))
            .collect(Collectors.joining(" "));
    String limit = Phrases.capital(topic.limit().orElseThrow().meaning());
    return "%s (%s): %s %s".formatted(limit, phrases.concern(), outcome, caveats).strip();
  }

  private Page.Failure failure(Topic topic, List<Verdict> verdicts) {
    Verdict first = leader(verdicts.get(0));
    Phrases phrases = new Phrases(findings, first);
    double affected = verdicts.stream().mapToDouble(each -> each.measure().affected()).sum();
    double area = verdicts.stream().mapToDouble(each -> each.place().area()).sum();
    String where =
        "First on %s%s. Cause: %s. The model gives %s. In %s it affects %s of the %s m² assessed."
            .formatted(
                phrases.whereabouts(),
                part(first).isEmpty() || first.place().zone().isEmpty()
                    ? ""
                    : ", as at " + part(first),
                phrases.cause(),
                first.measure().years() <= 1
                    ? "a year or less"
                    : "about " + Phrases.years(Math.round(first.measure().years())),
                Phrases.years(findings.length()),
                Phrases.number(affected),
                Phrases.number(area));
    String caveat =
        Stream.of(List.of(topic.basis().evidence()), topic.flags(), first.notes())
            .flatMap(List::stream)
            .filter(note -> !upkeep.contains(note))
            .collect(Collectors.joining(" "));
    // Damage gets every remedy, since a detail may not be free to change.
    boolean grave = topic.concern() == Assessment.Concern.INTEGRITY;
    String remedy =
        grave && !phrases.remedy().contains(topic.remedy())
            ? phrases.remedy() + " " + topic.remedy()
            : phrases.remedy();
    return new Page.Failure(
        phrases.outcome() + ", " + phrases.when(),
        phrases.concern(),
        where,
        limit(topic),
        remedy,
        later(first, verdicts, remedy),
        caveat);
  }

  /** The last field of an IFC element's name, or any other name whole. */
  static String part(Verdict verdict) {
    return verdict.spot().part().replaceFirst("^([^/]+/){2,}(?=.)", "");
  }

  /** The other zones that reach the limit. Those that fare alike share a line. */
  private List<String> later(Verdict first, List<Verdict> verdicts, String said) {
    Set<String> places = new HashSet<>(Set.of(new Phrases(findings, first).place()));
    Map<String, List<String>> lines = new LinkedHashMap<>();
    for (Verdict verdict : verdicts) {
      Phrases phrases = new Phrases(findings, verdict);
      if (verdict.status() == Verdict.Status.REACHED && places.add(phrases.place())) {
        String fresh =
            verdict.spot().remedies().stream()
                .filter(each -> !Phrases.says(said, each))
                .findFirst()
                .orElse("");
        lines
            .computeIfAbsent(
                "%s. Cause: %s. %s".formatted(phrases.when(), phrases.cause(), fresh).strip(),
                fate -> new ArrayList<>())
            .add("the " + phrases.place());
      }
    }
    return few(
        lines.entrySet().stream()
            .map(
                line ->
                    "Also " + Phrases.listed(few(line.getValue(), "others")) + ", " + line.getKey())
            .toList(),
        "More zones are in the table of this topic.");
  }

  private static List<String> few(List<String> all, String rest) {
    return all.size() <= FEW
        ? all
        : Stream.concat(all.stream().limit(FEW), Stream.of(rest)).toList();
  }

  private String ranked(Topic topic, Verdict worst) {
    Phrases phrases = new Phrases(findings, worst);
    return "%s (%s%s): most on %s%s%s."
        .formatted(
            topic.name(),
            phrases.concern(),
            topic.qualitative() ? ", qualitative" : "",
            phrases.whereabouts(),
            phrases.worst().isEmpty() || worst.isPatchy() ? "" : ", at " + phrases.worst(),
            worst.spot().causes().isEmpty() || phrases.cause().isEmpty()
                ? ""
                : ". Cause: " + phrases.cause());
  }

  /** The materials for which no model of integrity speaks. */
  private Optional<String> unassessed() {
    List<String> names =
        findings.background().materials().stream()
            .map(Background.Sheet::name)
            .filter(
                name ->
                    findings.topics().stream()
                        .filter(topic -> topic.concern() == Assessment.Concern.INTEGRITY)
                        .noneMatch(topic -> topic.materials().contains(name)))
            .toList();
    return names.isEmpty() || findings.topics().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The integrity of "
                + Phrases.spoken(Phrases.listed(names))
                + " was not assessed. That is no verdict in its favour.");
  }

  /** Each zone's worst verdict of each topic. Empty if there are no topics. */
  Optional<Page.Overview> overview() {
    Map<String, List<Verdict>> places = new LinkedHashMap<>();
    for (Verdict verdict : findings.verdicts()) {
      places
          .computeIfAbsent(new Phrases(findings, verdict).place(), name -> new ArrayList<>())
          .add(verdict);
    }
    List<Page.Line> lines = new ArrayList<>();
    places.forEach(
        (place, verdicts) -> {
          List<Page.Cell> cells = new ArrayList<>();
          double area = 0;
          for (Topic topic : findings.topics()) {
            List<Verdict> own =
                verdicts.stream().filter(each -> each.layer().equals(topic.layer())).toList();
            area = own.stream().mapToDouble(each -> each.place().area()).sum();
            Verdict worst =
                own.stream()
                    .filter(
                        each ->
                            each.status() == Verdict.Status.REACHED
                                || each.isPatchy() && topic.limit().isPresent())
                    .findFirst()
                    .orElse(own.get(0));
            cells.add(
                new Page.Cell(worst.isPatchy() ? "patches" : brief(worst), tone(worst, topic)));
          }
          lines.add(new Page.Line(place, Phrases.number(area), cells));
        });
    List<String> topics = findings.topics().stream().map(Topic::name).toList();
    return lines.isEmpty() ? Optional.empty() : Optional.of(new Page.Overview(topics, lines));
  }

  private String brief(Verdict verdict) {
    return switch (verdict.status()) {
      case REACHED, NOT_REACHED -> new Phrases(findings, verdict).range();
      case RANKED -> verdict.measure().worst() > 0 ? "rank " + verdict.rank() : "none";
      case NOT_ASSESSED -> "–";
    };
  }
}
