package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** An opaque coat of paint. */
public final class Paint implements Material<Paint.Parameters> {

  /** The parameters of {@link Paint}. */
  public record Parameters(
      @Parameter(byDefault = "#e8e6df", help = "The colour of the paint.") Colour colour,
      @Parameter(byDefault = "0.4", min = 0, max = 1, help = "From 0, high gloss, to 1, matt.")
          double roughness) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) ->
        shade.colour(parameters.colour()).roughness(parameters.roughness()).porosity(0);
  }
}
