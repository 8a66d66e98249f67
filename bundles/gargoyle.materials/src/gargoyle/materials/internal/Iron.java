package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Cast or wrought iron, dark with scale and pitted by the mould or the hammer. */
public final class Iron implements Material<MetalParameters> {

  @Override
  public Look look(MetalParameters parameters) {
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
