package gargoyle.geometry.surface;

import gargoyle.geometry.Bounds;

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
    Bounds bounds = Bounds.EMPTY.with(soup.origin());
    for (int corner = 0; corner < 3 * chartOf.length; corner++) {
      if (chartOf[corner / 3] >= 0) {
        bounds = bounds.with(soup.corner(corner / 6, corner % 3).plus(soup.origin()));
      }
    }
    return bounds;
  }
}
