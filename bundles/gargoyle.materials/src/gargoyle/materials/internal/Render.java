package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Mineral render, with the grit of its sand and the slight waves that a float leaves. */
public final class Render implements Material<StuccoParameters> {

  @Override
  public Look look(StuccoParameters parameters) {
    return new Stucco(parameters.colour(), 0.002, 0.007, 0);
  }
}
