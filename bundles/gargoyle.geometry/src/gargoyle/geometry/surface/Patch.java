package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;

/**
 * Sides that will share a chart.
 *
 * @param sides where two overlap, the earlier one shows
 * @param normal the direction of projection
 * @param size the size of texel that they ask for, in metres
 */
record Patch(int[] sides, Vec3 normal, double size, boolean planar) {}
