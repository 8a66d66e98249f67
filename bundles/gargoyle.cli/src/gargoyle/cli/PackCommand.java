package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.engine.Packing;
import gargoyle.engine.plan.Draft;
import gargoyle.model.FileNames;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gargoyle pack}. */
@Command(
    name = "pack",
    description = "Copy a scene with its models, textures and weather into one folder, to send.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class PackCommand implements Action {

  @Parameters(paramLabel = "SCENE", description = "A .scene file.")
  Path scene;

  @Option(names = "--out", paramLabel = "DIR", description = "Default: out/<name>-pack.")
  Path out;

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) throws IOException {
    if (!SceneFiles.isScene(scene) && Files.exists(scene)) {
      throw new InputException(
          scene,
          "",
          "This is not a .scene file.",
          "For a bare model or a result folder, pack the run.scene that a run wrote.");
    }
    Draft draft = Draft.load(scene, context.catalogue());
    String name = FileNames.stem(scene);
    new Packing(context.catalogue(), context.workers(1), context.reporter())
        .pack(draft, out == null ? Path.of("out", name + "-pack") : out)
        .files()
        .forEach(file -> context.out().println(file));
    return Cli.DONE;
  }
}
