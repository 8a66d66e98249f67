package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.climate.WeatherFile;
import gargoyle.engine.Job;
import gargoyle.engine.plan.Designs;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Library;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.View;
import gargoyle.geometry.Mesh;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.LibraryFiles;
import gargoyle.model.Literals;
import gargoyle.model.Problems;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code gargoyle validate}. Unlike a run it lists every mistake that it finds. */
@Command(name = "validate", description = "Check a scene and its models without running it.")
final class ValidateCommand implements Action {

  @Parameters(paramLabel = "SCENE", description = "A .scene file, or a .materials library.")
  Path file;

  @Mixin final LibraryOption library = new LibraryOption();

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) {
    if (MeshFiles.isMesh(file)) {
      throw new InputException(
          file, "", "This is a model, not a scene.", "Look at it with \"gargoyle inspect\".");
    }
    if (WeatherFile.isWeather(file)) {
      throw new InputException(
          file, "", "This is weather, not a scene.", "Look at it with \"gargoyle inspect\".");
    }
    if (LibraryFiles.isLibrary(file)) {
      return check(Library.load(file, context.catalogue()), context);
    }
    Job job = context.job(1, context.cache());
    Draft scene = job.scene(file);
    library.lendTo(scene, context);
    Problems problems = new Problems(file);
    Optional<Job.Checked> checked = job.check(scene, problems);
    Designs study = scene.designs(problems);
    problems.errors().forEach(each -> context.reporter().error(each.mistake().getMessage()));
    if (!problems.errors().isEmpty()) {
      return Cli.BAD_INPUT;
    }
    Plan plan = checked.get().plan();
    Mesh mesh = checked.get().assembly().mesh();
    Table table = new Table();
    table.row("triangles", Integer.toString(mesh.triangles()));
    table.row("area", Literals.rounded(mesh.area(), 7) + " m², with context");
    table.row("years", Literals.format(plan.years()));
    table.row("weather", plan.site().weather().description());
    table.row("materials", plan.presentation().materialNames());
    table.row("solvers", plan.schedule().entries().stream().map(e -> e.solver().name()).toList());
    table.row("layers", plan.schedule().layerIds());
    table.row("views", plan.presentation().views().stream().map(View::name).toList());
    if (!study.isEmpty()) {
      table.row("options", study.options().stream().map(Designs.Option::name).toList());
      table.row("sweeps", study.sweeps().stream().map(Designs.Sweep::name).toList());
    }
    context.out().println("The scene is valid.");
    table.print(context.out());
    return Cli.DONE;
  }

  private static int check(Library materials, Context context) {
    boolean valid = true;
    for (String name : materials.names()) {
      try {
        materials.bind(name);
      } catch (InputException mistake) {
        context.reporter().error(mistake.getMessage());
        valid = false;
      }
    }
    if (!valid) {
      return Cli.BAD_INPUT;
    }
    Table table = new Table();
    table.row("materials", materials.names());
    context.out().println("The library is valid.");
    table.print(context.out());
    return Cli.DONE;
  }
}
