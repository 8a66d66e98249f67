package gargoyle.study.cases;

import gargoyle.api.InputException;
import gargoyle.engine.Job;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Change;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.geometry.Workers;
import gargoyle.io.Cache;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Runs cases in this process, one after the other and each on all threads. */
public final class LocalRunner implements Runner {

  private static final String SHARED = "shared";

  private final Brief brief;
  private final Catalogue catalogue;
  private final Workers workers;
  private final Listener listener;
  private final Groundwork groundwork;

  /** A runner whose cases share their groundwork through a cache. */
  public LocalRunner(
      Brief brief, Cache cache, Catalogue catalogue, Workers workers, Listener listener) {
    this.brief = brief;
    this.catalogue = catalogue;
    this.workers = workers;
    this.listener = listener;
    groundwork = new Groundwork(cache);
  }

  /** The cache in a study's folder, for cases that cannot use the user's, as on a cluster. */
  public static Cache shared(Path study) {
    return Cache.in(study.resolve(SHARED), Long.MAX_VALUE);
  }

  @Override
  public Optional<Map<Path, String>> run(List<Case> pending) {
    Map<Path, String> failures = new HashMap<>();
    for (int index = 0; index < pending.size(); index++) {
      Case next = pending.get(index);
      run(next.changes(), next.folder(), watcher(next, index, pending.size()))
          .ifPresent(reason -> failures.put(next.folder(), reason));
    }
    if (pending.size() > 1) {
      listener.note(
          "For %s cases, texels were laid out %s and exposure was worked out %s."
              .formatted(pending.size(), times(groundwork.laidOut()), times(groundwork.solved())));
    }
    return Optional.of(failures);
  }

  private static String times(int count) {
    return count == 1 ? "once" : count == 2 ? "twice" : count + " times";
  }

  /**
   * Runs one case.
   *
   * @return why it failed, if it did
   * @throws CancellationException if it is stopped
   */
  public Optional<String> run(List<Change> changes, Path folder, Listener watcher) {
    try {
      new Job(catalogue, workers, watcher, groundwork)
          .run(brief.with(changes), folder, Job.Outputs.STATE_ONLY);
      return Optional.empty();
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (InputException | ContributionFailure explained) {
      return Optional.of(explained.getMessage());
    } catch (IOException | UncheckedIOException unwritten) {
      return Optional.of(
          "The results could not be written: %s. Check the free space and the permissions."
              .formatted(unwritten.getMessage()));
    } catch (OutOfMemoryError full) {
      return Optional.of(
          "It needs more than the %s MB of memory that Java may use. Use larger texels."
              .formatted(Runtime.getRuntime().maxMemory() >> 20));
    } catch (RuntimeException | LinkageError | StackOverflowError fault) {
      return Optional.of(
          "Gargoyle itself failed with %s. Please report this, with the scene.".formatted(fault));
    }
  }

  private Listener watcher(Case running, int index, int count) {
    String task = "Case %s of %s: %s".formatted(index + 1, count, running.label());
    listener.progress(task, 0);
    return new Listener() {
      @Override
      public void overall(double share) {
        listener.progress(task, share);
        listener.overall((index + share) / count);
      }

      @Override
      public void note(String remark) {
        listener.note(remark);
      }

      @Override
      public void warn(String warning) {
        listener.warn(warning);
      }

      @Override
      public void assume(String assumption) {
        listener.assume(assumption);
      }
    };
  }
}
