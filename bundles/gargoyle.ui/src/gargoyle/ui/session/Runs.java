package gargoyle.ui.session;

import gargoyle.api.layer.Layers;
import gargoyle.engine.Job;
import gargoyle.engine.Results;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.progress.Reused;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.engine.store.Reel;
import gargoyle.engine.store.ResultFolder;
import gargoyle.engine.store.StoredRun;
import gargoyle.geometry.surface.Surface;
import gargoyle.io.Cache;
import gargoyle.ui.document.SceneDocument;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The runs and exports of one scene, one at a time, and the results of the last run. */
public final class Runs {
  private static final String DRAFT = "Draft";
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);

  private final SceneDocument document;
  private final Path scratch;
  private final Host host;
  private final Runnable changed;
  private final Consumer<String> say;
  private final Signal progressed = new Signal();
  private final Latest loader;
  private Optional<Task> task = Optional.empty();
  private Optional<Results> results = Optional.empty();
  private Optional<Timeline> finished = Optional.empty();
  private Optional<Timeline> live = Optional.empty();
  private Optional<String> failure = Optional.empty();

  /** The last thing that the run has said of its own course. */
  private String remark = "";

  private boolean redrafting;
  private boolean closed;

  /**
   * No run yet.
   *
   * @param scratch a folder for drafts, and for the runs of a scene that was never saved
   */
  Runs(SceneDocument document, Path scratch, Host host, Runnable changed, Consumer<String> say) {
    this.document = document;
    this.scratch = scratch;
    this.host = host;
    this.changed = changed;
    this.say = say;
    loader = new Latest("results", host);
  }

  /** Where a full run goes: where the command line, started in the scene's folder, puts it. */
  public Path folder() {
    return document.isNamed()
        ? document.file().resolveSibling("out").resolve(document.title())
        : scratch.resolve(document.title());
  }

  /** Looks for the results of an earlier run. */
  void recall() {
    Path folder = folder();
    Catalogue catalogue = document.catalogue();
    loader.submit(
        workers ->
            Optional.of(folder)
                .filter(
                    each ->
                        Files.isDirectory(each.resolve(StoredRun.STATE))
                            || ResultFolder.isHalfMoved(each))
                .map(Results::open)
                .map(each -> Map.entry(each, Timeline.of(each, catalogue))),
        found -> {
          if (results.isEmpty() && found.isPresent()) {
            Timeline timeline = found.get().getValue();
            adopt(found.get().getKey(), timeline);
            List<String> gaps = timeline.reel().gaps(catalogue);
            if (!gaps.isEmpty()) {
              say.accept(String.join(" ", gaps));
            }
            changed.run();
          }
        },
        fault -> say.accept("Earlier results do not open. " + Faults.explain(fault, host)));
  }

  /** Runs the scene as it is now, saved or not. A draft never replaces a full run's files. */
  public void start(boolean rough) {
    start(rough, false);
  }

  private void start(boolean rough, boolean quietly) {
    redrafting = task.isEmpty() ? quietly : redrafting;
    Draft draft = document.draft();
    Catalogue catalogue = document.catalogue();
    Path folder = rough ? scratch.resolve("draft").resolve(document.title()) : folder();
    long start = System.nanoTime();
    perform(
        rough ? DRAFT : "Run",
        (workers, running) -> {
          Watcher watcher = new Watcher(running, !quietly);
          new Job(catalogue, workers, watcher, new Groundwork(host.cache()))
              .run(
                  rough ? draft.rough() : draft,
                  folder,
                  rough ? Job.Outputs.STATE_ONLY : Job.Outputs.ALL);
          Results made = Results.open(folder, watcher.surface);
          made.layers(made.years().size() - 1);
          Timeline timeline = Timeline.of(made, catalogue);
          long seconds = Math.max(1, Duration.ofNanos(System.nanoTime() - start).toSeconds());
          return () -> {
            adopt(made, timeline);
            say.accept(
                "The " + (rough ? "draft" : "run") + " took " + seconds + " s." + watcher.spared());
          };
        });
  }

  /** A draft during which the earlier results stay on show. */
  void redraft() {
    start(true, true);
  }

  boolean isRedrafting() {
    return redrafting;
  }

  /** Starts a task, unless one is going. */
  public void perform(String name, Task.Work work) {
    if (task.isEmpty()) {
      failure = Optional.empty();
      remark = "";
      task = Optional.of(new Task(name, work, host, progressed::raise, this::ended));
      say.accept("");
      changed.run();
    }
  }

  private void ended(Optional<String> message) {
    Task ended = task.orElseThrow();
    task = Optional.empty();
    live = Optional.empty();
    redrafting = false;
    failure = message.map(text -> ended.name() + " failed. " + text);
    if (!closed) {
      if (ended.isStopped()) {
        say.accept(("Stopped. Earlier results and files are as they were. " + remark).strip());
      }
      changed.run();
    }
  }

  private void adopt(Results made, Timeline timeline) {
    results = Optional.of(made);
    finished = Optional.of(timeline);
  }

  public void stop() {
    task.ifPresent(Task::stop);
  }

  /** Whether a task is going whose files would last. */
  public boolean isWriting() {
    return task.filter(going -> !going.name().equals(DRAFT)).isPresent();
  }

  /** What runs and studies share with earlier ones. */
  public Cache cache() {
    return host.cache();
  }

  public Optional<Task> task() {
    return task;
  }

  /** Raised as the task gets on. */
  public Signal progressed() {
    return progressed;
  }

  public Optional<Results> results() {
    return results;
  }

  /** The years of the run that is going, or else those of the last one. */
  public Optional<Timeline> timeline() {
    return live.or(() -> finished);
  }

  /** The frames of the {@link #results}. */
  public Reel reel() {
    return finished.map(Timeline::reel).orElse(Reel.NONE);
  }

  /** Why the last task failed, until the next one starts or the scene is edited. */
  public Optional<String> failure() {
    return failure;
  }

  void forgetFailure() {
    failure = Optional.empty();
  }

  boolean isLoading() {
    return !loader.isIdle();
  }

  void close() {
    closed = true;
    loader.close();
    stop();
    task.ifPresent(going -> going.await(TIME_TO_STOP));
  }

  /** Passes a run's years on to the viewport. A year that is overtaken on its way is dropped. */
  private final class Watcher implements Listener {
    private final Task running;
    private final boolean shown;
    private final AtomicReference<Timeline> waiting = new AtomicReference<>();
    private final List<String> reused = new CopyOnWriteArrayList<>();
    private volatile String lead = "";
    private Surface surface;

    Watcher(Task running, boolean shown) {
      this.shown = shown;
      this.running = running;
    }

    @Override
    public void progress(String step, double share) {
      running.report(lead + step);
    }

    @Override
    public void overall(double share) {
      running.report(share);
    }

    @Override
    public void reused(Reused work) {
      reused.add(work.phrase());
    }

    String spared() {
      return reused.isEmpty() ? "" : " It reused " + String.join(", ", reused) + ".";
    }

    @Override
    public void note(String text) {
      // A draft is too short for its checkpoints to be of interest.
      if (!running.name().equals(DRAFT)) {
        lead = text + " ";
        host.post(() -> remark = text);
      }
    }

    @Override
    public void year(double elapsed, Surface of, Supplier<Layers> copy) {
      surface = of;
      if (shown && waiting.getAndSet(Timeline.of(elapsed, of, copy.get())) == null) {
        host.post(
            () -> {
              live = Optional.of(waiting.getAndSet(null));
              if (!closed) {
                changed.run();
              }
            });
      }
    }
  }
}
