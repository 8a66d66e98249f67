package gargoyle.api.material;

import gargoyle.api.Parameter;
import gargoyle.geometry.Provided;

/** What a coating states of itself. Bare materials have the defaults. */
@Provided
public record Coating(
    @Parameter(
            unit = "years",
            byDefault = "0",
            min = 0,
            max = 1000,
            help = "How long it lasts before it needs renewing. At 0 nothing is stated.")
        double life) {}
