package gargoyle.study.slurm;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Change;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.report.Phrases;
import gargoyle.study.cases.Case;
import gargoyle.study.cases.Ledger;
import gargoyle.study.cases.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Submits cases as job arrays and waits for them. A job that an earlier command left is taken up
 * first. Stopping the wait cancels the job.
 */
public final class SlurmRunner implements Runner {

  /** The queue is asked less and less often, since a cluster's controller has many users. */
  private static final int FIRST_PAUSE = 500;

  private static final int LONGEST_PAUSE = 15_000;
  private static final int NAP = 100;

  /** A controller that restarts is silent for a while. */
  private static final int MOST_SILENCES = 10;

  /**
   * The scene as the command line was given it.
   *
   * @param launcher the script that starts Gargoyle, at a path that the nodes have too
   */
  public record Source(
      Path file, byte[] scene, List<Change> overrides, boolean rough, Path launcher) {}

  private final Spool spool;
  private final Source source;
  private final Resources resources;
  private final boolean detach;
  private final Workers workers;
  private final Listener listener;

  /**
   * For the study in a folder.
   *
   * @param detach whether to return at once while there are tasks in the queue
   */
  public SlurmRunner(
      Path study,
      Source source,
      Resources resources,
      boolean detach,
      Workers workers,
      Listener listener) {
    spool = new Spool(study);
    this.source = source;
    this.resources = resources;
    this.detach = detach;
    this.workers = workers;
    this.listener = listener;
  }

  /** Whether the study in a folder has a job that has not been collected. */
  public static boolean hasJob(Path study) {
    return new Spool(study).hasJob();
  }

  /**
   * Makes way for a run elsewhere. A job that has ended is forgotten, and its cases stay done.
   *
   * @throws InputException if tasks are still in the queue
   */
  public static void refuseIfBusy(Path study, Workers workers) throws IOException {
    Spool spool = new Spool(study);
    Optional<Submission> job = spool.job();
    try {
      if (job.isPresent() && !Slurm.queue(job.get().name(), workers).isEmpty()) {
        throw new InputException(
            study,
            "",
            "A Slurm job is still at work on this study.",
            "Wait for it with --on slurm, or end it with \"scancel --name=%s\"."
                .formatted(job.get().name()));
      }
    } catch (IOException elsewhere) {
      // The folder may have been copied from the cluster. Each case has a lock of its own.
      return;
    }
    spool.end();
  }

  @Override
  public Optional<Map<Path, String>> run(List<Case> pending) throws IOException {
    Map<Path, String> failures = new HashMap<>();
    Optional<Submission> earlier = spool.job();
    if (earlier.isPresent() && !collect(earlier.get(), pending, failures)) {
      return Optional.empty();
    }
    Ledger ledger = new Ledger(workers);
    List<Case> left = pending.stream().filter(each -> ledger.results(each).isEmpty()).toList();
    if (left.stream().allMatch(each -> failures.containsKey(each.folder()))) {
      return Optional.of(failures);
    }
    // A new job replaces the last one's logs, so what failed there is tried again with it.
    failures.clear();
    return collect(submit(left), left, failures) ? Optional.of(failures) : Optional.empty();
  }

  private Submission submit(List<Case> cases) throws IOException {
    if (spool.study().toString().contains("\\")) {
      throw new InputException(
          spool.study(),
          "",
          "Slurm cannot write logs to a path with a backslash.",
          "Choose another folder with --out.");
    }
    Submission job =
        new Submission(
            Submission.FORMAT,
            "gargoyle-" + UUID.randomUUID().toString().substring(0, 13),
            source.file().toAbsolutePath().toString(),
            source.scene(),
            source.overrides(),
            source.rough(),
            Slurm.largestArray(workers),
            cases.stream()
                .map(
                    each ->
                        new Submission.Task(
                            each.label(), each.folder().getFileName().toString(), each.changes()))
                .toList());
    Path script =
        spool.begin(
            job, JobScript.text(source.launcher(), spool.study(), !resources.memory().isEmpty()));
    List<String> numbers = new ArrayList<>();
    try {
      for (int first = 0; first < cases.size(); first += job.perArray()) {
        numbers.add(Slurm.submit(arguments(job, first, script)));
      }
    } catch (IOException refused) {
      spool.end();
      try {
        // Slurm may have taken an array although its answer was lost.
        Slurm.cancel(job.name());
      } catch (IOException silent) {
        // A task that starts all the same finds no record of its job, and ends.
        refused.addSuppressed(silent);
      }
      throw explain(refused);
    }
    listener.note(
        "Submitted %s as Slurm job %s, named %s."
            .formatted(
                cases.size() + (cases.size() == 1 ? " case" : " cases"),
                Phrases.listed(numbers),
                job.name()));
    return job;
  }

