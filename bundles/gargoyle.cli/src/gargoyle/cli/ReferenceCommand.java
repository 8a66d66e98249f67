package gargoyle.cli;

import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gargoyle reference}. */
@Command(name = "reference", description = "Print every parameter and layer, as Markdown.")
final class ReferenceCommand implements Action {

  @Option(
      names = "--bundles",
      paramLabel = "PREFIX",
      description = "Only the bundles whose names begin so.")
  String prefix = "";

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) {
    context
        .out()
        .writeBytes(
            new ReferencePage(context.catalogue(), prefix).text().getBytes(StandardCharsets.UTF_8));
    return Cli.DONE;
  }
}
