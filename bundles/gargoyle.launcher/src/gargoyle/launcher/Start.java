package gargoyle.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.TimeUnit;

/** One start of the product in a Java of its own, with a scratch folder for Equinox's caches. */
final class Start implements AutoCloseable {

  /** Equinox ends with this when it has sent the user to its log. */
  private static final int CRASHED = 13;

  /** Ctrl+C reaches the product too, which takes up to five seconds to clear its draft away. */
  private static final int SECONDS_TO_STOP = 8;

  private static final String NOISE = "WARNING: Using incubator modules";

  private final Path jar;
  private final Path installation;
  private final boolean windowed;
  private final PrintStream err;
  private final Path scratch = Files.createTempDirectory("gargoyle.");
  private final Path restart = scratch.resolve("restart");

  /** For the installation whose {@code launch} folder holds a jar of these classes. */
  Start(Path jar, boolean windowed, PrintStream err) throws IOException {
    this.jar = jar;
    this.installation = jar.getParent().getParent();
    this.windowed = windowed;
    this.err = err;
  }

  /** Runs the product to its end, and returns its exit status. */
  int run(List<String> arguments) throws IOException, InterruptedException {
    boolean workbench = arguments.isEmpty() || arguments.get(0).equals("edit");
    Path instance = workbench ? workbenchFolder() : scratch.resolve("instance");
    // Eclipse moves the workbench's log here as it starts, whatever it is told.
    Path log = instance.resolve(".metadata").resolve(".log");
    Path properties = scratch.resolve("boot.properties");
    try (Writer out = Files.newBufferedWriter(properties)) {
      properties(arguments, instance, log).store(out, null);
    }

    ProcessBuilder builder = new ProcessBuilder(command(workbench));
    builder.environment().put(Boot.PROPERTIES, properties.toString());
    if (windowed) {
      builder.redirectOutput(Redirect.DISCARD);
    } else {
      builder.redirectInput(Redirect.INHERIT).redirectOutput(Redirect.INHERIT);
    }
    Process product = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(product)));
    dropNoise(product.getErrorStream());
    int status = product.waitFor();
    if (status != CRASHED) {
      return status;
    }
    if (Files.exists(log)) {
      Files.copy(log, err);
    }
    err.println("gargoyle: the application stopped unexpectedly. The log above says why.");
    return 1;
  }

  /** The arguments for another start, if the workbench asked for one, and otherwise none. */
  List<String> again() throws IOException {
    List<String> arguments = new ArrayList<>();
    if (Files.exists(restart)) {
      arguments.add("edit");
      arguments.addAll(List.of(Files.readString(restart).split("\0")));
      arguments.remove("");
    }
    return arguments;
  }

  @Override
  public void close() {
    delete(scratch.toFile());
  }

  /** Where the workbench keeps its settings, recent files, recovery copies and error log. */
  private Path workbenchFolder() {
    String home = System.getenv().getOrDefault("GARGOYLE_HOME", scratch.toString());
    try {
      Path own = Path.of(home, "workbench").toAbsolutePath();
      Files.delete(Files.createTempFile(Files.createDirectories(own), "trial", null));
      return own;
    } catch (IOException | InvalidPathException refused) {
      err.println(
          "gargoyle: "
              + home
              + " cannot be written, so there will be no recovery copies."
              + " Set GARGOYLE_HOME to a folder that can.");
      return scratch.resolve("instance");
    }
  }

  private Properties properties(List<String> arguments, Path instance, Path log) {
    Properties all = new Properties();
    all.setProperty("osgi.configuration.area", scratch.resolve("configuration").toString());
    all.setProperty("osgi.instance.area", instance.toString());
    all.setProperty("osgi.logfile", log.toString());
    all.setProperty("gargoyle.installation", installation.toString());
    all.setProperty("gargoyle.restart", restart.toString());
    all.setProperty("gargoyle.terminal", Boolean.toString(System.console() != null));
    all.setProperty("gargoyle.argc", Integer.toString(arguments.size()));
    for (int index = 0; index < arguments.size(); index++) {
      all.setProperty("gargoyle.arg." + index, arguments.get(index));
    }
    return all;
  }

  private List<String> command(boolean workbench) throws IOException {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", windowed ? "javaw" : "java") + "");
    for (String name : List.of("java", "compiler", workbench ? "workbench" : "command")) {
      words.add("@" + jar.resolveSibling(name + ".options"));
    }
    words.addAll(Words.of(System.getenv().getOrDefault("GARGOYLE_JAVA_OPTIONS", "")));
    words.addAll(List.of("-cp", jar + File.pathSeparator + equinox(), Boot.class.getName()));
    return words;
  }

  private Path equinox() throws IOException {
    Path plugins = installation.resolve("plugins");
    String name = "org.eclipse.equinox.launcher_*.jar";
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(plugins, name)) {
      for (Path found : jars) {
        return found;
      }
    }
    throw new NoSuchFileException(plugins + File.separator + name);
  }

  /** Java has no switch for its notice about the Vector API. What follows passes on unbuffered. */
  private void dropNoise(InputStream errors) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = errors.read(); next >= 0; next = errors.read()) {
      line.append((char) next);
      if (next == '\n') {
        boolean noise = line.indexOf(NOISE) == 0;
        if (!noise) {
          err.writeBytes(line.toString().getBytes(StandardCharsets.ISO_8859_1));
        }
        line.setLength(0);
        if (noise) {
          break;
        }
      }
    }
    err.writeBytes(line.toString().getBytes(StandardCharsets.ISO_8859_1));
    errors.transferTo(err);
  }

  private void stop(Process product) {
    try {
      if (!product.waitFor(SECONDS_TO_STOP, TimeUnit.SECONDS)) {
        product.destroyForcibly().waitFor();
      }
    } catch (InterruptedException hurried) {
      Thread.currentThread().interrupt();
    }
    close();
  }

  /** What cannot be deleted only takes room, and must not hide how the run ended. */
  private static void delete(File file) {
    // A link goes at once, so that it is never followed.
    if (!file.delete()) {
      for (File inner : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
        delete(inner);
      }
      file.delete();
    }
  }
}
