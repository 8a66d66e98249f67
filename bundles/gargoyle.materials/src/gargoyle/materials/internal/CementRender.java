package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Unpainted cement render, floated flat, with coarse sand. */
public final class CementRender implements Material<StuccoParameters> {

  @Override
  public Look look(StuccoParameters parameters) {
    return new Stucco(parameters.colour(), 0.002, 0.011, 0.11);
  }
}
