package gargoyle.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;

/**
 * The threads of one run. Work is cut into the same pieces at any thread count, and every loop ends
 * with a {@link CancellationException} soon after {@link #cancel}.
 */
public final class Workers implements AutoCloseable {

  private static final int GRAIN = 8192;

  /** Small enough for threads to meet on a small surface. */
  private static final int TEST_GRAIN = 64;

  /** Work on the indices from {@code start} up to, but not including, {@code end}. */
  @FunctionalInterface
  public interface Range {
    void run(int start, int end);
  }

  private final int threads;
  private final boolean backwards;
  private final ExecutorService pool =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "Gargoyle worker");
            thread.setDaemon(true);
            return thread;
          });
  private volatile boolean cancelled;

  /** So many threads, the caller's among them. */
  public Workers(int threads) {
    this(threads, false);
  }

  private Workers(int threads, boolean backwards) {
    if (threads < 1) {
      throw new IllegalArgumentException("Work needs a thread, and was given " + threads);
    }
    this.threads = threads;
    this.backwards = backwards;
  }

  /**
   * Threads that take the pieces of each loop from the last to the first. With them a test shows,
   * on a small surface and every time, whether a result depends on the order of work.
   */
  public static Workers backwards(int threads) {
    return new Workers(threads, true);
  }

  public int threads() {
    return threads;
  }

  /** Runs a light action for each index below a count. */
  public void forEach(int count, IntConsumer action) {
    ranges(
        count,
        backwards ? TEST_GRAIN : GRAIN,
        (start, end) -> {
          for (int index = start; index < end; index++) {
            action.accept(backwards ? start + (end - 1 - index) : index);
          }
        });
  }

  /** Runs a task for each piece of {@code grain} indices, and returns when all have ended. */
  public void ranges(int count, int grain, Range task) {
    checkCancelled();
    int pieces = (int) ((count + (long) grain - 1) / grain);
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable loop =
        () -> {
          try {
            int piece = next.getAndIncrement();
            while (piece < pieces && failure.get() == null) {
              checkCancelled();
              int taken = backwards ? pieces - 1 - piece : piece;
              task.run(taken * grain, (int) Math.min(count, (taken + 1L) * grain));
              piece = next.getAndIncrement();
            }
          } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
          }
        };
    List<CompletableFuture<Void>> others = new ArrayList<>();
    for (int thread = 1; thread < Math.min(threads, pieces); thread++) {
      others.add(CompletableFuture.runAsync(loop, pool));
    }
    loop.run();
    others.forEach(CompletableFuture::join);
    if (failure.get() instanceof RuntimeException thrown) {
      throw thrown;
    }
    if (failure.get() instanceof Error thrown) {
      throw thrown;
    }
  }

  /** Runs some unlike tasks side by side, and returns when all have ended. */
  public void together(Runnable... tasks) {
    ranges(tasks.length, 1, (task, end) -> tasks[task].run());
  }

  /** Stops all work, from any thread. */
  public void cancel() {
    cancelled = true;
  }

  /** Throws a {@link CancellationException} once cancelled. Long serial loops should call it. */
  public void checkCancelled() {
    if (cancelled) {
      throw new CancellationException("Cancelled");
    }
  }

  @Override
  public void close() {
    pool.shutdown();
  }
}
