package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;

/** Buff sandstone, laid on its bed, with bands of iron that dip a little in each block. */
public final class Sandstone implements Material<AshlarParameters> {

  @Override
  public Look look(AshlarParameters parameters) {
    return parameters.look(0.17, Sandstone::fabric);
  }

  private static void fabric(SurfacePoint point, long key, Shade shade) {

    double beds = Grain.bedded(point, key, 0.07, 6);
    double iron = Shares.ramp(-0.3, 0.9, 0.5 * beds + Mottle.at(point, key, 0.3, 3));
    double sand = Mottle.at(point, 2, 0.009, 3);
    shade
        .tint(1 - 0.06 * iron, 1 - 0.15 * iron, 1 - 0.24 * iron)
        .brighten(1 - 0.08 * beds + 0.17 * sand)
        .roughness(0.95)
        .tooth(shade.tooth() * Math.max(0.1, 1 + 0.3 * beds - 0.3 * sand))
        .bump(shade.bump() + 0.0003 * beds + 0.0004 * sand);
  }
}
