package gargoyle.launcher;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/**
 * Starts Equinox with system properties from a file. On Java's command line, every letter outside
 * the system's code page would turn into a question mark.
 */
public final class Boot {

  /** The environment variable that names the file. */
  static final String PROPERTIES = "GARGOYLE_BOOT";

  private Boot() {}

  public static void main(String[] unused) throws IOException, ReflectiveOperationException {
    Properties properties = new Properties();
    try (Reader in = Files.newBufferedReader(Path.of(System.getenv(PROPERTIES)))) {
      properties.load(in);
    }
    // The user's own options win.
    properties.forEach(System.getProperties()::putIfAbsent);
    Class.forName("org.eclipse.equinox.launcher.Main")
        .getMethod("main", String[].class)
        .invoke(null, (Object) new String[0]);
  }
}
