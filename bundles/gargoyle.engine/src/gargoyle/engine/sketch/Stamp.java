package gargoyle.engine.sketch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** What tells that a file has changed, come or gone. */
record Stamp(Path file, long size, FileTime modified, boolean readable) {

  static Stamp of(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(file, now.size(), now.lastModifiedTime(), Files.isReadable(file));
    } catch (IOException missing) {
      return new Stamp(file, -1, FileTime.fromMillis(0), false);
    }
  }

  boolean isCurrent() {
    return equals(of(file));
  }
}
