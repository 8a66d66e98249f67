package gargoyle.engine.verdict;

import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Zone;
import gargoyle.report.Unconfirmed;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The materials that were suggested for a model's zones, and that nobody has confirmed. */
final class Guesses {

  private Guesses() {}

  /** A sentence for each that weather reaches. One that lies wholly indoors bears on no verdict. */
  static List<String> all(Plan plan, List<Region> regions) {
    Set<String> weathered =
        regions.stream()
            .flatMap(region -> guessed(plan, region))
            .map(Zone::name)
            .collect(Collectors.toSet());
    return plan.guesses().stream()
        .filter(guess -> weathered.contains(guess.zone()))
        .map(guess -> Unconfirmed.sentence(guess.zone(), guess.material(), guess.evidence()))
        .toList();
  }

  static Optional<String> note(Plan plan, Region region) {
    return guessed(plan, region).findAny().map(zone -> Unconfirmed.NOTE);
  }

  /** A region whose own zone gives no material may have it from any that guessed the same one. */
  private static Stream<Zone> guessed(Plan plan, Region region) {
    boolean own =
        region.zone() >= 0 && plan.zones().get(region.zone()).effect().material().isPresent();
    Stream<Zone> givers =
        own
            ? Stream.of(plan.zones().get(region.zone()))
            : plan.zones().stream()
                .filter(
                    zone ->
                        zone.effect()
                            .material()
                            .equals(Optional.of(plan.variant(region.material()).base())));
    return givers.filter(zone -> zone.guess().isPresent());
  }
}
