package gargoyle.ui.bundles;

import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.ui.PlatformUI;

/** Ends the workbench so that the launcher starts it again, with the same scenes open. */
public final class Restart {

  /** The file that the launcher looks for once Java has ended. */
  private static final String REQUEST = "gargoyle.restart";

  private Restart() {}

  /** Closing asks about unsaved work as usual, and the user may call it off there. */
  public static void request(Desk desk) {
    List<Session> open = desk.sessions();
    if (PlatformUI.getWorkbench().close() && System.getProperty(REQUEST) != null) {
      // A scene may have got its name only now.
      String scenes =
          open.stream()
              .map(Session::document)
              .filter(document -> document.isNamed() && Files.isRegularFile(document.file()))
              .map(document -> document.file().toAbsolutePath() + "\0")
              .collect(Collectors.joining());
      try {
        Files.writeString(Path.of(System.getProperty(REQUEST)), scenes);
      } catch (IOException unwritten) {
        desk.host().log(unwritten);
      }
    }
  }
}
