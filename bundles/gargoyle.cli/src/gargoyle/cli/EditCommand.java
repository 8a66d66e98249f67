package gargoyle.cli;

import gargoyle.api.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.RegistryFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code gargoyle edit}, which is also what {@code gargoyle} alone does. */
@Command(name = "edit", description = "Open the workbench. This is the default.")
final class EditCommand implements Action {
  @Parameters(paramLabel = "SCENE", description = "A .scene file, or a model to make one from.")
  List<Path> files = new ArrayList<>();

  @Mixin final HelpOption help = new HelpOption();

  static boolean isInstalled() {
    return extension().isPresent();
  }

  @Override
  public int perform(Context context) {
    for (Path file : files) {
      if (!Files.isRegularFile(file)) {
        throw new InputException(file, "", "There is no such file.", "Check the path.");
      }
    }
    IConfigurationElement extension =
        extension()
            .orElseThrow(
                () ->
                    new InputException(
                        "This installation has no workbench.",
                        "Install the whole product, or use \"gargoyle run\"."));
    try {
      ((Workbench) extension.createExecutableExtension("class")).open(files, context.catalogue());
    } catch (CoreException broken) {
      throw new IllegalStateException(broken.getMessage(), broken);
    }
    return Cli.DONE;
  }

  private static Optional<IConfigurationElement> extension() {
    return List.of(
            RegistryFactory.getRegistry().getConfigurationElementsFor("gargoyle.cli.workbench"))
        .stream()
        .findFirst();
  }
}
