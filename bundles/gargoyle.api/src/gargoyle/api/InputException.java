package gargoyle.api;

import gargoyle.geometry.Internal;
import java.nio.file.Path;

/**
 * A mistake in what the user gave. It is shown as one message, with no stack trace, and the command
 * line exits with status 2.
 */
public final class InputException extends RuntimeException {

  private static final long serialVersionUID = 1L;

  private final String file;
  private final String place;
  private final String problem;
  private final String remedy;

  /**
   * A mistake in a file.
   *
   * @param place where in the file, such as "line 12", or empty for the whole of it
   * @param problem what is wrong, as a sentence
   * @param remedy what to do about it, as a sentence
   */
  public InputException(Path file, String place, String problem, String remedy) {
    this(file.toString(), place, problem, remedy);
  }

  /** A mistake whose place the thrower does not know. The engine adds the scene and the element. */
  public InputException(String problem, String remedy) {
    this("", "", problem, remedy);
  }

  private InputException(String file, String place, String problem, String remedy) {
    super(prefix(file) + prefix(place) + problem + " " + remedy);
    this.file = file;
    this.place = place;
    this.problem = problem;
    this.remedy = remedy;
  }

  private static String prefix(String text) {
    return text.isEmpty() ? "" : text + ": ";
  }

  /** This mistake at a place, unless it names a file already. */
  @Internal
  public InputException at(Path inFile, String atPlace) {
    return file.isEmpty() ? new InputException(inFile, atPlace, problem, remedy) : this;
  }

  /** The file, or empty. */
  public String file() {
    return file;
  }

  /** Where in the file, or empty. */
  public String place() {
    return place;
  }

  public String problem() {
    return problem;
  }

  public String remedy() {
    return remedy;
  }
}
