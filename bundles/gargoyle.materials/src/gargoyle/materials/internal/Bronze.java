package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Statuary bronze, cast and then chased. */
public final class Bronze implements Material<Bronze.Parameters> {

  /** The parameters of {@link Bronze}. */
  public record Parameters(
      @Parameter(byDefault = "#a9855c", help = "The colour of the new metal.") Colour colour,
      @Parameter(byDefault = "0.34", min = 0, max = 1, help = "From 0, polished, to 1, matt.")
          double roughness) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      double cast = Mottle.at(point, 1, 0.05, 4);
      shade
          .colour(parameters.colour())
          .brighten(0.92 + 0.12 * cast)
          .metalness(1)
          .roughness(Math.min(1, parameters.roughness() * (1 - 0.1 * cast)))
          .porosity(0)
          .bump(0.00008 * cast)
          .tooth(1 - 0.25 * cast);
    };
  }
}
