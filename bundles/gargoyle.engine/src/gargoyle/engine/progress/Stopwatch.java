package gargoyle.engine.progress;

/** Shares a run's time out among its stages. */
public final class Stopwatch {

  /** The stages of a run. Storing alternates with simulating. */
  public enum Stage {
    IMPORT,
    SURFACE,
    SIMULATE,
    STORE,
    RENDER,
    EXPORT
  }

  private final long[] nanoseconds = new long[Stage.values().length];
  private Stage current = Stage.IMPORT;
  private long since = System.nanoTime();

  /** Counts the time from now on towards a stage. */
  public void enter(Stage stage) {
    long now = System.nanoTime();
    nanoseconds[current.ordinal()] += now - since;
    since = now;
    current = stage;
  }

  /** The time so far, to the millisecond. */
  public double seconds(Stage stage) {
    enter(current);
    return Math.round(nanoseconds[stage.ordinal()] / 1e6) / 1e3;
  }
}
