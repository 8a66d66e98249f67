package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.climate.WeatherFile;
import gargoyle.engine.Job;
import gargoyle.engine.Resuming;
import gargoyle.engine.plan.Change;
import gargoyle.engine.plan.Draft;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.FileNames;
import gargoyle.model.LibraryFiles;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gargoyle run}. */
@Command(
    name = "run",
    description = "Simulate a scene or a bare model, draw its views and export the results.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class RunCommand implements Action {

  @Parameters(paramLabel = "SCENE|MODEL", description = "A .scene file, or a mesh.")
  Path input;

  @Option(names = "--out", paramLabel = "DIR", description = "Default: out/<name>.")
  Path out;

  @Mixin final SceneOptions values = new SceneOptions();

  @Mixin final WorkOptions work = new WorkOptions();

  @Option(
      names = "--draft",
      description = "Answer in seconds: large texels, little sampling, and no pictures or exports.")
  boolean draft;

  @Option(names = "--no-render", description = "Draw no pictures.")
  boolean noRender;

  @Option(names = "--texels-csv", description = "Also write a table of every texel.")
  boolean texelsCsv;

  @Option(names = "--afresh", description = "Start from year 0, though a stopped run could go on.")
  boolean afresh;

  @Option(
      names = "--checkpoint-every",
      paramLabel = "YEARS",
      description = "How often to keep the run's progress. Default: as often as costs little.")
  Integer checkpointEvery;

  @Option(
      names = "--material",
      paramLabel = "ID",
      description = "For a model: what it is made of. Default: limestone, or what IFC suggests.")
  String material;

  @Mixin final LibraryOption library = new LibraryOption();

  @Option(names = "--up", paramLabel = "AXIS", description = "For a model: x, y, z, -x, -y or -z.")
  String up;

  @Option(names = "--unit", paramLabel = "UNIT", description = "For a model: m, cm, mm, in or ft.")
  String unit;

  @Option(names = "--height", paramLabel = "METRES", description = "For a model: its real height.")
  String height;

  @Mixin final CacheOption cache = new CacheOption();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) throws IOException {
    List<Change> changes = values.changes();
    if (checkpointEvery != null && checkpointEvery < 1) {
      throw new InputException(
          "--checkpoint-every " + checkpointEvery + " is out of range.", "Give 1 year or more.");
    }
    Job job = context.job(work.threads, cache.of(context));
    Draft scene = open(job);
    if (library.lendTo(scene, context) && MeshFiles.isMesh(input)) {
      scene.addDefaultSolvers();
    }
    changes.forEach(change -> change.applyTo(scene));
    work.assignments.forEach(each -> library.lendTo(scene.set(each), context));
    boolean pictures = !noRender && !(draft && work.views.isEmpty());
    Job.Outputs outputs = new Job.Outputs(pictures, work.views, texelsCsv, !draft, !draft);
    Resuming resuming = new Resuming(afresh, Objects.requireNonNullElse(checkpointEvery, 0));
    List<Path> files = job.run(draft ? scene.rough() : scene, folder(), outputs, resuming);
    files.forEach(context.out()::println);
    return Cli.DONE;
  }

  private Draft open(Job job) {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("material", material);
    options.put("up", up);
    options.put("unit", unit);
    options.put("height", height);
    options.values().removeIf(Objects::isNull);
    if (MeshFiles.isMesh(input)) {
      if (unit != null && height != null) {
        throw new InputException(
            "--unit and --height both set the model's size.", "Give only one of them.");
      }
      return job.sceneAround(input, options);
    }
    if (LibraryFiles.isLibrary(input)) {
      throw new InputException(
          input, "", "This is a material library.", "Run a scene or a model with --library.");
    }
    if (!SceneFiles.isScene(input) && Files.exists(input)) {
      throw new InputException(
          input,
          "",
          "This is neither a .scene file nor a model in a format that Gargoyle reads.",
          Files.isDirectory(input)
              ? "To draw stored results again, use \"gargoyle render\"."
              : WeatherFile.isWeather(input)
                  ? "To use a weather file, run a scene or a model with --weather."
                  : "Export the model as IFC, OBJ, PLY, STL or glTF.");
    }
    Draft scene = job.scene(input);
    if (!options.isEmpty()) {
      String option = options.keySet().iterator().next();
      throw new InputException(
          input,
          "--" + option,
          "That option is for a bare model, and this is a scene.",
          "Use --set OBJECT." + option + "=" + options.get(option) + ".");
    }
    return scene;
  }

  private Path folder() {
    String name = FileNames.stem(input);
    return out == null ? Path.of("out", name) : out;
  }
}
