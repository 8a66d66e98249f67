package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Anodised aluminium sheet, with a satin sheen. */
public final class Aluminium implements Material<MetalParameters> {

  @Override
  public Look look(MetalParameters parameters) {
    return new Sheet(parameters.colour(), parameters.roughness(), 0.01, 0.025);
  }
}
