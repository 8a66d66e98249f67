package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Cast or wrought iron, dark with scale and pitted by the mould or the hammer. */
public final class Iron implements Material<Iron.Parameters> {

  /** The parameters of {@link Iron}. */
  public record Parameters(
      @Parameter(byDefault = "#55565a", help = "The colour of the new metal.") Colour colour,
      @Parameter(byDefault = "0.5", min = 0, max = 1, help = "From 0, polished, to 1, matt.")
          double roughness) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      double scale = Mottle.at(point, 1, 0.06, 4);
      double pits = Mottle.at(point, 2, 0.006, 2);
      shade
          .colour(parameters.colour())
          .brighten(1 + 0.3 * scale)
          .metalness(0.8)
          .roughness(Math.min(1, parameters.roughness() * (1 + 0.25 * scale)))
          .porosity(0)
          .bump(0.0003 * pits)
          .tooth(Math.max(0.3, 1 - 0.7 * scale - 0.5 * pits));
    };
  }
}
