package gargoyle.corrosion.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;

/** The look of a plain metal. The defaults are steel's, unless a contribution gives others. */
public record MetalParameters(
    @Parameter(byDefault = "#767b82", help = "The colour of the new metal.") Colour colour,
    @Parameter(byDefault = "0.42", min = 0, max = 1, help = "From 0, polished, to 1, matt.")
        double roughness) {}
