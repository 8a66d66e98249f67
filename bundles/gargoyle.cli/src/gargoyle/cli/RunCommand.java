package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.climate.WeatherFile;
import gargoyle.engine.Job;
import gargoyle.engine.Resuming;
import gargoyle.engine.plan.Draft;
import gargoyle.io.mesh.MeshFiles;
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

/** {@code gargoyle run}. Values stay text here, so that a scene's own rules read and check them. */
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

  @Option(names = "--years", paramLabel = "N", description = "How long to weather.")
  String years;

  @Option(names = "--frames", paramLabel = "N", description = "How long to animate after that.")
  String frames;

  @Option(names = "--texel", paramLabel = "METRES", description = "The base size of a texel.")
  String texel;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of all random numbers.")
  String seed;

  @Option(
      names = "--weather",
      paramLabel = "FILE",
      description = "The site's weather: EPW, hourly CSV, or a zip of either.")
  Path weather;

  @Option(names = "--climate", paramLabel = "ID", description = "One from \"gargoyle list\".")
  String climate;

  @Option(
      names = "--annual-rain",
      paramLabel = "MM",
      description = "A year's rain, to which the climate's or the file's is scaled or rebuilt.")
  String annualRain;

  @Option(names = "--north", paramLabel = "DEGREES", description = "Clockwise from +Y to north.")
  String north;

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

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) throws IOException {
    if (weather != null && climate != null) {
      throw new InputException(
          "--weather and --climate both set the weather.", "Give only one of them.");
    }
    if (checkpointEvery != null && checkpointEvery < 1) {
      throw new InputException(
          "--checkpoint-every " + checkpointEvery + " is out of range.", "Give 1 year or more.");
    }
    Job job = context.job(work.threads);
    Draft scene = open(job);
    if (library.lendTo(scene, context) && MeshFiles.isMesh(input)) {
      scene.addDefaultSolvers();
    }
    set(scene, "site:site.climate", climate, "--climate");
    if (weather != null) {
      scene.set("site:site.weather", weather.toAbsolutePath().toString(), "--weather");
    }
    set(scene, "scene:scene.years", years, "--years");
    set(scene, "scene:scene.frames", frames, "--frames");
    set(scene, "scene:scene.texel-size", texel, "--texel");
    set(scene, "scene:scene.seed", seed, "--seed");
    set(scene, "site:site.annual-rain", annualRain, "--annual-rain");
    set(scene, "site:site.north", north, "--north");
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

  private static void set(Draft scene, String address, String text, String option) {
    if (text != null) {
      scene.set(address, text, option);
    }
  }

  private Path folder() {
    String name = input.getFileName().toString().replaceFirst("(?<=[^.])\\.[^.]*$", "");
    return out == null ? Path.of("out", name) : out;
  }
}
