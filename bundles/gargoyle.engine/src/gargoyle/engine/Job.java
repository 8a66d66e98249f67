package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.api.layer.Layers;
import gargoyle.api.render.Subject;
import gargoyle.engine.assembly.Assembler;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.DefaultScene;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.progress.Stopwatch;
import gargoyle.engine.progress.Stopwatch.Stage;
import gargoyle.engine.reuse.Fingerprint;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.engine.reuse.Imports;
import gargoyle.engine.store.ResultFolder;
import gargoyle.engine.store.StoredRun;
import gargoyle.geometry.Workers;
import gargoyle.io.Cache;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.Scene;
import gargoyle.report.Cover;
import gargoyle.report.Findings;
import gargoyle.report.Illustrations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One piece of work on a scene. Cancelling its workers stops it with a {@link
 * CancellationException}. A mistake in the input gives an {@link InputException}, and a fault in a
 * bundle a {@link ContributionFailure}.
 */
public final class Job {

  /**
   * What a run writes beyond its state, scene, summary and probes.
   *
   * @param views the names of the views to draw, or none for all
   */
  public record Outputs(
      boolean pictures,
      List<String> views,
      boolean texelsCsv,
      boolean maps,
      boolean model,
      boolean report) {

    /** Every view, the maps, the model and the report. */
    public static final Outputs ALL = new Outputs(true, List.of(), false);

    /** No more than {@link Results} needs. */
    public static final Outputs STATE_ONLY = new Outputs(false, List.of(), false, false, false);

    /** With the report if with the model. */
    public Outputs(
        boolean pictures, List<String> views, boolean texelsCsv, boolean maps, boolean model) {
      this(pictures, views, texelsCsv, maps, model, model);
    }

    /** With the maps, the model and the report. */
    public Outputs(boolean pictures, List<String> views, boolean texelsCsv) {
      this(pictures, views, texelsCsv, true, true);
    }
  }

  /** A scene that has passed every check short of laying out its texels. */
  public record Checked(Plan plan, Assembly assembly) {}

  private final Catalogue catalogue;
  private final Workers workers;
  private final Journal journal;
  private final Stopwatch stopwatch = new Stopwatch();
  private final Models models;
  private final Groundwork groundwork;

  /** A job that does all its work itself, and touches no cache. */
  public Job(Catalogue catalogue, Workers workers, Listener listener) {
    this(catalogue, workers, listener, new Groundwork(Cache.NONE));
  }

  /** A job that shares its models, surface and steady layers with others. */
  public Job(Catalogue catalogue, Workers workers, Listener listener, Groundwork groundwork) {
    this.groundwork = groundwork;
    this.catalogue = catalogue;
    this.workers = workers;
    journal = new Journal(listener);
    Imports imports = groundwork.imports();
    models =
        new Models(journal, workers::checkCancelled, file -> imports.read(file, workers, journal));
    catalogue.faults().forEach(journal::warn);
  }

  /** The scene of a file. */
  public Draft scene(Path file) {
    return Draft.load(file, catalogue);
  }

  /**
   * The default scene around a model.
   *
   * @param options any of "material", "up", "unit" and "height", written as in a scene
   */
  public Draft sceneAround(Path model, Map<String, String> options) {
    return DefaultScene.around(
        model, options, catalogue, models::mesh, models::imported, journal::assume);
  }

  /** Checks a scene and reads its models. Empty if there is an error among the problems. */
  public Optional<Checked> check(Draft scene, Problems problems) {
    Optional<Plan> plan =
        scene
            .plan(problems)
            .flatMap(
                first ->
                    scene.suggestZones(first, models::imported)
                        ? scene.plan(problems)
                        : Optional.of(first));
    problems.warnings().forEach(journal::warn);
    plan.ifPresent(each -> Summary.weatherWarnings(each).forEach(journal::warn));
    plan.map(Plan::guesses).filter(guesses -> !guesses.isEmpty()).ifPresent(journal::guessed);
    // A bad image must not wait to be found until the texels are laid.
    plan.ifPresent(each -> each.presentation().materials().forEach(m -> m.guard(m.maps()::load)));
    plan.ifPresent(each -> each.taken().forEach(models::mesh));
    return plan.map(
        each -> {
          Assembly assembly = Assembler.assemble(each, models, workers, journal);
          return new Checked(each.with(assembly.variants()), assembly);
        });
  }

