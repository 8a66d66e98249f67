package gargoyle.engine.plan;

import gargoyle.api.InputException;

/**
 * A value that a case of a study has in place of the scene's.
 *
 * @param address its {@code NAME.PARAMETER}
 * @param place where it was asked for, for messages
 */
public record Change(String address, String value, String place) {

  /**
   * What {@code --set NAME.PARAMETER=VALUE} asks for.
   *
   * @throws InputException if it gives no value
   */
  public static Change parse(String assignment) {
    String[] sides = assignment.split("=", 2);
    if (sides.length < 2) {
      throw new InputException(
          "--set " + assignment + " gives no value.", "Write it as NAME.PARAMETER=VALUE.");
    }
    return new Change(sides[0].strip(), sides[1], "--set " + assignment);
  }

  /** Makes it in a scene. */
  public Draft applyTo(Draft scene) {
    return scene.set(address, value, place);
  }
}
