package gargoyle.ui.results;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.progress.Listener;
import gargoyle.study.Study;
import gargoyle.study.cases.Brief;
import gargoyle.study.compare.Comparison;
import gargoyle.ui.session.Faults;
import gargoyle.ui.session.Latest;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The study of one open scene: runs it, and knows which of its cases are done. */
final class Studies implements AutoCloseable {

  /** A study's cases and their results, as of one state of the scene. */
  record Shown(Comparison comparison, Brief brief, Path folder) {}

  private final Session session;
  private final Runnable changed;
  private final Latest reader;
  private Optional<Shown> shown = Optional.empty();
  private Optional<Path> report = Optional.empty();
  private String obstacle = "";
  private long revision = -1;
  private boolean rough;

  Studies(Session session, Runnable changed) {
    this.session = session;
    this.changed = changed;
    reader = new Latest("study", session.host());
  }

  /** A draft never replaces a full study's report. */
  private Path folder(boolean draft) {
    Path full = Study.beside(session.runs().folder());
    return draft ? full.resolve("draft") : full;
  }

  /** Looks again for the results that are of the scene as it is, if that has changed. */
  void follow() {
    if (revision == session.document().revision() || session.runs().task().isPresent()) {
      return;
    }
    revision = session.document().revision();
    Brief brief = new Brief(session.document().draft(), rough);
    Path folder = folder(rough);
    Catalogue catalogue = session.catalogue();
    reader.submit(
        workers -> {
          try {
            return new Study(brief, folder, catalogue, workers, Listener.SILENT).recall();
          } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
          }
        },
        comparison -> adopt(new Shown(comparison, brief, folder)),
        fault -> {
          shown = Optional.empty();
          obstacle =
              fault instanceof InputException mistake
                  ? Faults.unplaced(mistake)
                  : Faults.explain(fault, session.host());
          changed.run();
        });
  }

  /** The same for what may have changed outside the scene. Reasons for failures stay on show. */
  void recheck() {
    if (shown.stream()
        .flatMap(each -> each.comparison().failed().stream())
        .allMatch(each -> each.failure().equals(Study.NOT_RUN))) {
      revision = -1;
      follow();
    }
  }

  private void adopt(Shown next) {
    shown = Optional.of(next);
    report = Optional.of(next.folder().resolve(Study.PAGE)).filter(Files::exists);
    changed.run();
  }

  /** Runs the cases that are not done, of the scene as it is now, saved or not. */
  void start(boolean draft) {
    Brief brief = new Brief(session.document().draft(), draft);
    long asRun = session.document().revision();
    Path folder = folder(draft);
    Catalogue catalogue = session.catalogue();
    rough = draft;
    // A study that is stopped has still done some of its cases.
    revision = -1;
    session
        .runs()
        .perform(
            "Study",
            (workers, task) -> {
              Study.Ended ended =
                  new Study(
                          brief, folder, catalogue, workers, watcher(task), session.runs().cache())
                      .run(new Study.Pictures(!draft, List.of()));
              return () -> {
                revision = asRun;
                adopt(new Shown(ended.comparison(), brief, folder));
                int failed = ended.comparison().failed().size();
                session.say(
                    (failed == 0 ? "" : failed + " of its cases failed. ")
                        + "The study is in %s.".formatted(folder));
              };
            });
  }

  private static Listener watcher(Task task) {
    return new Listener() {
      @Override
      public void progress(String step, double share) {
        task.report(step);
      }

      @Override
      public void overall(double share) {
        // Some is left for the pictures.
        task.report(0.9 * share);
      }
    };
  }

  Optional<Shown> shown() {
    return shown;
  }

  /** The report that was last written, which may be of an earlier state of the scene. */
  Optional<Path> report() {
    return report;
  }

  /** Why nothing is shown, or empty while that is being found out. */
  String obstacle() {
    return obstacle;
  }

  @Override
  public void close() {
    reader.close();
  }
}
