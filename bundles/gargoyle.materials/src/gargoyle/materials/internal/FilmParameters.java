package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;

/** The look of a paint. The defaults are masonry paint's, unless a contribution gives others. */
public record FilmParameters(
    @Parameter(byDefault = "#e9e6dc", help = "The colour of the paint.") Colour colour,
    @Parameter(byDefault = "0.85", min = 0, max = 1, help = "From 0, high gloss, to 1, matt.")
        double roughness) {}
