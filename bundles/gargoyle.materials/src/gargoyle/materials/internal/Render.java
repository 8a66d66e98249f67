package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Mineral render, with the grit of its sand and the slight waves that a float leaves. */
public final class Render implements Material<Render.Parameters> {

  /** The parameters of {@link Render}. */
  public record Parameters(
      @Parameter(byDefault = "#e3ddd0", help = "The colour of the finish.") Colour colour) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      double wave = Grain.of(point, 1, 0.4, 2);
      double grit = Grain.of(point, 2, 0.007, 2);
      shade
          .colour(parameters.colour())
          .brighten(1 + 0.025 * wave + 0.05 * grit)
          .roughness(0.95)
          .tooth(1 - 0.5 * grit)
          .height(0.002 * wave + 0.0004 * grit);
    };
  }
}
