package gargoyle.report;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** How findings mark guessed materials, and how a later confirmation takes the marks off. */
public final class Unconfirmed {

  /** Among the notes of a verdict. */
  public static final String NOTE = "The material is an unconfirmed guess.";

  private Unconfirmed() {}

  /** One of {@link Findings#guesses}. */
  public static String sentence(String zone, String material, String evidence) {
    return opening(zone, material) + evidence + ".";
  }

  private static String opening(String zone, String material) {
    return "Unconfirmed guess: \"%s\" is %s, from ".formatted(zone, material);
  }

  /**
   * The findings without the guesses that have since been confirmed. A zone that was given another
   * material keeps its mark, since the findings are still those of the guess.
   *
   * @param confirmed as in a {@link Cover}
   */
  public static Findings less(Findings findings, Map<String, String> confirmed) {
    Set<String> zones =
        confirmed.keySet().stream()
            .filter(
                zone ->
                    findings.guesses().stream()
                        .anyMatch(text -> text.startsWith(opening(zone, confirmed.get(zone)))))
            .collect(Collectors.toSet());
    if (zones.isEmpty()) {
      return findings;
    }
    List<String> left =
        findings.guesses().stream()
            .filter(
                text ->
                    zones.stream()
                        .noneMatch(zone -> text.startsWith(opening(zone, confirmed.get(zone)))))
            .toList();
    return new Findings(
        findings.title(),
        findings.years(),
        findings.rough(),
        findings.topics(),
        findings.verdicts().stream()
            .map(
                each ->
                    left.isEmpty() || zones.contains(each.place().zone()) ? unmarked(each) : each)
            .toList(),
        left,
        findings.background());
  }

  private static Verdict unmarked(Verdict verdict) {
    return new Verdict(
        verdict.layer(),
        verdict.place(),
        verdict.status(),
        verdict.rank(),
        verdict.among(),
        verdict.band(),
        verdict.measure(),
        verdict.spot(),
        verdict.notes().stream().filter(note -> !note.equals(NOTE)).toList());
  }
}
