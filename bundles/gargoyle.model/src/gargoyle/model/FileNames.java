package gargoyle.model;

import gargoyle.api.InputException;
import java.nio.file.Path;

/** What is named after a file, and how a scene goes on naming one. */
public final class FileNames {

  private FileNames() {}

  /** A file's name without its ending. It is never only dots, which would name another folder. */
  public static String stem(Path file) {
    return file.getFileName().toString().replaceFirst("(?<=[^.])\\.[^.]*$", "");
  }

  /**
   * The path that names the same file once a scene has moved. Text that is no path stays.
   *
   * @param from the scene's old file, and {@code to} its new one
   */
  public static String moved(String path, Path from, Path to) {
    try {
      Path file = SceneFiles.resolve(from, path);
      return path.isBlank() || file.getFileName() == null ? path : SceneFiles.relative(to, file);
    } catch (InputException noPath) {
      return path;
    }
  }
}
