package gargoyle.engine.progress;

import gargoyle.api.layer.Layers;
import gargoyle.geometry.surface.Surface;
import java.util.List;
import java.util.function.Supplier;

/** Hears from a run, on any of its threads. */
public interface Listener {

  /** Ignores everything. */
  Listener SILENT = new Listener() {};

  /** A task, in words for the user, is this far along, from 0 to 1. */
  default void progress(String task, double share) {}

  /**
   * The whole run is this far along, from 0 to 1. The share never falls, and grows roughly with
   * time.
   */
  default void overall(double share) {}

  /**
   * A run into a folder has begun to weather, or has taken a step. It waits for this call.
   *
   * @param elapsed the years that have been simulated
   * @param copy gives a private copy of the layers, but only during this call
   */
  default void year(double elapsed, Surface surface, Supplier<Layers> copy) {}

  /** The materials of these zones are guesses. A warning says so too. */
  default void guessed(List<Guess> guesses) {}

  /** Says how the work goes, as that a run is resumed. It has no bearing on the results. */
  default void note(String remark) {}

  /** The run has been spared some work. That has no bearing on the results either. */
  default void reused(Reused work) {}

  default void warn(String warning) {}

  default void assume(String assumption) {}
}