  private List<String> arguments(Submission job, int first, Path script) {
    int count = Math.min(job.perArray(), job.tasks().size() - first);
    List<String> arguments = new ArrayList<>(resources.options());
    arguments.addAll(
        List.of(
            "--job-name=" + job.name(),
            "--array=0-" + (count - 1) + (resources.atOnce() > 0 ? "%" + resources.atOnce() : ""),
            "--chdir=" + spool.folder(),
            "--output=" + spool.logs(first / job.perArray()),
            script.toString(),
            Integer.toString(first)));
    return arguments;
  }

  private static InputException explain(IOException failed) {
    return failed instanceof Slurm.Refusal
        ? new InputException(
            "Slurm refused the job: " + failed.getMessage() + ".",
            "Check --partition, --time, --memory and --threads against \"sinfo\".")
        : new InputException(
            "Slurm's commands cannot be started here.",
            "Run this where \"sbatch\" is on the PATH, or leave out --on slurm.");
  }

  /** Adds a job's failures among some cases, or returns false if it is left running. */
  private boolean collect(Submission job, List<Case> cases, Map<Path, String> failures)
      throws IOException {
    try {
      if (!await(job)) {
        return false;
      }
    } catch (CancellationException stopped) {
      if (!detach) {
        cancel(job);
      }
      throw stopped;
    }
    Map<String, Path> folders = new HashMap<>();
    cases.forEach(each -> folders.put(each.folder().getFileName().toString(), each.folder()));
    for (int task = 0; task < job.tasks().size(); task++) {
      Path folder = folders.get(job.tasks().get(task).folder());
      if (folder != null) {
        spool.failure(job, task).ifPresent(reason -> failures.put(folder, reason));
      }
    }
    spool.end();
    return true;
  }

  private void cancel(Submission job) {
    try {
      Slurm.cancel(job.name());
      spool.end();
      listener.note("The Slurm job was cancelled.");
    } catch (IOException failed) {
      listener.warn(
          "The Slurm job could not be cancelled: %s. End it with \"scancel --name=%s\"."
              .formatted(failed.getMessage(), job.name()));
    }
  }

  private boolean await(Submission job) {
    int silences = 0;
    for (int pause = FIRST_PAUSE; ; pause = Math.min(LONGEST_PAUSE, pause + pause / 8)) {
      try {
        Slurm.Queue queue = Slurm.queue(job.name(), workers);
        silences = 0;
        tell(job, queue);
        if (queue.isEmpty() || detach) {
          return queue.isEmpty();
        }
      } catch (IOException failed) {
        workers.checkCancelled();
        if (!(failed instanceof Slurm.Refusal)) {
          throw explain(failed);
        } else if (++silences > MOST_SILENCES || detach) {
          throw new InputException(
              "Slurm does not answer: " + failed.getMessage() + ".",
              "The job goes on. Give the same command later to collect it.");
        }
      }
      for (int slept = 0; slept < pause; slept += NAP) {
        workers.checkCancelled();
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(NAP));
      }
    }
  }

  private void tell(Submission job, Slurm.Queue queue) {
    int count = job.tasks().size();
    int ended = Math.max(0, count - queue.running() - queue.waiting());
    boolean explained = queue.running() == 0 && !queue.reason().matches("|None");
    listener.progress(
        "Slurm: %s of %s ended, %s running, %s waiting%s"
            .formatted(
                ended,
                count,
                queue.running(),
                queue.waiting(),
                explained ? " (" + queue.reason() + ")" : ""),
        0);
    listener.overall((double) ended / count);
  }
}
