package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.model.Places;
import gargoyle.model.scene.Node;
import java.nio.file.Path;

/** Where in a scene something was asked for, so that a later mistake can point there. */
public record Origin(Path file, String place) {

  static Origin of(Path file, Node node, String attribute) {
    return new Origin(file, Places.of(node, attribute));
  }

  public InputException error(String problem, String remedy) {
    return new InputException(file, place, problem, remedy);
  }

  /** A sentence, led by the file and the place. */
  public String say(String sentence) {
    return file + ": " + (place.isEmpty() ? "" : place + ": ") + sentence;
  }
}
