package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.engine.Job;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.geometry.Workers;
import gargoyle.io.Cache;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What every command works with. */
final class Context {

  private static final int MOST_THREADS = 1024;

  private final PrintStream out;
  private final Reporter reporter;
  private final Catalogue catalogue;
  private final Supplier<Cache> cache;
  private final List<Workers> started = new ArrayList<>();
  private boolean cancelled;

  Context(PrintStream out, Reporter reporter, Catalogue catalogue, Supplier<Cache> cache) {
    this.cache = cache;
    this.out = out;
    this.reporter = reporter;
    this.catalogue = catalogue;
  }

  /** Standard output, with any line of progress cleared away. It is for the result alone. */
  PrintStream out() {
    reporter.endProgress();
    return out;
  }

  Reporter reporter() {
    return reporter;
  }

  Catalogue catalogue() {
    return catalogue;
  }

  Cache cache() {
    return cache.get();
  }

  /** A job that {@link #cancel} stops. */
  Job job(int threads, Cache kept) {
    return new Job(catalogue, workers(threads), reporter, new Groundwork(kept));
  }

  /** Threads that {@link #cancel} stops. */
  synchronized Workers workers(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new InputException(
          "--threads " + threads + " is out of range.", "Keep it from 1 to " + MOST_THREADS + ".");
    }
    Workers workers = new Workers(threads);
    started.add(workers);
    if (cancelled) {
      workers.cancel();
    }
    return workers;
  }

  synchronized boolean hasJob() {
    return !started.isEmpty();
  }

  synchronized void cancel() {
    cancelled = true;
    started.forEach(Workers::cancel);
  }

  synchronized void close() {
    started.forEach(Workers::close);
    started.clear();
    out().flush();
  }
}
