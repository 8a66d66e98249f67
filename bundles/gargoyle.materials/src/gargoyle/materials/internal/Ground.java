package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Fine, rolled gravel that draws no attention from what stands on it. */
public final class Ground implements Material<Ground.Parameters> {

  /** The parameters of {@link Ground}. */
  public record Parameters(
      @Parameter(byDefault = "#6b6a62", help = "The mean colour.") Colour colour) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      double stones = Mottle.at(point, 1, 0.014, 2);
      shade
          .colour(parameters.colour())
          .brighten(1 + 0.1 * Mottle.at(point, 2, 2.5, 5) + 0.16 * stones)
          .reflectance(0.02)
          .bump(0.0006 * stones);
    };
  }
}
