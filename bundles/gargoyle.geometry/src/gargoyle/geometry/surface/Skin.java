package gargoyle.geometry.surface;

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
}
