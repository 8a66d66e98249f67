package gargoyle.engine.progress;

import gargoyle.api.layer.Layers;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.Surface;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** Keeps what a run has said, each thing once, and passes it on. */
public final class Journal implements Listener {

  private final Listener listener;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> assumptions = new LinkedHashSet<>();
  private final Set<Reused> reused = new LinkedHashSet<>();

  /** The part of the whole that the present leg of the run covers. */
  private double legStart;

  private double legEnd;
  private DoubleUnaryOperator legShare = share -> 0;
  private double reached = -1;

  public Journal(Listener listener) {
    this.listener = listener;
  }

  @Override
  public void progress(String task, double share) {
    listener.progress(task, share);
    advance(share);
  }

  /**
   * Begins a leg of the run, within which the progress of tasks moves the overall share. Costs are
   * in any one unit, and a later leg may revise them.
   *
   * @param costAfter of all that follows this leg
   * @param share turns a task's share into the leg's
   */
  public synchronized void leg(double cost, double costAfter, DoubleUnaryOperator share) {
    legStart = legEnd;
    legEnd += cost > 0 ? (1 - legEnd) * cost / (cost + costAfter) : 0;
    legShare = share;
    overall(legStart);
  }

  /** Begins a run, whose overall share starts from nothing again. */
  public synchronized void restart() {
    legStart = 0;
    legEnd = 0;
    reached = -1;
  }

  private synchronized void advance(double share) {
    if (legEnd > legStart) {
      double done = Shares.clamp(legShare.applyAsDouble(share));
      overall(legStart + (legEnd - legStart) * done);
    }
  }

  @Override
  public synchronized void overall(double share) {
    if (Math.min(1, share) > reached) {
      reached = Math.min(1, share);
      listener.overall(reached);
    }
  }

  @Override
  public void year(double elapsed, Surface surface, Supplier<Layers> copy) {
    listener.year(elapsed, surface, copy);
  }

  @Override
  public void guessed(List<Guess> guesses) {
    listener.guessed(guesses);
  }

  @Override
  public void note(String remark) {
    listener.note(remark);
  }

  @Override
  public synchronized void warn(String warning) {
    if (warnings.add(warning)) {
      listener.warn(warning);
    }
  }

  @Override
  public synchronized void assume(String assumption) {
    if (assumptions.add(assumption)) {
      listener.assume(assumption);
    }
  }

  @Override
  public synchronized void reused(Reused work) {
    if (reused.add(work)) {
      listener.reused(work);
    }
  }

  public synchronized List<Reused> reused() {
    return List.copyOf(reused);
  }

  public synchronized List<String> warnings() {
    return List.copyOf(warnings);
  }

  public synchronized List<String> assumptions() {
    return List.copyOf(assumptions);
  }
}
