package gargoyle.cartoon.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Shares;

/** Random numbers that belong to one shape, and change smoothly as it travels. */
record Wander(long key, double progress) {

  /** From 0 to 1, and the same for as long as the shape lasts. */
  double fixed(int which) {
    return Hashes.unit(key, which);
  }

  /** From 0 to 1. It eases to a new value with each whole step of progress. */
  double moving(int which) {
    double at = progress + fixed(which);
    long whole = (long) Math.floor(at);
    double t = at - whole;
    long stream = Hashes.mix(key, which);
    double from = Hashes.unit(stream, whole);
    return from + Shares.smooth(t) * (Hashes.unit(stream, whole + 1) - from);
  }

  /**
   * About 0, with a standard deviation of 1. Easing leaves 26/35 of a uniform number's variance.
   */
  double straying(int which) {
    return (moving(which) - 0.5) * Math.sqrt(12 * 35 / 26.0);
  }

  /** The numbers of one of the shape's parts. */
  Wander part(int which) {
    return new Wander(Hashes.mix(key, -1 - which), progress);
  }
}
