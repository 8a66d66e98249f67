package gargoyle.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that simulates or draws. */
final class WorkOptions {

  @Option(
      names = "--set",
      paramLabel = "NAME.PARAMETER=VALUE",
      description = "Change a value of the element NAME. Repeatable.")
  List<String> assignments = new ArrayList<>();

  @Option(names = "--view", paramLabel = "NAME", description = "Draw only this view. Repeatable.")
  List<String> views = new ArrayList<>();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();
}
