package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;

/** Autoclaved blocks in thin-bed mortar, pitted with open pores. */
public final class AeratedConcrete implements Material<AshlarParameters> {

  @Override
  public Look look(AshlarParameters parameters) {
    return parameters.look(0.03, AeratedConcrete::fabric);
  }

  private static void fabric(SurfacePoint point, long key, Shade shade) {

    double foam = Mottle.at(point, key, 0.006, 2);
    double pore = Shares.ramp(0.2, 0.5, foam);
    shade
        .brighten(1 + 0.05 * Mottle.at(point, key, 0.15, 3) - 0.3 * pore)
        .roughness(1)
        .tooth(shade.tooth() * (1 + 0.8 * foam * pore))
        .bump(shade.bump() - 0.0006 * pore);
  }
}
