package gargoyle.product;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The packaged product, started as a user starts it, with a home and a working folder apart. */
final class Product {

  /** How a command ended. */
  record Ending(int status, String out, String err) {}

  private final Path launcher;
  private final Path folder;

  /** The product that the build made, working in a folder. */
  Product(Path folder) {
    this(launcher(), folder);
  }

  /** A copy of the product. */
  Product(Path launcher, Path folder) {
    this.launcher = launcher;
    this.folder = folder;
  }

  static Path launcher() {
    return Path.of(System.getProperty("gargoyle.launcher"));
  }

  /** A command that is yet to be started. Runs this short gain nothing from a second compiler. */
  ProcessBuilder command(String... arguments) {
    List<String> words = new ArrayList<>(List.of(launcher.toString()));
    words.addAll(List.of(arguments));
    ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().put("GARGOYLE_HOME", folder.resolve("home").toString());
    command.environment().put("GARGOYLE_CACHE", folder.resolve("cache").toString());
    // Two runs that a test compares must each do the work.
    command.environment().put("GARGOYLE_CACHE_MB", "0");
    command
        .environment()
        .put(
            "GARGOYLE_JAVA_OPTIONS",
            "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions"
                + " -XX:-BytecodeVerificationRemote");
    return command;
  }

  Ending run(String... arguments) throws IOException, InterruptedException {
    return finish(command(arguments));
  }

  Ending finish(ProcessBuilder command) throws IOException, InterruptedException {
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    int status = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start().waitFor();
    return new Ending(status, Files.readString(out), Files.readString(err));
  }
}
