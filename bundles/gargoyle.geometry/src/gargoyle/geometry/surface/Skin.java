package gargoyle.geometry.surface;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;

/**
 * The sides of a soup that are outdoors, and where their texels lie.
 *
 * @param chartOf for each side: its chart, {@link #BARE} or {@link #HIDDEN}
 * @param ranks for each side, its order among those that it may overlap; the least shows
 */
record Skin(Soup soup, Normals normals, int[] chartOf, int[] ranks) {

  /** Outdoors, with no texels. */
  static final int BARE = -1;

  /** Out of the weather's reach. */
  static final int HIDDEN = -2;

  /** The box around the sides that have texels, or the origin if none has. */
  Bounds weatheredBounds() {
    boolean[] used = new boolean[soup.positions().length / 3];
    for (int side = 0; side < chartOf.length; side++) {
      for (int corner = 0; corner < 3 && chartOf[side] >= 0; corner++) {
        used[soup.corners()[3 * (side >> 1) + corner]] = true;
      }
    }
    float[] min = new float[3];
    float[] max = new float[3];
    for (int at = 0; at < soup.positions().length; at++) {
      if (used[at / 3]) {
        min[at % 3] = Math.min(min[at % 3], soup.positions()[at]);
        max[at % 3] = Math.max(max[at % 3], soup.positions()[at]);
      }
    }
    return new Bounds(
        soup.origin().plus(new Vec3(min[0], min[1], min[2])),
        soup.origin().plus(new Vec3(max[0], max[1], max[2])));
  }
}
