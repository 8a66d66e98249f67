package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** A window by day: a mirror over a dim room. No light passes through it. */
public final class Glass implements Material<Glass.Parameters> {

  /** The parameters of {@link Glass}. */
  public record Parameters(
      @Parameter(
              byDefault = "#14181a",
              help = "The colour of what is behind it, such as a room or a blind.")
          Colour colour,
      @Parameter(
              byDefault = "0.15",
              min = 0,
              max = 1,
              help = "The light that it mirrors head on: 0.08 for one pane, 0.15 for two.")
          double reflectance) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) ->
        shade
            .colour(parameters.colour())
            .roughness(0.02)
            .reflectance(parameters.reflectance())
            .porosity(0)
            .height(0.001 * Grain.of(point, 1, 0.45, 1));
  }
}
