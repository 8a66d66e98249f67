package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Statuary bronze, cast and then chased. */
public final class Bronze implements Material<MetalParameters> {

  @Override
  public Look look(MetalParameters parameters) {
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
