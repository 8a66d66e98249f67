package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Bricks fired until they begin to glaze: dark, sharp-edged and slightly glossy. */
public final class Clinker implements Material<BrickParameters> {

  private static final Brickwork.Face FACE = new Brickwork.Face(0.45, 1.2, 0.5, 0.3);

  @Override
  public Look look(BrickParameters parameters) {
    return parameters.look(FACE);
  }
}
