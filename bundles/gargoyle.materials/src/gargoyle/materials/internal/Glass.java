package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.SurfacePoint;

/** A window by day, which is a mirror over a dim room; or a clear pane. */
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
          double reflectance,
      @Parameter(
              byDefault = "false",
              help =
                  "Whether the scene behind shows through, in place of the colour. Each face then"
                      + " mirrors the reflectance, so give 0.04.")
          boolean clear) {}

  @Override
  public Look look(Parameters parameters) {
    return new Look() {
      @Override
      public boolean isClear() {
        return parameters.clear();
      }

      @Override
      public void shade(SurfacePoint point, Shade shade) {
        shade
            .clarity(parameters.clear() ? 1 : 0)
            .colour(parameters.colour())
            .brighten(parameters.clear() ? 0 : 1)
            .roughness(0.02)
            .reflectance(parameters.reflectance())
            .porosity(0)
            .bump(0.001 * Mottle.at(point, 1, 0.45, 1));
      }
    };
  }
}
