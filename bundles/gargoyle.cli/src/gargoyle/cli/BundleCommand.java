package gargoyle.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.InputException;
import gargoyle.engine.store.Json;
import gargoyle.labs.BundleFolder;
import gargoyle.labs.Scaffold;
import gargoyle.labs.Template;
import gargoyle.labs.UserBundle;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gargoyle bundle}. It runs no code of a user's bundle, so it can remove a broken one. */
@Command(
    name = BundleCommand.NAME,
    description = "Start, install, list or remove bundles of your own.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      BundleCommand.New.class,
      BundleCommand.Install.class,
      BundleCommand.Listing.class,
      BundleCommand.Remove.class
    })
final class BundleCommand implements Action {

  static final String NAME = "bundle";

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) {
    throw new InputException(
        "\"gargoyle bundle\" needs a command.", "Add new, install, list or remove.");
  }

  /** A change to one bundle may have put another out of use. */
  private static void warnOfUnusable(BundleFolder folder, Context context) {
    folder.list().forEach(bundle -> bundle.warning().ifPresent(context.reporter()::warn));
  }

  @Command(name = "new", description = "Write a working project to start a bundle from.")
  static final class New implements Action {

    @Parameters(index = "0", paramLabel = "ID", description = "Such as org.example.lichen.")
    String id;

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder.")
    Path folder;

    @Option(
        names = "--from",
        paramLabel = "NAME",
        description = "The example to copy: ${COMPLETION-CANDIDATES}. Default: lichen.")
    Template template = Template.LICHEN;

    @Mixin final HelpOption help = new HelpOption();

    @Override
    public int perform(Context context) {
      Path installation = Path.of(System.getProperty("gargoyle.installation", ""));
      String solver = new Scaffold(installation, BundleFolder.ofUser()).write(template, id, folder);
      context.out().println(folder.toAbsolutePath().normalize());
      context
          .reporter()
          .say(
              """
              Its solver is called "%s". Next, in that folder:
                ./build
                gargoyle bundle install dist/%s.jar
                gargoyle run example.scene\
              """
                  .formatted(solver, id));
      return Cli.DONE;
    }
  }

  @Command(
      name = "install",
      description = "Check bundles, and copy them into your folder in place of other versions.",
      footer = "%nA bundle is code that runs with your rights. Install only those that you trust.")
  static final class Install implements Action {

    @Parameters(arity = "1..*", paramLabel = "JAR", description = "A bundle, or one that it needs.")
    List<Path> jars;

    @Mixin final HelpOption help = new HelpOption();

    @Override
    public int perform(Context context) {
      BundleFolder folder = BundleFolder.ofUser();
      for (BundleFolder.Arrival arrival : folder.install(jars)) {
        context.out().println(arrival.sentence());
        arrival.bundle().contributions().forEach(each -> context.out().println("  " + each));
      }
      warnOfUnusable(folder, context);
      return Cli.DONE;
    }
  }

  @Command(name = "remove", description = "Delete a bundle from your folder.")
  static final class Remove implements Action {

    @Parameters(paramLabel = "ID", description = "As \"gargoyle bundle list\" gives it.")
    String id;

    @Mixin final HelpOption help = new HelpOption();

    @Override
    public int perform(Context context) {
      BundleFolder folder = BundleFolder.ofUser();
      folder.remove(id);
      context.out().println("Removed " + id + ".");
      warnOfUnusable(folder, context);
      return Cli.DONE;
    }
  }

  @Command(name = "list", description = "List your bundles, and say why any is not loaded.")
  static final class Listing implements Action {

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin final HelpOption help = new HelpOption();

    @Override
    public int perform(Context context) {
      BundleFolder folder = BundleFolder.ofUser();
      List<UserBundle> bundles = folder.list();
      if (json) {
        context.out().print(Json.text(json(folder, bundles)));
      } else if (bundles.isEmpty()) {
        context.reporter().say("There are no bundles in " + folder.path() + ".");
      } else {
        bundles.forEach(bundle -> print(bundle, context.out()));
      }
      return Cli.DONE;
    }

    private static void print(UserBundle bundle, PrintStream out) {
      out.println((bundle.id() + " " + bundle.version()).strip());
      Table table = new Table();
      table.row("file", bundle.file().toString());
      bundle
          .fault()
          .ifPresentOrElse(
              fault -> table.row("not loaded", fault.getMessage()),
              () -> table.row("adds", bundle.contributions()));
      table.print(out);
    }

    private static ObjectNode json(BundleFolder folder, List<UserBundle> bundles) {
      ObjectNode json = Json.object().put("folder", folder.path().toString());
      ArrayNode list = json.putArray("bundles");
      for (UserBundle bundle : bundles) {
        ObjectNode item =
            list.addObject()
                .put("id", bundle.id())
                .put("version", bundle.version())
                .put("name", bundle.name())
                .put("file", bundle.file().toString())
                .put("problem", bundle.fault().map(InputException::getMessage).orElse(null));
        bundle.contributions().forEach(item.putArray("contributions")::add);
      }
      return json;
    }
  }
}
