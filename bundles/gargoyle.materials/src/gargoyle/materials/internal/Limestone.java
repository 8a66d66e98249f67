package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.Optional;

/** Shelly limestone. Flat walls are laid as ashlar, and anything curved is cut from one block. */
public final class Limestone implements Material<Limestone.Parameters> {

  /** The parameters of {@link Limestone}. */
  public record Parameters(
      @Parameter(byDefault = "#d9d1bf", help = "The mean colour of the stone.") Colour colour,
      @Parameter(
              unit = "m",
              byDefault = "0.375",
              min = 0.02,
              max = 100,
              displaces = true,
              help = "The height of a course.")
          double course,
      @Parameter(
              unit = "m",
              byDefault = "0.9",
              min = 0.02,
              max = 100,
              displaces = true,
              help = "The length of a block.")
          double length,
      @Parameter(
              unit = "m",
              byDefault = "0.005",
              min = 0,
              max = 0.1,
              displaces = true,
              help = "The width of a joint, or 0 for one block throughout.")
          double joint,
      @Parameter(
              unit = "m",
              min = 0,
              max = 0.2,
              displaces = true,
              help = "How deep a joint is: 0.02 or more for rustication. Unset, 0.3 of its width.")
          Optional<Double> jointDepth) {}

  @Override
  public Look look(Parameters parameters) {
    double depth = parameters.jointDepth().orElse(0.3 * parameters.joint());
    return Blocks.ashlar(parameters.course(), parameters.length(), parameters.joint(), 0.085)
        .look(parameters.colour(), depth, Limestone::fabric);
  }

  private static void fabric(SurfacePoint point, long key, Shade shade) {
    double cloud = Mottle.at(point, key, 0.22, 3);
    double grit = Mottle.at(point, 2, 0.006, 3);
    double pit = Shares.ramp(0.7, 1.1, grit + 0.25 * cloud);
    shade
        .tint(1 + 0.07 * cloud, 1 + 0.09 * cloud, 1 + 0.13 * cloud)
        .brighten(1 - 0.05 * grit - 0.16 * pit)
        .roughness(0.85)
        .tooth(shade.tooth() * Math.max(0.1, 1 - 0.12 * cloud + 0.22 * grit))
        .porosity(0.8)
        .bump(shade.bump() - 0.00012 * grit - 0.0002 * pit);
  }
}
