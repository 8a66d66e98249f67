package gargoyle.launcher;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JOptionPane;

/** The program behind the batch files. It runs the product, and again for as long as that asks. */
public final class Launcher {

  /** Holds the command line, since Java reads its environment in Unicode and its arguments not. */
  private static final String ARGUMENTS = "GARGOYLE_ARGUMENTS";

  private static final int LONGEST_DIALOG = 2000;

  private Launcher() {}

  /** With the one argument {@code window} there is no console, and a failure opens a dialog. */
  public static void main(String[] mode) throws URISyntaxException, InterruptedException {
    boolean windowed = List.of(mode).contains("window");
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    OutputStream errors = windowed ? kept : new FileOutputStream(FileDescriptor.err);
    int status = run(windowed, new PrintStream(errors, true, StandardCharsets.UTF_8));
    if (windowed && status != 0) {
      String said = kept.toString(StandardCharsets.UTF_8);
      String last = said.substring(Math.max(0, said.length() - LONGEST_DIALOG));
      JOptionPane.showMessageDialog(
          null, "Gargoyle has stopped.\n" + last, "Gargoyle", JOptionPane.ERROR_MESSAGE);
    }
    System.exit(status);
  }

  private static int run(boolean windowed, PrintStream err)
      throws URISyntaxException, InterruptedException {
    Path jar = Path.of(Launcher.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> arguments = Words.of(System.getenv().getOrDefault(ARGUMENTS, ""));
    try {
      while (true) {
        try (Start start = new Start(jar, windowed, err)) {
          int status = start.run(arguments);
          arguments = start.again();
          if (status != 0 || arguments.isEmpty()) {
            return status;
          }
        }
      }
    } catch (IOException failed) {
      err.println(
          "gargoyle: cannot start ("
              + failed
              + "). Unpack the whole archive, and check that the folder in TMP can be written.");
      return 1;
    }
  }
}
