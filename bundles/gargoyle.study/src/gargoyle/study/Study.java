package gargoyle.study;

import gargoyle.api.InputException;
import gargoyle.engine.Job;
import gargoyle.engine.Synopsis;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Designs;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.reuse.Builds;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.engine.store.ResultFolder;
import gargoyle.geometry.Workers;
import gargoyle.io.Cache;
import gargoyle.model.Problems;
import gargoyle.model.Spelling;
import gargoyle.study.cases.Brief;
import gargoyle.study.cases.Case;
import gargoyle.study.cases.CaseFolders;
import gargoyle.study.cases.Design;
import gargoyle.study.cases.Expansion;
import gargoyle.study.cases.Ledger;
import gargoyle.study.cases.LocalRunner;
import gargoyle.study.cases.Runner;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Reading;
import gargoyle.study.page.ComparisonPage;
import gargoyle.study.page.Gallery;
import gargoyle.study.slurm.SlurmRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The study of one scene in one folder. Cancelling its workers stops it with a {@link
 * CancellationException}, and the cases that were done by then stay done.
 */
public final class Study {

  public static final String PAGE = "report.html";

  /** Why a case that is only {@link #recall recalled} has no result. */
  public static final String NOT_RUN = "It has not been run for the scene as it is now.";

  private static final String CHANGED =
      "Its results are of other inputs or bundles, which changed while it ran. Run it again.";

  /**
   * What the report shows.
   *
   * @param views the names of those to draw, or none for all
   */
  public record Pictures(boolean drawn, List<String> views) {}

  /** A study that has ended, and its table and report. */
  public record Ended(Comparison comparison, List<Path> files) {}

  private final Brief brief;
  private final Path folder;
  private final Catalogue catalogue;
  private final Workers workers;
  private final Listener listener;
  private final Cache cache;

  /** A study that takes nothing from earlier commands but its own finished cases. */
  public Study(Brief brief, Path folder, Catalogue catalogue, Workers workers, Listener listener) {
    this(brief, folder, catalogue, workers, listener, Cache.NONE);
  }

  /** One that shares models, texels and exposure with other commands. */
  public Study(
      Brief brief,
      Path folder,
      Catalogue catalogue,
      Workers workers,
      Listener listener,
      Cache cache) {
    this.cache = cache;
    this.brief = brief;
    this.folder = folder;
    this.catalogue = catalogue;
    this.workers = workers;
    this.listener = new Journal(listener);
  }

  /** Where a scene's study goes, beside the folder of its ordinary run. */
  public static Path beside(Path run) {
    return run.resolveSibling(run.getFileName() + "-study");
  }

  /** Runs what is not done in this process. */
  public Ended run(Pictures pictures) throws IOException {
    SlurmRunner.refuseIfBusy(folder, workers);
    Cache shared = cache.isWritable() ? cache : LocalRunner.shared(folder);
    return run(new LocalRunner(brief, shared, catalogue, workers, listener), pictures)
        .orElseThrow();
  }

  /**
   * Runs what is not done, and writes the table and the report.
   *
   * @return empty if the runner has left cases running
   * @throws InputException for a mistake in the study, or in the scene as it stands
   */
  public Optional<Ended> run(Runner runner, Pictures pictures) throws IOException {
    Designs study = read();
    Plan base = check(pictures);
    try (ResultFolder results = new ResultFolder(folder, listener)) {
      results.protect(List.of(ResultsTable.FILE, PAGE), List.of());
      CaseFolders folders = new CaseFolders(folder, !SlurmRunner.hasJob(folder));
      List<Design> designs = new Expansion(brief, study, folders, new Builds(), workers).designs();
      List<Case> pending = new Ledger(workers).pending(designs);
      announce(designs, pending, folders);
      Optional<Map<Path, String>> failures = runner.run(pending);
      if (failures.isEmpty()) {
        return Optional.empty();
      }
      Comparison comparison =
          new Comparison(
              brief,
              study,
              designs,
              new Ledger(workers),
              each -> failures.get().getOrDefault(each, CHANGED));
      reviewMeasures(comparison);
      new ResultsTable(comparison, folder).write(results.draft().resolve(ResultsTable.FILE));
      List<View> views = pictures.drawn() ? base.presentation().views(pictures.views()) : List.of();
      Gallery gallery = new Gallery(comparison, brief, catalogue, workers, listener);
      String title = brief.scene().file().getFileName().toString().replaceFirst("\\.scene$", "");
      ComparisonPage.write(
          comparison,
          brief.scene().cover(title),
          gallery.draw(views),
          results.draft().resolve(PAGE));
      workers.checkCancelled();
      results.publish(file -> false);
      if (comparison.failed().isEmpty()) {
        LocalRunner.shared(folder).clear();
      }
      return Optional.of(
          new Ended(comparison, List.of(folder.resolve(ResultsTable.FILE), folder.resolve(PAGE))));
    }
  }

  /** What an earlier run left that is still of this scene. It runs and writes nothing. */
  public Comparison recall() throws IOException {
    Designs study = read();
    List<Design> designs =
        new Expansion(brief, study, new CaseFolders(folder, false), new Builds(), workers)
            .designs();
    return new Comparison(brief, study, designs, new Ledger(workers), each -> NOT_RUN);
  }

  private Designs read() {
    Problems problems = new Problems(brief.scene().file());
    Designs study = brief.scene().designs(problems);
    problems.throwFirst();
    if (study.isEmpty()) {
      throw new InputException(
          brief.scene().file(),
          "",
          "The scene has nothing to compare.",
          "Add an option, a sweep or repeats over seeds to its study.");
    }
    return study;
  }

  /** A mistake that every case would meet is told once, before any is run. */
  private Plan check(Pictures pictures) {
    if (Synopsis.read(folder).isPresent()) {
      throw new InputException(
          folder,
          "",
          "This folder holds the results of a run, which the study would replace.",
          "Choose another with --out.");
    }
    Problems problems = new Problems(brief.scene().file());
    Optional<Job.Checked> checked =
        new Job(catalogue, workers, listener, new Groundwork(cache))
            .check(brief.with(List.of()), problems);
    problems.throwFirst();
    Plan plan = checked.orElseThrow().plan();
    plan.presentation().views(pictures.views());
    return plan;
  }

  private void announce(List<Design> designs, List<Case> pending, CaseFolders folders) {
    int cases = designs.size() * designs.get(0).cases().size();
    listener.note("The study has %s cases, with %s to run.".formatted(cases, pending.size()));
    if (folders.strays() > 0) {
      listener.note(
          "Of the folders in %s, %s belong to no present case. They are kept, should one return."
              .formatted(folder.resolve("cases"), folders.strays()));
    }
  }

  private void reviewMeasures(Comparison comparison) {
    List<Reading> done =
        comparison.designs().stream().flatMap(each -> comparison.done(each).stream()).toList();
    for (Designs.Measure measure : comparison.study().measures()) {
      if (!done.isEmpty() && done.stream().allMatch(each -> each.measure(measure).isEmpty())) {
        String start = "No case has a figure for the measure \"" + measure.name() + "\". ";
        if (!measure.metric().isEmpty()) {
          listener.warn(start + Spelling.advice(measure.metric(), comparison.metrics()));
        } else if (!comparison.layers().containsKey(measure.layer())) {
          listener.warn(start + Spelling.advice(measure.layer(), comparison.layers().keySet()));
        } else {
          listener.warn(
              start
                  + "Its zone takes no weathered face, only sets a texel size, or loses all its"
                  + " faces to later zones.");
        }
      }
    }
  }
}
