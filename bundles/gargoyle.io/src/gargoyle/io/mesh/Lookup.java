package gargoyle.io.mesh;

import java.nio.file.Path;
import java.util.Optional;

/**
 * An import's search for a file, such as a texture.
 *
 * @param referrer the file that names it
 * @param reference as it is written there
 */
public record Lookup(Path referrer, String reference) {

  /** What the search finds now. */
  public Optional<Path> file() {
    return References.find(referrer, reference);
  }
}
