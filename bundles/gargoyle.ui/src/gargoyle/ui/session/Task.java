package gargoyle.ui.session;

import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;

/** A run or an export as a background job, which can be watched and stopped. */
public final class Task {
  private static final int TICKS = 1000;

  /** The work itself. It returns what is then to be done on the host's thread. */
  public interface Work {
    Runnable run(Workers workers, Task task) throws IOException;
  }

  private final Host host;
  private final Runnable progressed;
  private final Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
  private final AtomicBoolean announced = new AtomicBoolean();
  private final String name;
  private final Job job;
  private volatile String step = "Starting";
  private volatile double share;
  private volatile boolean stopping;
  private SubMonitor monitor;

  /**
   * Starts the work.
   *
   * @param ended gets a message if it failed, before the work's own ending is run
   */
  Task(String name, Work work, Host host, Runnable progressed, Consumer<Optional<String>> ended) {
    this.name = name;
    this.host = host;
    this.progressed = progressed;
    job =
        new Job(name) {
          @Override
          protected IStatus run(IProgressMonitor progress) {
            monitor = SubMonitor.convert(progress, name, TICKS);
            perform(work, ended);
            return stopping ? Status.CANCEL_STATUS : Status.OK_STATUS;
          }

          @Override
          protected void canceling() {
            stop();
          }
        };
    job.schedule();
  }

  private void perform(Work work, Consumer<Optional<String>> ended) {
    try (workers) {
      Runnable ending = work.run(workers, this);
      host.post(
          () -> {
            stopping = false;
            ending.run();
            ended.accept(Optional.empty());
          });
    } catch (CancellationException stopped) {
      host.post(() -> ended.accept(Optional.empty()));
    } catch (IOException | RuntimeException | LinkageError | VirtualMachineError fault) {
      host.post(() -> ended.accept(Optional.of(Faults.explain(fault, host))));
    }
  }

  /** Says what it is doing now. Any thread may call it, as often as it likes. */
  public void report(String doing) {
    if (!doing.equals(step)) {
      step = doing;
      monitor.subTask(doing);
      announce();
    }
  }

  /** Says how far along the whole is, from 0 to 1. */
  public synchronized void report(double done) {
    int ticks = (int) (done * TICKS) - (int) (share * TICKS);
    if (ticks > 0) {
      share = done;
      monitor.worked(ticks);
      announce();
    }
  }

  /** For work that is one step of the engine's. */
  public Listener listener() {
    return new Listener() {
      @Override
      public void progress(String doing, double done) {
        report(doing);
        report(done);
      }
    };
  }

  private void announce() {
    if (announced.compareAndSet(false, true)) {
      host.post(
          () -> {
            announced.set(false);
            progressed.run();
          });
    }
  }

  public String name() {
    return name;
  }

  public String step() {
    return stopping ? "Stopping" : step;
  }

  public double share() {
    return share;
  }

  public void stop() {
    stopping = true;
    workers.cancel();
    announce();
  }

  /** Whether it was told to stop, and did not finish first. */
  public boolean isStopped() {
    return stopping;
  }

  /** Waits a little for a stopped task to clear its files away. */
  void await(Duration most) {
    try {
      job.join(most.toMillis(), null);
    } catch (InterruptedException hurried) {
      Thread.currentThread().interrupt();
    }
  }
}
