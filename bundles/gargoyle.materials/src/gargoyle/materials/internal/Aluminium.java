package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Anodised aluminium sheet, with a satin sheen. */
public final class Aluminium implements Material<SheetParameters> {

  @Override
  public Look look(SheetParameters parameters) {
    return new Sheet(parameters.colour(), parameters.roughness(), 0.01, 0.025);
  }
}
