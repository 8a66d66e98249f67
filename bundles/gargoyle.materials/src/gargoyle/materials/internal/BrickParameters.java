package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;

/** The look of brickwork. The defaults are plain brick's, unless a contribution gives others. */
public record BrickParameters(
    @Parameter(byDefault = "#b06f52", help = "The mean colour of the bricks.") Colour colour,
    @Parameter(byDefault = "#c4bcab", help = "The colour of the joints.") Colour mortar,
    @Parameter(byDefault = "stretcher", displaces = true, help = "How the bricks are laid.")
        Brick.Bond bond,
    @Parameter(
            byDefault = "0.5",
            min = 0,
            max = 1,
            help = "How much one brick differs from the next.")
        double variety,
    @Parameter(
            unit = "m",
            byDefault = "0.004",
            min = 0,
            max = 0.2,
            displaces = true,
            help = "How far the mortar lies behind the face: 0 is flush, 0.012 raked.")
        double jointDepth) {

  Look look(Brickwork.Face face) {
    return new Brickwork(bond.courses(), colour, mortar, variety, face).look(jointDepth);
  }
}
