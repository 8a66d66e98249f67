package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;

/** The look of a metal. The defaults are copper's, unless a contribution gives others. */
public record MetalParameters(
    @Parameter(byDefault = "#e9a483", help = "The colour of the new metal.") Colour colour,
    @Parameter(byDefault = "0.36", min = 0, max = 1, help = "From 0, polished, to 1, matt.")
        double roughness) {}
