package gargoyle.api.material;

import gargoyle.geometry.Provided;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;

/** Hears how a {@link DisplacementMap} keeps light from one footprint. */
@Provided
public interface Hollows {

  /**
   * Hollows of any size, which hide some of the sky.
   *
   * @param share of the footprint that they take up
   * @param hidden the share of the sky that they cannot see
   */
  void shelter(double share, double hidden);

  /**
   * Square-cut grooves that are too fine to trace.
   *
   * @param share of the footprint that they take up
   * @param aspect their depth over their width
   * @param across the unit tangent at right angles to them
   */
  void grooves(double share, double aspect, Vec3 across);

  /**
   * One such groove whose place is known, so that its shadow falls on the right side of it.
   *
   * @param weight how much it counts, from 0 to 1
   * @param offset of the footprint's middle from the groove's, along {@code across}
   * @param blur the footprint's width; it and the offset are in widths of the groove
   */
  void groove(double weight, double aspect, Vec3 across, double offset, double blur);

  /** The share of a box about a place that lies between two bounds. */
  static double overlap(double place, double box, double from, double to) {
    return Math.max(0, Math.min(place + box / 2, to) - Math.max(place - box / 2, from)) / box;
  }

  /** The share of the sky that the floor of a long groove cannot see, by Hottel's strings. */
  static double hiddenInGroove(double aspect) {
    return 1 + aspect - Math.sqrt(1 + aspect * aspect);
  }

  /** A {@link DisplacementMap#resolved} for grooves of a width: 1 from four footprints across. */
  static double resolved(double width, double footprint) {
    return Shares.clamp(2 - 4 * footprint / width);
  }
}
