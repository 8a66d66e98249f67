package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Copper sheet from the mill, which never lies quite flat. */
public final class Copper implements Material<SheetParameters> {

  @Override
  public Look look(SheetParameters parameters) {
    return new Sheet(parameters.colour(), parameters.roughness(), 0.06, 0);
  }
}
