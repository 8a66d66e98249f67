package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Outline;
import gargoyle.engine.plan.Report;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What a run's layers follow from: its scene, less all that only shows them, and the files that it
 * read. Paths lead from the result folder, so it does not matter where the scene itself is saved.
 */
final class Provenance {

  private final Path saved;
  private final byte[] asRun;
  private final boolean hasGuesses;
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
    hasGuesses =
        SceneFiles.parse(scene, saved).getZones().stream()
            .anyMatch(zone -> zone.getGuess() != null);
    asRun = scene.clone();
    this.hashes = hashes;
  }

  private boolean wasRunAs(Draft scene) {
    return scene.wasRunAs(SceneFiles.parse(asRun, saved), saved);
  }

  /** A run gives zones to an IFC model that has no material. */
  private static boolean suggestZones(Draft scene) {
    Outline outline = scene.outline(Report.SILENT);
    return scene.suggestZones(
        outline.placements(),
        outline.zones(),
        model -> Optional.of(Models.read(model, warning -> {}, () -> {})));
  }

  /** Whether a scene would give the same layers. It reads every input file again. */
  boolean matches(Draft scene) {
    try {
      if (!wasRunAs(scene) && !(hasGuesses && suggestZones(scene) && wasRunAs(scene))) {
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
