package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.model.Places;
import gargoyle.model.scene.Node;
import java.nio.file.Path;

/**
 * Where in a scene something was asked for, so that a later mistake can point there.
 *
 * @param node an element of a draft's private copy: see {@link Draft#original}
 * @param attribute as it is written, or empty for the element as a whole
 */
public record Origin(Path file, String place, Node node, String attribute) {

  static Origin of(Path file, Node node, String attribute) {
    return new Origin(file, Places.of(node, attribute), node, attribute);
  }

  /** The same place in the file, for an editor to show at another attribute of the element. */
  public Origin about(String other) {
    return new Origin(file, place, node, other);
  }

  public InputException error(String problem, String remedy) {
    return new InputException(file, place, problem, remedy);
  }

  /** A sentence, led by the file and the place. */
  public String say(String sentence) {
    return file + ": " + (place.isEmpty() ? "" : place + ": ") + sentence;
  }
}
