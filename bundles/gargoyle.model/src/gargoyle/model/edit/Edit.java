package gargoyle.model.edit;

import gargoyle.model.Guesses;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ZoneNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.common.command.AbstractCommand;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.change.util.ChangeRecorder;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;

/** Any change to a scene, recorded as it is made so that it can be undone and redone. */
public final class Edit extends AbstractCommand {
  private final ChangeDescription change;
  private final List<Node> before;
  private final List<Node> after;
  private boolean undone;

  private Edit(String label, ChangeDescription change, List<Node> before, List<Node> after) {
    super(label);
    this.change = change;
    this.before = List.copyOf(before);
    this.after = List.copyOf(after);
  }

  /**
   * Makes a change. If it throws, the scene is put back as it was.
   *
   * @param selected what is selected now, and should be again after an undo
   * @param change returns what should be selected afterwards
   * @return the command for the stack, or empty if nothing changed
   */
  public static Optional<Edit> record(
      String label, Scene scene, List<Node> selected, Supplier<List<Node>> change) {
    // A recording adopts whatever is in no resource, and would do so with the scene itself.
    if (scene.eResource() == null) {
      new ResourceImpl().getContents().add(scene);
    }
    ChangeRecorder recorder = new ChangeRecorder(scene);
    Map<ZoneNode, MaterialNode> guessed = new HashMap<>();
    scene.getZones().stream()
        .filter(zone -> zone.getGuess() != null)
        .forEach(zone -> guessed.put(zone, zone.getMaterial()));
    Map<ZoneNode, MaterialNode> coated = new HashMap<>();
    guessed.keySet().forEach(zone -> Guesses.coating(zone).ifPresent(it -> coated.put(zone, it)));
    try {
      List<Node> after = change.get();
      // A material that the user has chosen is no guess.
      guessed.keySet().stream()
          .filter(zone -> zone.getMaterial() != guessed.get(zone))
          .forEach(
              zone -> {
                zone.setGuess(null);
                if (coated.containsKey(zone) && zone.getCoating() == coated.get(zone)) {
                  zone.setCoating(null);
                }
              });
      ChangeDescription recorded = recorder.endRecording();
      return recorded.getObjectChanges().isEmpty()
          ? Optional.empty()
          : Optional.of(new Edit(label, recorded, selected, after));
    } catch (RuntimeException refused) {
      recorder.endRecording().apply();
      throw refused;
    } finally {
      recorder.dispose();
    }
  }

  @Override
  protected boolean prepare() {
    return true;
  }

  @Override
  public void execute() {
    // The change was made while it was recorded.
  }

  @Override
  public void undo() {
    change.applyAndReverse();
    undone = true;
  }

  @Override
  public void redo() {
    change.applyAndReverse();
    undone = false;
  }

  @Override
  public List<Node> getAffectedObjects() {
    return undone ? before : after;
  }
}
