package gargoyle.api.render;

import gargoyle.geometry.Provided;
import gargoyle.geometry.Vec3;

/**
 * The light in a picture. It has no part in the simulation.
 *
 * @param sun the unit vector towards the sun
 * @param cloud from 0, a clear sky, to 1, overcast with no shadows
 */
@Provided
public record Daylight(Vec3 sun, double cloud) {}