  /** Runs a scene in memory. It writes no file and draws no picture. */
  public Outcome simulate(Draft scene) {
    return stages(check(scene), List.of()).inMemory();
  }

  /**
   * Runs a scene into a folder, or carries on with the same run if that was stopped there. Unless
   * it succeeds, the earlier results stay as they were.
   *
   * @return the summary, the pictures, the films and the report
   */
  public List<Path> run(Draft scene, Path directory, Outputs outputs) throws IOException {
    return run(scene, directory, outputs, Resuming.USUAL);
  }

  /** The same, with a say in its checkpoints. */
  public List<Path> run(Draft scene, Path directory, Outputs outputs, Resuming resuming)
      throws IOException {
    Pace.importing(journal);
    Path saved = directory.resolve(StoredRun.SCENE);
    // The check may add zones to the scene.
    String recipe = scene.recipe(saved);
    String builds = groundwork.builds().of(scene.bundles());
    Checked checked = check(scene);
    Plan plan = checked.plan();
    List<View> chosen = plan.presentation().views(outputs.views());
    List<View> views = outputs.pictures() ? chosen : List.of();
    Simulating stages = stages(checked, views);
    List<String> shown = new ArrayList<>(List.of(Summary.FILE));
    shown.addAll(Pictures.files(views, plan.frames().count(), ""));
    if (outputs.report()) {
      shown.add(Reporting.PAGE);
    }
    List<Path> inputs = new ArrayList<>(models.files());
    inputs.addAll(plan.files());

    boolean runsSaved =
        Files.exists(saved) && Files.exists(scene.file()) && Files.isSameFile(saved, scene.file());
    try (ResultFolder folder = ResultFolder.forRun(directory, journal)) {
      List<String> written = new ArrayList<>(shown);
      written.addAll(Pictures.frames(views, plan.frames().count()));
      written.addAll(Exports.files(outputs, plan.frames().count()));
      if (outputs.report()) {
        written.add(Reporting.TABLE);
      }
      if (!plan.probes().isEmpty()) {
        written.add(Readings.FILE);
      }
      written.add(StoredRun.STATE + "/" + StoredRun.SCENE);
      if (!runsSaved) {
        written.add(StoredRun.SCENE);
      }
      Stream<Path> sceneFile = Stream.of(scene.file()).filter(Files::exists);
      List<Path> read = Stream.concat(sceneFile, inputs.stream()).toList();
      folder.protect(written, runsSaved ? inputs : read);
      Summary summary = new Summary(read, saved, recipe, builds, workers);
      Scene completed = scene.completed(saved, plan.presentation());
      String text = SceneFiles.text(completed);
      // Views have no bearing on what a checkpoint holds.
      completed.getViews().clear();
      Fingerprint key = new Fingerprint().add(SceneFiles.text(completed)).add(builds);
      key.add(summary.hashesBut(SceneFiles.relative(saved, scene.file())));
      key.add(scene.file().getFileName() + " " + Runtime.version());

      Path draft = folder.draft();
      Pace pace = new Pace(journal, plan, views, outputs);
      Recording recording =
          new Recording(stages, draft, folder.checkpoint(key.hex()), pace, resuming);
      try {
        Outcome outcome = recording.run();
        Files.writeString(draft.resolve(StoredRun.STATE).resolve(StoredRun.SCENE), text);
        Map<String, Pictures.Timing> timings = present(scene, outcome, views, outputs, pace, draft);
        summary.write(outcome, stages, timings, draft);
        if (!runsSaved) {
          Files.writeString(draft.resolve(StoredRun.SCENE), text);
          if (Redrawing.isEdited(directory)) {
            folder.disown(StoredRun.SCENE);
          }
        }
        workers.checkCancelled();
        shown.removeIf(file -> !Files.exists(draft.resolve(file)));
        folder.publish(file -> runsSaved && file.equals(StoredRun.SCENE));
      } catch (IOException | RuntimeException | OutOfMemoryError unfinished) {
        recording.stopped(unfinished, scene.bundles());
        throw unfinished;
      }
    }
    journal.overall(1);
    return shown.stream().map(directory::resolve).toList();
  }

