package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;

/**
 * The look of blocks in courses. The defaults are granite's, unless a contribution gives others.
 */
public record AshlarParameters(
    @Parameter(byDefault = "#a5a3a1", help = "The mean colour.") Colour colour,
    @Parameter(
            unit = "m",
            byDefault = "0.6",
            min = 0.02,
            max = 100,
            displaces = true,
            help = "The height of a course.")
        double course,
    @Parameter(
            unit = "m",
            byDefault = "1.2",
            min = 0.02,
            max = 100,
            displaces = true,
            help = "The length of a block.")
        double length,
    @Parameter(
            unit = "m",
            byDefault = "0.005",
            min = 0,
            max = 0.1,
            displaces = true,
            help = "The width of a joint, or 0 for one block throughout.")
        double joint) {

  /** With joints 0.4 times as deep as they are wide. */
  Look look(double variety, Blocks.Fabric fabric) {
    return Blocks.ashlar(course, length, joint, variety).look(colour, 0.4 * joint, fabric);
  }
}
