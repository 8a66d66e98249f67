package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Copper sheet from the mill, which never lies quite flat. */
public final class Copper implements Material<MetalParameters> {

  @Override
  public Look look(MetalParameters parameters) {
    return new Sheet(parameters.colour(), parameters.roughness(), 0.06, 0);
  }
}
