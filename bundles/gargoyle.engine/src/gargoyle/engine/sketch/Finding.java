package gargoyle.engine.sketch;

import gargoyle.model.scene.Node;

/**
 * Something that the user should know about a scene, in words that name no place in its file.
 *
 * @param node the editor's own element
 * @param attribute as it is written, or empty for the element as a whole
 * @param remedy may be empty
 */
public record Finding(
    Severity severity, Node node, String attribute, String problem, String remedy) {

  /** How much a finding matters. Only an error stops a run. */
  public enum Severity {
    ERROR,
    WARNING,
    ASSUMPTION
  }

  /** The problem and the remedy. */
  public String text() {
    return (problem + " " + remedy).strip();
  }
}
