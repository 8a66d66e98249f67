package gargoyle.study.compare;

import gargoyle.report.Findings;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.report.Verdict;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One topic's verdicts on one case, in brief.
 *
 * @param length the years that were simulated
 * @param parts by the zone or, outside all zones, the material
 * @param worst the worst verdict in words, if any part is assessed
 * @param assessed the names of the materials that the model speaks for, and {@code unassessed} of
 *     the rest
 */
public record Standing(
    double length,
    Map<String, Harm> parts,
    Optional<Words> worst,
    Set<String> assessed,
    List<String> unassessed) {

  /** A verdict, as {@link Phrases} has it. */
  public record Words(String place, String outcome, String value, String range) {}

  static Standing of(Findings findings, Topic topic) {
    Map<String, Harm> parts = new LinkedHashMap<>();
    Set<String> unassessed = new LinkedHashSet<>();
    for (Verdict verdict : findings.verdicts()) {
      if (verdict.layer().equals(topic.layer())) {
        Verdict.Place place = verdict.place();
        String part = place.zone().isEmpty() ? place.material() : place.zone();
        parts.merge(part, Harm.of(verdict), Harm::plus);
        if (verdict.status() == Verdict.Status.NOT_ASSESSED) {
          unassessed.add(place.material());
        }
      }
    }
    return new Standing(
        findings.length(),
        parts,
        findings.assessed(topic).stream().findFirst().map(first -> words(findings, first)),
        Set.copyOf(topic.materials()),
        List.copyOf(unassessed));
  }

  private static Words words(Findings findings, Verdict verdict) {
    Phrases phrases = new Phrases(findings, verdict);
    return new Words(
        phrases.place() + ", " + verdict.place().orientation(),
        verdict.status() == Verdict.Status.RANKED ? "" : phrases.outcome(),
        phrases.worst(),
        phrases.range());
  }

  public Harm whole() {
    return over(parts.keySet());
  }

  Harm over(Collection<String> names) {
    return names.stream()
        .map(name -> parts.getOrDefault(name, Harm.NONE))
        .reduce(Harm.NONE, Harm::plus);
  }
}
