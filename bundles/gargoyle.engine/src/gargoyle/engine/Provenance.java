package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Draft;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a run's layers follow from: its scene, less all that only shows them, and the files that it
 * read. Paths lead from the result folder, so it does not matter where the scene itself is saved.
 */
final class Provenance {

  private final Path saved;
  private final byte[] asRun;
  private final Map<String, String> hashes;

  /**
   * Reads a record of a run.
   *
   * @param saved the place of the scene in the result folder
   * @param hashes of the inputs, by their paths from there
   */
  Provenance(byte[] scene, Path saved, Map<String, String> hashes) {
    this.saved = saved;
    // A damaged scene is reported on opening, and not taken for a changed one.
    SceneFiles.parse(scene, saved);
    asRun = scene.clone();
    this.hashes = hashes;
  }

  /** Whether a scene would give the same layers. It reads every input file again. */
  boolean matches(Draft scene) {
    try {
      if (!scene.wasRunAs(SceneFiles.parse(asRun, saved), saved)) {
        return false;
      }
      for (Map.Entry<String, String> input : hashes.entrySet()) {
        Path file = SceneFiles.resolve(saved, input.getKey());
        if (!SceneFiles.isScene(file) && !Summary.hash(file, () -> {}).equals(input.getValue())) {
          return false;
        }
      }
      return true;
    } catch (IOException | InputException unreadable) {
      return false;
    }
  }
}
