package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.io.Cache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gargoyle render}. */
@Command(
    name = "render",
    description = "Draw new pictures from stored results, with the views in DIR/run.scene.",
    abbreviateSynopsis = true,
    sortOptions = false)
final class RenderCommand implements Action {

  @Parameters(paramLabel = "DIR", description = "A folder that \"gargoyle run\" wrote.")
  Path directory;

  @Option(names = "--year", paramLabel = "N", description = "Draw an earlier year than the last.")
  Double year;

  @Mixin final WorkOptions work = new WorkOptions();

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) throws IOException {
    if (year != null && !Double.isFinite(year)) {
      throw new InputException("--year " + year + " is not a year.", "Give one like 5.");
    }
    OptionalDouble when = year == null ? OptionalDouble.empty() : OptionalDouble.of(year);
    List<Path> files =
        context.job(work.threads, Cache.NONE).render(directory, work.views, work.assignments, when);
    files.forEach(context.out()::println);
    return Cli.DONE;
  }
}
