package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.util.Locale;

/** The direction that is up in a model file. */
public enum Axis {
  X("x", new Vec3(0, 1, 0), -90),
  Y("y", new Vec3(1, 0, 0), 90),
  Z("z", new Vec3(1, 0, 0), 0),
  MINUS_X("-x", new Vec3(0, 1, 0), 90),
  MINUS_Y("-y", new Vec3(1, 0, 0), -90),
  MINUS_Z("-z", new Vec3(1, 0, 0), 180);

  private final String id;
  private final Transform toZUp;

  Axis(String id, Vec3 hinge, double degrees) {
    this.id = id;
    toZUp = Transform.rotation(hinge, degrees);
  }

  /**
   * The axis with an {@link #id}, in either letter case and with or without a plus sign.
   *
   * @throws InputException if there is none
   */
  public static Axis parse(String text) {
    String wanted = text.strip().toLowerCase(Locale.ROOT);
    for (Axis axis : values()) {
      if (wanted.equals(axis.id) || axis.id.length() == 1 && wanted.equals("+" + axis.id)) {
        return axis;
      }
    }
    throw new InputException("\"" + text + "\" is not an axis.", "Use x, y, z, -x, -y or -z.");
  }

  /** The spelling in scenes and on the command line. */
  public String id() {
    return id;
  }

  /** The rotation that stands a model upright. With +Y up, its +Z front comes to face south. */
  public Transform toZUp() {
    return toZUp;
  }
}
