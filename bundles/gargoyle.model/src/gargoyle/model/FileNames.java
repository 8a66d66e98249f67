package gargoyle.model;

import java.nio.file.Path;

/** What is named after a file. */
public final class FileNames {

  private FileNames() {}

  /** A file's name without its ending. It is never only dots, which would name another folder. */
  public static String stem(Path file) {
    return file.getFileName().toString().replaceFirst("(?<=[^.])\\.[^.]*$", "");
  }
}
