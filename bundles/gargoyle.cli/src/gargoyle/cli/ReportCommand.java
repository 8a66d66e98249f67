package gargoyle.cli;

import gargoyle.io.Cache;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code gargoyle report}. */
@Command(
    name = "report",
    description = "Write the report again from stored results, with the cover in DIR/run.scene.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class ReportCommand implements Action {

  @Parameters(paramLabel = "DIR", description = "A folder that \"gargoyle run\" wrote.")
  Path directory;

  @Mixin final WorkOptions work = new WorkOptions();

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) throws IOException {
    context
        .job(work.threads, Cache.NONE)
        .report(directory, work.views, work.assignments)
        .forEach(context.out()::println);
    return Cli.DONE;
  }
}
