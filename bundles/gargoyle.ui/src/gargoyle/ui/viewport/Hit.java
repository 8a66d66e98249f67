package gargoyle.ui.viewport;

import gargoyle.geometry.Vec3;

/**
 * A place on what is shown.
 *
 * @param normal of length one, on the side that is seen
 * @param triangle of the surface's mesh
 */
public record Hit(Vec3 position, Vec3 normal, int triangle) {}
