package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Copper sheet from the mill, which never lies quite flat. */
public final class Copper implements Material<Copper.Parameters> {

  /** The parameters of {@link Copper}. */
  public record Parameters(
      @Parameter(byDefault = "#e9a483", help = "The colour of the new metal.") Colour colour,
      @Parameter(byDefault = "0.36", min = 0, max = 1, help = "From 0, polished, to 1, matt.")
          double roughness) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      double buckle = Grain.of(point, 1, 0.25, 2);
      double bloom = Grain.of(point, 2, 0.04, 3);
      shade
          .colour(parameters.colour())
          .brighten(0.95 + 0.06 * bloom)
          .metalness(1)
          .roughness(Math.min(1, parameters.roughness() * (1 + 0.06 * bloom)))
          .porosity(0)
          .height(0.0015 * buckle)
          .tooth(1 + 0.3 * bloom);
    };
  }
}
