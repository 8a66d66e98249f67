package gargoyle.geometry;

/** Numbers from 0 to 1. */
public final class Shares {

  private Shares() {}

  /** The nearest number from 0 to 1. */
  public static double clamp(double value) {
    return Math.max(0, Math.min(1, value));
  }

  /** As {@link #clamp}, but level at both ends: 3t² − 2t³. */
  public static double smooth(double share) {
    return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
  }

  /** Rises {@link #smooth smoothly} from 0 to 1 as a value goes from one number to another. */
  public static double ramp(double from, double to, double value) {
    return smooth((value - from) / (to - from));
  }
}