  /** Writes the pictures, the exports and the report, and returns how long each view took. */
  private Map<String, Pictures.Timing> present(
      Draft scene, Outcome outcome, List<View> views, Outputs outputs, Pace pace, Path draft)
      throws IOException {
    stopwatch.enter(Stage.RENDER);
    Subject subject = outcome.subject();
    Pictures pictures = new Pictures(workers, journal);
    pictures.draw(views, subject, outcome.reel(), draft, "", pace::drawing);
    stopwatch.enter(Stage.EXPORT);
    pace.exporting();
    Exports.write(subject, outputs, draft, workers, journal);
    Exports.metrics(outcome.reel(), draft);
    if (outputs.model()) {
      Exports.meshes(subject, outcome.reel(), draft, workers, journal);
    }
    if (outputs.report()) {
      report(scene, outcome, views, outputs.pictures(), pictures.shown(), draft);
    }
    return pictures.timings();
  }

  /**
   * Draws new pictures from the results in a folder.
   *
   * @param views the names of the views to draw, or none for all
   * @param assignments each a {@code NAME.PARAMETER=VALUE} for this drawing only
   * @param year an earlier one than the last, if wanted
   * @return the pictures
   */
  public List<Path> render(
      Path directory, List<String> views, List<String> assignments, OptionalDouble year)
      throws IOException {
    return new Redrawing(directory, catalogue, workers, journal).draw(views, assignments, year);
  }

  /**
   * Writes the report again from the results in a folder.
   *
   * @param views whose first shows the years, or none for the scene's first
   * @param assignments each a {@code NAME.PARAMETER=VALUE} for this writing only
   * @return the page and the table
   */
  public List<Path> report(Path directory, List<String> views, List<String> assignments)
      throws IOException {
    return new Redrawing(directory, catalogue, workers, journal)
        .report(views, assignments, Optional.empty());
  }

  /** The same under another cover. It returns the page. */
  public Path report(Path directory, Cover cover) throws IOException {
    return new Redrawing(directory, catalogue, workers, journal)
        .report(List.of(), List.of(), Optional.of(cover))
        .get(0);
  }

  private void report(
      Draft scene,
      Outcome outcome,
      List<View> views,
      boolean illustrated,
      Optional<Pictures.Pair> drawn,
      Path results)
      throws IOException {
    StoredRun stored = new StoredRun(results);
    Findings findings = stored.findings().orElseThrow();
    Reporting reporting = new Reporting(workers, journal);
    Function<Layers, Subject> dress =
        layers ->
            outcome.plan().presentation().dress(outcome.surface(), outcome.materialOf(), layers);
    Optional<Illustrations> pictures =
        illustrated
            ? Optional.of(reporting.illustrate(stored, views, outcome.layers(), dress, drawn))
            : Optional.empty();
    reporting.write(findings, scene.cover(findings.title()), pictures, results);
  }

  private Checked check(Draft scene) {
    Problems problems = new Problems(scene.file());
    Optional<Checked> checked = check(scene, problems);
    problems.throwFirst();
    return checked.orElseThrow();
  }

  /** Refuses views that would not fit in the memory, however few the texels. */
  private Simulating stages(Checked checked, List<View> views) {
    int triangles = checked.assembly().mesh().triangles();
    int layers = checked.plan().schedule().layers().size();
    Memory memory = Memory.atHand().holding(checked.assembly().mesh());
    Canvases.require(views, memory, triangles, 0, layers);
    Allowance allowance = new Allowance(memory, triangles, layers, Canvases.largest(views));
    return new Simulating(
        checked.plan(),
        checked.assembly(),
        allowance,
        catalogue,
        models,
        groundwork,
        workers,
        journal,
        stopwatch);
  }
}
