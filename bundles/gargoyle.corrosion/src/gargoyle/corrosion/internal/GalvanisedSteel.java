package gargoyle.corrosion.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Hot-dip galvanised steel, with the spangle of its zinc crystals. */
public final class GalvanisedSteel implements Material<GalvanisedSteel.Parameters> {

  /** The parameters of {@link GalvanisedSteel}. */
  public record Parameters(
      @Parameter(byDefault = "#c3c8cc", help = "The colour of the new metal.") Colour colour,
      @Parameter(byDefault = "0.36", min = 0, max = 1, help = "From 0, polished, to 1, matt.")
          double roughness,
      @Parameter(
              unit = "m",
              byDefault = "0.015",
              min = 0.001,
              max = 0.2,
              help = "The size of the crystals.")
          double spangle) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      // Each crystal has one tone, so a smooth field is cut into steps.
      double crystal = Math.rint(5 * Mottle.at(point, 4, parameters.spangle(), 1)) / 5;
      shade
          .colour(parameters.colour())
          .brighten(0.92 + 0.16 * crystal)
          .metalness(1)
          .roughness(Math.min(1, parameters.roughness() * (1 - 0.35 * crystal)))
          .porosity(0);
    };
  }
}
