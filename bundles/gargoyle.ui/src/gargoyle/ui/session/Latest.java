package gargoyle.ui.session;

import gargoyle.geometry.Workers;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Slow work of which only the newest request matters. What has begun is finished and delivered, so
 * that a dragged slider shows years on its way, and whatever waited behind it is skipped.
 */
public final class Latest implements AutoCloseable {
  private final Host host;
  private final ExecutorService thread;
  private final Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
  private Runnable waiting;
  private boolean busy;
  private boolean closed;

  public Latest(String name, Host host) {
    this.host = host;
    thread =
        Executors.newSingleThreadExecutor(
            task -> {
              Thread daemon = new Thread(task, "Gargoyle " + name);
              daemon.setDaemon(true);
              return daemon;
            });
  }

  /** Does work in the background. One of the other two is then called on the host's thread. */
  public <T> void submit(Function<Workers, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    waiting =
        () ->
            CompletableFuture.supplyAsync(() -> work.apply(workers), thread)
                .whenComplete(
                    (result, thrown) ->
                        host.post(
                            () ->
                                deliver(
                                    thrown == null
                                        ? () -> done.accept(result)
                                        : () -> failed.accept(thrown.getCause()))));
    next();
  }

  public boolean isIdle() {
    return !busy;
  }

  private void deliver(Runnable outcome) {
    busy = false;
    next();
    if (!closed) {
      outcome.run();
    }
  }

  private void next() {
    if (!busy && !closed && waiting != null) {
      Runnable start = waiting;
      waiting = null;
      busy = true;
      start.run();
    }
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      workers.cancel();
      thread.execute(workers::close);
      thread.shutdown();
    }
  }
}
