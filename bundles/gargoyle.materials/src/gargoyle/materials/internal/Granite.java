package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;

/** Honed granite: grey quartz, pale feldspar and flakes of black mica. */
public final class Granite implements Material<AshlarParameters> {

  @Override
  public Look look(AshlarParameters parameters) {
    return parameters.look(0.07, Granite::fabric);
  }

  private static void fabric(SurfacePoint point, long key, Shade shade) {

    double feldspar = Mottle.at(point, key, 0.014, 3);
    double mica = Mottle.at(point, key + 1, 0.007, 2);
    double flake = Shares.ramp(0.2, 0.4, mica);
    double crystal = Shares.ramp(-0.15, 0.15, feldspar) - 0.5;
    shade
        .tint(1 + 0.5 * crystal, 1 + 0.42 * crystal, 1 + 0.38 * crystal)
        .brighten((1 + 0.08 * Mottle.at(point, key, 0.25, 2)) * (1 - 0.7 * flake))
        .roughness(0.55 - 0.2 * flake)
        .porosity(0.35)
        .bump(shade.bump() + 0.00005 * feldspar);
  }
}
