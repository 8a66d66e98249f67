package gargoyle.model;

import gargoyle.api.InputException;
import gargoyle.model.scene.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Collects what is wrong with a scene, so that an editor can show all of it at once. */
public final class Problems {

  /** A mistake that stops a run, and the element and attribute that it is in. */
  public record Problem(Node node, String attribute, InputException mistake) {}

  /** Something that may be a mistake, in words that name no place. */
  public record Doubt(Node node, String text) {}

  private final Path file;
  private final List<Problem> errors = new ArrayList<>();
  private final List<Doubt> doubts = new ArrayList<>();

  /** For the scene of that file. */
  public Problems(Path file) {
    this.file = file;
  }

  public Path file() {
    return file;
  }

  /** Records a mistake in an attribute, or in {@link Places#ELEMENT}. */
  public void error(Node node, String attribute, String problem, String remedy) {
    String place = Places.of(node, attribute);
    errors.add(new Problem(node, attribute, new InputException(file, place, problem, remedy)));
  }

  /** Records a mistake whose thrower knew neither the element nor the attribute. */
  public void error(Node node, String attribute, InputException mistake) {
    if (mistake.file().isEmpty()) {
      error(node, attribute, about(node, attribute, mistake), mistake.remedy());
    } else {
      errors.add(new Problem(node, attribute, mistake));
    }
  }

  public void warn(Node node, String warning) {
    doubts.add(new Doubt(node, warning));
  }

  public List<Problem> errors() {
    return List.copyOf(errors);
  }

  public List<Doubt> doubts() {
    return List.copyOf(doubts);
  }

  /** The doubts, each led by the file and the place. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Doubt doubt : doubts) {
      String place = Places.of(doubt.node(), Places.ELEMENT);
      warnings.add(file + ": " + (place.isEmpty() ? "" : place + ": ") + doubt.text());
    }
    return List.copyOf(warnings);
  }

  /**
   * Returns only if there is no error.
   *
   * @throws InputException the first one
   */
  public void throwFirst() {
    if (!errors.isEmpty()) {
      throw errors.get(0).mistake();
    }
  }

  static String about(Node node, String attribute, InputException mistake) {
    String subject = attribute.equals(Places.ELEMENT) ? "In" : "For \"" + attribute + "\" of";
    return subject + " the " + Nodes.label(node) + ": " + mistake.problem();
  }
}
