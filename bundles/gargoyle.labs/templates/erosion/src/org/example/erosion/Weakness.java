package org.example.erosion;

import gargoyle.api.Parameter;

/** A group of properties, which {@code plugin.xml} attaches to materials of other bundles. */
public record Weakness(
    @Parameter(
            unit = "mm/m",
            byDefault = "0",
            min = 0,
            max = 100,
            help = "How much deeper the stone is weakened by each metre of rain.")
        double weakening) {}
