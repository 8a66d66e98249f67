package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Presentation;
import gargoyle.model.Nodes;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a run's layers follow from: its scene, less all that only shows them, and the files that it
 * read. Paths lead from the result folder, so it does not matter where the scene itself is saved.
 */
final class Provenance {

  private static final Presentation NOTHING = new Presentation(List.of(), List.of(), List.of());

  private final Path saved;
  private final String physics;
  private final Map<String, String> hashes;

  /**
   * Reads a record of a run.
   *
   * @param saved the place of the scene in the result folder
   * @param hashes of the inputs, by their paths from there
   */
  Provenance(byte[] scene, Path saved, Map<String, String> hashes) {
    this.saved = saved;
    physics = physics(SceneFiles.parse(scene, saved));
    this.hashes = hashes;
  }

  /** Whether a scene would give the same layers. It reads every input file again. */
  boolean matches(Draft scene) {
    try {
      if (!physics.equals(physics(scene.completed(saved, NOTHING)))) {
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

  /** The scene has every value written out, and is spoilt. */
  private static String physics(Scene scene) {
    scene.getViews().clear();
    scene.getProbes().clear();
    scene.getAppearances().clear();
    for (MaterialNode material : scene.getMaterials()) {
      material.getValues().clear();
      material.getChildren().clear();
    }
    for (Node node : Nodes.within(scene)) {
      node.getComments().clear();
      if (node instanceof ContributedNode contributed) {
        contributed.setBundle(null);
      }
    }
    return SceneFiles.text(scene);
  }
}
