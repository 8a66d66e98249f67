package gargoyle.engine.progress;

/** Hears from a run, on any of its threads. */
public interface Listener {

  /** Ignores everything. */
  Listener SILENT = new Listener() {};

  /** A task, in words for the user, is this far along, from 0 to 1. */
  default void progress(String task, double share) {}

  default void warn(String warning) {}

  default void assume(String assumption) {}
}
