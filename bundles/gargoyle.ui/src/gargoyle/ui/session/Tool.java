package gargoyle.ui.session;

import gargoyle.model.scene.Node;

/** What a click in the viewport does. */
public sealed interface Tool {
  Tool SELECT = new Select();

  /** Selects what is there. */
  record Select() implements Tool {}

  /** Adds a probe. */
  record AddProbe() implements Tool {}

  /** Moves a point to the surface. The attribute is the value's written name. */
  record Place(Node node, String attribute) implements Tool {}

  /** Adds to the selected zone, or starts a new one. */
  record Pick() implements Tool {}
}
