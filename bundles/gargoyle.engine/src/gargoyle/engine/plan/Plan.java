package gargoyle.engine.plan;

import gargoyle.api.weather.Site;
import gargoyle.engine.progress.Guess;
import java.nio.file.Path;
import java.util.List;

/**
 * All that a run needs, checked and immutable.
 *
 * @param taken the objects that solvers take over, which are not among the placements
 * @param properties for each property group, an entry for each of the presentation's materials
 * @param files those that parameters name
 * @param effort the share of the full sampling work that solvers spend
 */
public record Plan(
    Origin origin,
    double years,
    long seed,
    Texels texels,
    Site site,
    List<Placement> placements,
    List<Placement> taken,
    List<Zone> zones,
    List<PropertyTable> properties,
    Schedule schedule,
    Presentation presentation,
    List<Path> files,
    double effort,
    List<Probe> probes,
    Frames frames) {

  /** The zones whose materials nobody has confirmed. */
  public List<Guess> guesses() {
    List<String> materials = presentation.materialNames();
    return zones.stream()
        .filter(zone -> zone.guess().isPresent())
        .map(
            zone ->
                new Guess(
                    zone.name(),
                    materials.get(zone.effect().material().orElseThrow()),
                    zone.guess().get()))
        .toList();
  }

  /**
   * The same with the variants that its zones turn out to make, as further materials.
   *
   * @throws gargoyle.api.InputException if a coating's values do not go with those of its base
   */
  public Plan with(List<Variant> variants) {
    return new Plan(
        origin,
        years,
        seed,
        texels,
        site,
        placements,
        taken,
        zones,
        properties.stream().map(table -> table.with(variants, presentation)).toList(),
        schedule,
        presentation.with(variants),
        files,
        effort,
        probes,
        frames);
  }

  /** The same on another site, with other solvers. */
  public Plan with(Site place, Schedule solvers) {
    return new Plan(
        origin,
        years,
        seed,
        texels,
        place,
        placements,
        taken,
        zones,
        properties,
        solvers,
        presentation,
        files,
        effort,
        probes,
        frames);
  }

  /** A material's base, coating and intervals of upkeep, by its index. */
  public Variant variant(int material) {
    return presentation.variant(material);
  }

  /**
   * The animation that follows the years.
   *
   * @param rate frames a second
   */
  public record Frames(int count, double rate) {}

  /**
   * How finely the surface is laid out.
   *
   * @param size in metres, or 0 to go by the budget
   * @param cap about the most that there may be, all being enlarged alike if need be; or 0 for any
   */
  public record Texels(double size, int budget, int cap, Origin origin) {}
}
