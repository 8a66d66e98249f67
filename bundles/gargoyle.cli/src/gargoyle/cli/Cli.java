package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Bundles;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.io.Cache;
import gargoyle.model.Spelling;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command, carries it out and turns whatever goes wrong into one message and a status. */
public final class Cli {

  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  @Command(
      name = "gargoyle",
      description = "Shows what rain and time will do to a building or a statue.",
      synopsisSubcommandLabel = "[COMMAND]",
      footer = "%nExit status: 0 done, 1 the run failed, 2 bad input or usage.",
      mixinStandardHelpOptions = true)
  private static final class Root {}

  private final Context context;

  /**
   * A command line on two streams.
   *
   * @param terminal whether {@code err} can redraw a line of progress
   * @param cache is asked for by the commands that can reuse work
   */
  public Cli(
      PrintStream out,
      PrintStream err,
      Catalogue catalogue,
      boolean terminal,
      Supplier<Cache> cache) {
    context = new Context(out, new Reporter(err, terminal), catalogue, cache);
  }

  /** Carries out one command with no cache, and returns its exit status. */
  public static int run(String[] args, PrintStream out, PrintStream err, Catalogue catalogue) {
    return new Cli(out, err, catalogue, false, () -> Cache.NONE).execute(args);
  }

  /** Stops the command that is running, from any thread. */
  public void cancel() {
    context.cancel();
  }

  /** Whether the command has started work that {@link #cancel} ends. The workbench has not. */
  boolean hasJob() {
    return context.hasJob();
  }

  /** Carries out one command, and returns its exit status. */
  public int execute(String... args) {
    try {
      return dispatch(parser(), args);
    } catch (ParameterException usage) {
      return fail(BAD_INPUT, explain(usage));
    } catch (InputException mistake) {
      return fail(BAD_INPUT, mistake.getMessage());
    } catch (CancellationException stopped) {
      return fail(FAILED, "Stopped. Earlier results are as they were.");
    } catch (ContributionFailure fault) {
      return fail(FAILED, fault.getMessage(), fault);
    } catch (IOException | UncheckedIOException unwritten) {
      Throwable cause = unwritten instanceof IOException ? unwritten : unwritten.getCause();
      return fail(
          FAILED,
          "The results could not be written: "
              + cause.getMessage()
              + ". Check the free space and the folder's permissions.",
          unwritten);
    } catch (OutOfMemoryError full) {
      return fail(
          FAILED,
          "The run needs more than the "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MB of memory that Java may use. Use larger texels or smaller pictures.");
    } catch (RuntimeException | LinkageError | StackOverflowError fault) {
      return fail(
          FAILED,
          "Gargoyle itself failed with "
              + fault
              + ". Please report this, with the trace that GARGOYLE_TRACE=1 prints.",
          fault);
    } finally {
      context.close();
    }
  }

  CommandLine parser() {
    CommandLine parser =
        new CommandLine(new Root())
            .addSubcommand(new EditCommand())
            .addSubcommand(new RunCommand())
            .addSubcommand(new RenderCommand())
            .addSubcommand(new ReportCommand())
            .addSubcommand(new PackCommand())
            .addSubcommand(new StudyCommand())
            .addSubcommand(new InspectCommand())
            .addSubcommand(new ValidateCommand())
            .addSubcommand(new ListCommand())
            .addSubcommand(new DescribeCommand())
            .addSubcommand(new ReferenceCommand())
            .addSubcommand(new BundleCommand())
            .addSubcommand(new IfcConvertCommand());
    return parser
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(30)
        .registerConverter(Path.class, Cli::path);
  }

  private static Path path(String text) {
    try {
      if (!text.isEmpty()) {
        return Path.of(text);
      }
      throw new TypeConversionException("the path is empty");
    } catch (InvalidPathException invalid) {
      throw new TypeConversionException(text + " cannot name a file in this system's locale");
    }
  }

  private int dispatch(CommandLine parser, String[] args) throws IOException {
    List<CommandLine> chain = parser.parseArgs(args).asCommandLineList();
    CommandLine last = chain.get(chain.size() - 1);
    if (chain.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      context.out().print(last.getUsageMessage(CommandLine.Help.Ansi.OFF));
    } else if (chain.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
      context.out().println("gargoyle " + Bundles.platformVersion());
    } else if (last.getCommandSpec().userObject() instanceof Action action) {
      return action.perform(context);
    } else if (EditCommand.isInstalled()) {
      return new EditCommand().perform(context);
    } else {
      context.reporter().say(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
      return BAD_INPUT;
    }
    return DONE;
  }

  private static String explain(ParameterException usage) {
    CommandLine command = usage.getCommandLine();
    String help = "See \"" + command.getCommandSpec().qualifiedName() + " --help\".";
    if (usage instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      String word = unmatched.getUnmatched().get(0);
      if (word.startsWith("-")) {
        String option = word.replaceFirst("=.*", "");
        return "There is no option "
            + option
            + ". "
            + Spelling.nearest(option, command.getCommandSpec().optionsMap().keySet())
                .map(nearest -> "Did you mean " + nearest + "?")
                .orElse(help);
      }
      if (!command.getSubcommands().isEmpty()) {
        return "There is no command \""
            + word
            + "\". "
            + Spelling.advice(word, command.getSubcommands().keySet());
      }
      return "The argument \"" + word + "\" is one too many. Put quotes round a path with spaces.";
    }
    return usage.getMessage() + ". " + help;
  }

  private int fail(int status, String message, Throwable cause) {
    if (System.getenv("GARGOYLE_TRACE") != null) {
      StringWriter trace = new StringWriter();
      cause.printStackTrace(new PrintWriter(trace));
      context.reporter().say(trace.toString());
    }
    return fail(status, message);
  }

  private int fail(int status, String message) {
    context.reporter().error(message);
    return status;
  }
}
