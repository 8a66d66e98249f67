package gargoyle.engine.plan;

import gargoyle.api.weather.Site;
import java.nio.file.Path;
import java.util.List;

/**
 * All that a run needs, checked and immutable.
 *
 * @param properties for each property group, an entry for each of the presentation's materials
 * @param files those that parameters name
 */
public record Plan(
    Origin origin,
    double years,
    long seed,
    Texels texels,
    Site site,
    List<Placement> placements,
    List<Zone> zones,
    List<PropertyTable> properties,
    Schedule schedule,
    Presentation presentation,
    List<Path> files) {

  /**
   * How finely the surface is laid out.
   *
   * @param size in metres, or 0 to go by the budget
   */
  public record Texels(double size, int budget, Origin origin) {}
}
