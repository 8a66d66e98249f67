package gargoyle.api.weather;

import gargoyle.geometry.Provided;

/**
 * A class of like spells of rain.
 *
 * @param perYear how many come in a year
 * @param hours how long it rains in each
 * @param depth the millimetres that each brings to level ground
 */
@Provided
public record Storm(double perYear, double hours, double depth) {}
