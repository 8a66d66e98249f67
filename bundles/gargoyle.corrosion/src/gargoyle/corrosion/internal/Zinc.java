package gargoyle.corrosion.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Rolled zinc sheet, which never lies quite flat. */
public final class Zinc implements Material<MetalParameters> {

  @Override
  public Look look(MetalParameters parameters) {
    return (point, shade) -> {
      double bloom = Mottle.at(point, 2, 0.05, 3);
      shade
          .colour(parameters.colour())
          .brighten(0.96 + 0.05 * bloom)
          .metalness(1)
          .roughness(parameters.roughness())
          .porosity(0)
          .bump(0.0012 * Mottle.at(point, 3, 0.3, 2));
    };
  }
}
