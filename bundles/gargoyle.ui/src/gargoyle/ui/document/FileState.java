package gargoyle.ui.document;

import gargoyle.io.Sha256;
import java.io.IOException;
import java.nio.file.Path;

/**
 * What a file held at one time. Content decides, since times also change when nothing else does.
 *
 * @param digest empty if the file could not be read
 */
public record FileState(Path file, String digest) {
  static FileState of(Path file) {
    Path absolute = file.toAbsolutePath();
    try {
      return new FileState(absolute, Sha256.of(file, () -> {}));
    } catch (IOException unreadable) {
      return new FileState(absolute, "");
    }
  }

  public boolean isOutdated() {
    return !equals(of(file));
  }
}
