package gargoyle.study.compare;

import gargoyle.api.InputException;
import gargoyle.api.layer.Assessment;
import gargoyle.engine.Synopsis;
import gargoyle.engine.plan.Designs;
import gargoyle.engine.store.StoredRun;
import gargoyle.model.scene.Statistic;
import gargoyle.report.Findings;
import gargoyle.report.Topic;
import gargoyle.report.Unconfirmed;
import gargoyle.study.cases.Brief;
import gargoyle.study.cases.Case;
import gargoyle.study.cases.Design;
import gargoyle.study.cases.Ledger;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The results of all the designs of a study. It is immutable. */
public final class Comparison {

  private final Designs study;
  private final List<Design> designs;
  private final Map<Case, Reading> readings = new IdentityHashMap<>();
  private final Map<String, Topic> topics = new LinkedHashMap<>();
  private final Map<String, String> units = new LinkedHashMap<>();
  private final Set<String> metrics = new TreeSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> assumptions = new LinkedHashSet<>();
  private final Set<String> guesses = new LinkedHashSet<>();
  private final Map<String, Set<String>> flags = new HashMap<>();
  private final Set<String> climates = new LinkedHashSet<>();
  private final SortedSet<Double> lengths = new TreeSet<>();
  private boolean rough;

  /**
   * Reads the results of the cases that are done.
   *
   * @param failures why others are not, by their folders
   */
  public Comparison(
      Brief brief,
      Designs study,
      List<Design> designs,
      Ledger ledger,
      Function<Path, String> failures) {
    this.study = study;
    this.designs = designs;
    for (Design design : designs) {
      for (Case each : design.cases()) {
        readings.put(each, read(each, brief, ledger, failures));
      }
    }
  }

  private Reading read(Case each, Brief brief, Ledger ledger, Function<Path, String> failures) {
    Optional<Synopsis> run = ledger.results(each);
    if (run.isEmpty()) {
      return new Reading(each, run, Map.of(), failures.apply(each.folder()));
    }
    Findings findings;
    try {
      findings = new StoredRun(each.folder()).findings().orElseThrow();
    } catch (InputException | NoSuchElementException damaged) {
      return new Reading(
          each,
          Optional.empty(),
          Map.of(),
          "Its results in %s are damaged. Delete that folder.".formatted(each.folder()));
    }
    Map<String, Standing> standings = new HashMap<>();
    for (Topic topic : findings.topics()) {
      topics.putIfAbsent(topic.layer(), topic);
      flags.computeIfAbsent(topic.layer(), id -> new LinkedHashSet<>()).addAll(topic.flags());
      standings.put(topic.layer(), Standing.of(findings, topic));
    }
    run.get().units().forEach(units::putIfAbsent);
    metrics.addAll(run.get().metrics().keySet());
    warnings.addAll(findings.background().climate().warnings());
    warnings.addAll(findings.background().warnings());
    assumptions.addAll(findings.background().assumptions());
    guesses.addAll(
        findings.guesses().isEmpty()
            ? List.of()
            : Unconfirmed.less(findings, brief.with(each.changes()).cover("").confirmed())
                .guesses());
    climates.add(findings.background().climate().description());
    lengths.add(findings.length());
    rough |= findings.rough();
    return new Reading(each, run, standings, "");
  }

  public Designs study() {
    return study;
  }

  public List<Design> designs() {
    return designs;
  }

  public Design base() {
    return designs.stream().filter(Design::isBase).findFirst().orElseThrow();
  }

  /** One for each seed. */
  public List<Reading> readings(Design design) {
    return design.cases().stream().map(readings::get).toList();
  }

  /** Those of a design's readings that did not fail. */
  public List<Reading> done(Design design) {
    return readings(design).stream().filter(each -> each.run().isPresent()).toList();
  }

  public List<Reading> failed() {
    return designs.stream()
        .flatMap(design -> readings(design).stream())
        .filter(each -> each.run().isEmpty())
        .toList();
  }

  /** Those of any case, integrity first. */
  public List<Topic> topics() {
    return topics.values().stream()
        .sorted(Comparator.comparing(topic -> topic.concern() != Assessment.Concern.INTEGRITY))
        .toList();
  }

  /** One for each seed that has the topic. */
  public List<Standing> standings(Design design, Topic topic) {
    return done(design).stream()
        .flatMap(each -> Stream.ofNullable(each.standings().get(topic.layer())))
        .toList();
  }

  /** Whether a topic does any harm at all in any design. */
  public boolean isFound(Topic topic) {
    return readings.values().stream()
        .flatMap(each -> each.harm(topic).stream())
        .anyMatch(Harm::isFound);
  }

  /** How a design fares beside the base. */
  public Judgement judge(Design design, Topic topic) {
    if (done(design).isEmpty()) {
      return Judgement.only(Direction.NO_RESULT);
    }
    Judgement judgement = Judgement.of(topic, standings(base(), topic), standings(design, topic));
    return design.isBase() && judgement.direction() != Direction.NOT_ASSESSED
        ? Judgement.only(Direction.BASE)
        : judgement;
  }

  /** A figure over the seeds of a design. Its count is 0 if none has it. */
  public DoubleSummaryStatistics spread(Design design, Function<Reading, Optional<Double>> figure) {
    return done(design).stream()
        .flatMap(each -> figure.apply(each).stream())
        .mapToDouble(Double::doubleValue)
        .summaryStatistics();
  }

  /** The unit of each layer that any case has, by its id. */
  public Map<String, String> layers() {
    return Collections.unmodifiableMap(units);
  }

  /** The ids of the metrics that any case has. */
  public List<String> metrics() {
    return List.copyOf(metrics);
  }

  /** A total is over the area, so it loses a "per m²" or gains a "m²". */
  public String unit(Designs.Measure measure) {
    String own = units.getOrDefault(measure.layer(), "");
    if (!measure.unit().isEmpty() || !measure.metric().isEmpty()) {
      return measure.unit();
    }
    if (measure.statistic() != Statistic.TOTAL) {
      return own;
    }
    return own.contains("/m²") ? own.replace("/m²", "") : own.isEmpty() ? "m²" : own + " × m²";
  }

  /** What qualifies a topic's verdicts in any case. */
  public List<String> flags(Topic topic) {
    return List.copyOf(flags.get(topic.layer()));
  }

  /** What the cases rest on, taken together. */
  public Grounds grounds() {
    return new Grounds(
        List.copyOf(lengths),
        rough,
        List.copyOf(climates),
        List.copyOf(guesses),
        List.copyOf(warnings),
        List.copyOf(assumptions));
  }

  /**
   * Each list has what any case says, once.
   *
   * @param years that were simulated, from the least
   */
  public record Grounds(
      List<Double> years,
      boolean rough,
      List<String> climates,
      List<String> guesses,
      List<String> warnings,
      List<String> assumptions) {}
}
