package gargoyle.ui.session;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.ContributionFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words for whatever background work throws. */
public final class Faults {
  private Faults() {}

  /** One message for the user. What is no mistake of theirs also goes to the error log. */
  public static String explain(Throwable thrown, Host host) {
    if (thrown instanceof InputException mistake) {
      return mistake.getMessage();
    }
    if (thrown instanceof UncheckedIOException wrapped) {
      return explain(wrapped.getCause(), host);
    }
    if (thrown instanceof IOException unwritten) {
      return reason(unwritten) + " Check the free space and the folder's permissions.";
    }
    if (thrown instanceof OutOfMemoryError) {
      return "This needs more than the "
          + (Runtime.getRuntime().maxMemory() >> 20)
          + " MB of memory that Gargoyle may use. Use larger texels, or close other scenes.";
    }
    host.log(thrown);
    return thrown instanceof ContributionFailure
        ? thrown.getMessage()
        : "Gargoyle itself failed with "
            + thrown
            + ". Please report this, with the error log that Help > About names.";
  }

  /** A mistake's problem and remedy, for where its place is plain to see. */
  public static String unplaced(InputException mistake) {
    return mistake.problem() + " " + mistake.remedy();
  }

  /** Java's messages for these two are a bare path. */
  private static String reason(IOException failed) {
    if (failed instanceof AccessDeniedException denied) {
      return "You may not write in " + Path.of(denied.getFile()).getParent() + ".";
    }
    if (failed instanceof NoSuchFileException missing) {
      return "There is no folder " + Path.of(missing.getFile()).getParent() + ".";
    }
    return "A file could not be written: " + failed.getMessage() + ".";
  }
}
