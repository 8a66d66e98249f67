package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Stainless steel sheet, brushed in level lines. */
public final class StainlessSteel implements Material<MetalParameters> {

  @Override
  public Look look(MetalParameters parameters) {
    return new Sheet(parameters.colour(), parameters.roughness(), 0.01, 0.12);
  }
}
