package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;

/** The look of a render. The default is mineral render's, unless a contribution gives another. */
public record StuccoParameters(
    @Parameter(byDefault = "#e3ddd0", help = "The colour of the finish.") Colour colour) {}
