package gargoyle.geometry.surface;

import gargoyle.geometry.Internal;

/**
 * The base size of texels.
 *
 * @param size in metres, or 0 to derive it from the budget
 * @param budget about how many texels to lay out when no size is given
 * @param limit the most texels that may be laid out
 * @param cap about the most texels wanted, all being enlarged alike if need be; or 0 for any number
 */
@Internal
public record Resolution(double size, int budget, int limit, int cap) {

  /** With no cap. */
  public Resolution(double size, int budget, int limit) {
    this(size, budget, limit, 0);
  }

  /** A given size in metres, with no limit but that of an array. */
  public static Resolution of(double size) {
    return new Resolution(size, 0, Integer.MAX_VALUE / 8);
  }
}
