package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Hand-moulded bricks with worn edges, in lime mortar. */
public final class OldBrick implements Material<BrickParameters> {

  private static final Brickwork.Face FACE = new Brickwork.Face(2.2, 1.7, 0.95, 1);

  @Override
  public Look look(BrickParameters parameters) {
    return parameters.look(FACE);
  }
}
