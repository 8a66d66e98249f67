package gargoyle.engine;

/** Says when a checkpoint is worth its time. */
final class Cadence {

  /** The work since the last checkpoint should take this many times as long as that did. */
  private static final int WORK_PER_CHECKPOINT = 20;

  /** Nobody misses less work than this. */
  private static final double LEAST_SECONDS = 1;

  /** This much work is kept even at a higher price, if that is less than doing it again. */
  private static final double MOST_SECONDS = 10;

  /** For each texel of each layer, until one checkpoint has been timed. */
  private static final double GUESSED_SECONDS = 1e-8;

  private final int every;
  private long since = System.nanoTime();
  private double cost = Double.NaN;

  /** Starts the clock. See {@link Resuming#every}. */
  Cadence(int every) {
    this.every = every;
  }

  /** Whether one is due after so many years, with so many values in all the layers. */
  boolean isDue(double elapsed, long values) {
    double expected = Double.isNaN(cost) ? values * GUESSED_SECONDS : cost;
    return every > 0 ? elapsed % every == 0 : isWorth((System.nanoTime() - since) / 1e9, expected);
  }

  /** Whether so many seconds of work are worth so many of a checkpoint. */
  static boolean isWorth(double work, double checkpoint) {
    return work >= Math.max(LEAST_SECONDS, checkpoint)
        && work >= Math.min(MOST_SECONDS, WORK_PER_CHECKPOINT * checkpoint);
  }

  /** Takes a checkpoint, and times it. */
  void time(Runnable checkpoint) {
    long start = System.nanoTime();
    checkpoint.run();
    since = System.nanoTime();
    cost = (since - start) / 1e9;
  }
}
