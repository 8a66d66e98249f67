package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Lime render, trowelled by hand, with the clouding of its limewash. */
public final class LimeRender implements Material<StuccoParameters> {

  @Override
  public Look look(StuccoParameters parameters) {
    return new Stucco(parameters.colour(), 0.009, 0.005, 0.12);
  }
}
