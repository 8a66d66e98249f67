package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.geometry.Shares;

/** Honed marble, whose veins are the folded planes of former beds. */
public final class Marble implements Material<Marble.Parameters> {

  /** The mean free paths of red and blue, beside that of green (Jensen et al. 2001). */
  private static final double RED = 1.197;

  private static final double BLUE = 0.873;

  /** The parameters of {@link Marble}. */
  public record Parameters(
      @Parameter(byDefault = "#e4e0d8", help = "The colour of the stone.") Colour colour,
      @Parameter(byDefault = "#9a9da3", help = "The colour of its veins.") Colour veins,
      @Parameter(
              unit = "m",
              byDefault = "0.35",
              min = 0.001,
              max = 100,
              help = "The distance between veins.")
          double spacing,
      @Parameter(
              unit = "m",
              byDefault = "0.00038",
              min = 0,
              max = 0.1,
              help =
                  "The mean free path of green light in the stone, as Jensen et al. (2001) measured"
                      + " it in one sample. More makes it look like alabaster, and 0 like plaster.")
          double reach) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      double fold = Mottle.at(point, 1, parameters.spacing(), 5);
      double cloud = Mottle.at(point, 2, 0.6 * parameters.spacing(), 2);
      double bed =
          (0.6 * point.x() + 0.3 * point.y() + 0.74 * point.z()) / parameters.spacing()
              + 0.7 * fold;
      double vein = 1 - Shares.ramp(0, 0.2, Math.abs(bed - Math.rint(bed)));
      shade
          .colour(parameters.colour())
          .cover(parameters.veins(), 0.3 * vein * vein * Shares.ramp(-0.2, 0.5, cloud))
          .brighten(1 + 0.04 * cloud)
          .roughness(0.42)
          .porosity(0.2)
          .translucency(1)
          .reach(RED * parameters.reach(), parameters.reach(), BLUE * parameters.reach());
    };
  }
}
