package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Change;
import gargoyle.engine.plan.Draft;
import gargoyle.geometry.Workers;
import gargoyle.model.FileNames;
import gargoyle.model.SceneFiles;
import gargoyle.study.Study;
import gargoyle.study.cases.Brief;
import gargoyle.study.compare.Reading;
import gargoyle.study.slurm.Resources;
import gargoyle.study.slurm.SlurmRunner;
import gargoyle.study.slurm.SlurmTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code gargoyle study}. */
@Command(
    name = "study",
    description = "Run a scene's options, sweeps and seeds, and compare them.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class StudyCommand implements Action {

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "SCENE", description = "A .scene file with options, sweeps or seeds.")
  Path file;

  @Option(names = "--out", paramLabel = "DIR", description = "Default: out/<name>-study.")
  Path out;

  @Mixin final SceneOptions values = new SceneOptions();

  @Mixin final WorkOptions work = new WorkOptions();

  @Option(names = "--draft", description = "Run each case with large texels and little sampling.")
  boolean draft;

  @Option(names = "--no-render", description = "Draw no pictures.")
  boolean noRender;

  @Mixin final ClusterOptions cluster = new ClusterOptions();

  /** A job's script gives it, with the study's folder in place of a scene. */
  @Option(names = "--task", hidden = true)
  Integer task;

  @Mixin final CacheOption cache = new CacheOption();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) throws IOException {
    Workers workers = context.workers(work.threads);
    Reporter reporter = context.reporter();
    if (task != null) {
      Optional<String> failure = SlurmTask.run(file, task, context.catalogue(), workers, reporter);
      failure.ifPresent(reporter::error);
      return failure.isEmpty() ? Cli.DONE : Cli.FAILED;
    }
    // The cores of this machine say nothing of what a task should ask for.
    boolean threadsGiven = spec.commandLine().getParseResult().hasMatchedOption("--threads");
    Optional<Resources> resources = cluster.resources(threadsGiven ? work.threads : 1);
    List<Change> overrides = new ArrayList<>(values.changes());
    work.assignments.stream().map(Change::parse).forEach(overrides::add);
    byte[] bytes = read();
    Draft scene = new Draft(SceneFiles.parse(bytes, file), file, context.catalogue());
    overrides.forEach(change -> change.applyTo(scene));
    String name = FileNames.stem(file);
    Path folder = out == null ? Study.beside(Path.of("out", name)) : out;
    Study study =
        new Study(
            new Brief(scene, draft),
            folder,
            context.catalogue(),
            workers,
            reporter,
            cache.of(context));
    Study.Pictures pictures = new Study.Pictures(!noRender, work.views);
    try {
      if (resources.isEmpty()) {
        return tell(study.run(pictures), context);
      }
      SlurmRunner.Source source = new SlurmRunner.Source(file, bytes, overrides, draft, launcher());
      Optional<Study.Ended> ended =
          study.run(
              new SlurmRunner(folder, source, resources.get(), cluster.detach, workers, reporter),
              pictures);
      if (ended.isEmpty()) {
        reporter.say("The job goes on. Give the same command later to collect it.");
      }
      return ended.map(each -> tell(each, context)).orElse(Cli.DONE);
    } catch (CancellationException stopped) {
      reporter.error("Stopped. The same command goes on with the cases that are not done.");
      return Cli.FAILED;
    }
  }

  private byte[] read() throws IOException {
    if (!SceneFiles.isScene(file) && Files.exists(file)) {
      throw new InputException(
          file,
          "",
          "This is no .scene file.",
          "Run a model first, and add options to the run.scene of its results.");
    }
    // This explains a file that is missing or cannot be read.
    SceneFiles.load(file);
    return Files.readAllBytes(file);
  }

  private static int tell(Study.Ended ended, Context context) {
    List<Reading> failed = ended.comparison().failed();
    for (Reading each : failed) {
      context.reporter().error("The case \"" + each.of().label() + "\" failed. " + each.failure());
    }
    ended.files().forEach(context.out()::println);
    return failed.isEmpty() ? Cli.DONE : Cli.FAILED;
  }

  private static Path launcher() {
    return Path.of(System.getProperty("gargoyle.installation", ""), "gargoyle").toAbsolutePath();
  }
}
