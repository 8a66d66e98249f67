package gargoyle.corrosion.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Hot-rolled carbon steel, blue-grey with mill scale. */
public final class Steel implements Material<MetalParameters> {

  @Override
  public Look look(MetalParameters parameters) {
    return (point, shade) -> {
      double scale = Mottle.at(point, 1, 0.12, 4);
      shade
          .colour(parameters.colour())
          .brighten(1 + 0.25 * scale)
          .metalness(0.95)
          .roughness(Math.min(1, parameters.roughness() * (1 + 0.2 * scale)))
          .porosity(0)
          .tooth(1 - 0.4 * scale);
    };
  }
}
