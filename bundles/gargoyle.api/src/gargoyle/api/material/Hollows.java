package gargoyle.api.material;

import gargoyle.geometry.Vec3;

/** Hears how a {@link DisplacementMap} keeps light from one footprint. */
public interface Hollows {

  /** The relief hides this share of the sky, from 0 to 1. */
  void shelter(double share);

  /**
   * Square-cut grooves that are too fine to trace.
   *
   * @param share of the footprint that they take up
   * @param aspect their depth over their width
   * @param across the unit tangent at right angles to them
   */
  void grooves(double share, double aspect, Vec3 across);

  /** The share of the sky that the floor of a long groove cannot see, by Hottel's strings. */
  static double hiddenInGroove(double aspect) {
    return 1 + aspect - Math.sqrt(1 + aspect * aspect);
  }

  /** A {@link DisplacementMap#resolved} for grooves of a width: 1 from four footprints across. */
  static double resolved(double width, double footprint) {
    return Math.max(0, Math.min(1, 2 - 4 * footprint / width));
  }
}
