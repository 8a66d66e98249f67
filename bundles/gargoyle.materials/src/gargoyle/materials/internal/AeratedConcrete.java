package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;

/** Autoclaved blocks in thin-bed mortar, pitted with open pores. */
public final class AeratedConcrete implements Material<AeratedConcrete.Parameters> {

  /** The parameters of {@link AeratedConcrete}. */
  public record Parameters(
      @Parameter(byDefault = "#d6d6d2", help = "The mean colour.") Colour colour,
      @Parameter(
              unit = "m",
              byDefault = "0.25",
              min = 0.02,
              max = 100,
              displaces = true,
              help = "The height of a course.")
          double course,
      @Parameter(
              unit = "m",
              byDefault = "0.625",
              min = 0.02,
              max = 100,
              displaces = true,
              help = "The length of a block.")
          double length,
      @Parameter(
              unit = "m",
              byDefault = "0.003",
              min = 0,
              max = 0.1,
              displaces = true,
              help = "The width of a joint, or 0 for one block throughout.")
          double joint) {}

  @Override
  public Look look(Parameters parameters) {
    return Blocks.ashlar(parameters.course(), parameters.length(), parameters.joint(), 0.03)
        .look(parameters.colour(), 0.4 * parameters.joint(), AeratedConcrete::fabric);
  }

  private static void fabric(SurfacePoint point, long key, Shade shade) {

    double foam = Mottle.at(point, key, 0.006, 2);
    double pore = Shares.ramp(0.2, 0.5, foam);
    shade
        .brighten(1 + 0.05 * Mottle.at(point, key, 0.15, 3) - 0.3 * pore)
        .roughness(1)
        .tooth(shade.tooth() * (1 + 0.8 * foam * pore))
        .bump(shade.bump() - 0.0006 * pore);
  }
}
