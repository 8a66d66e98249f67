package gargoyle.api.render;

import gargoyle.api.InputException;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;

/** A pinhole camera with a level horizon. */
public final class Perspective implements Camera {

  /** Beyond this slope of the line of sight no shift lens could keep verticals upright. */
  private static final double STEEPEST_SHIFT = Math.sin(Math.toRadians(60));

  private final Vec3 eye;
  private final Vec3 centre;
  private final Vec3 right;
  private final Vec3 up;

  /**
   * A camera with its target in the middle of the picture.
   *
   * @param fieldOfView degrees from the top of the picture to the bottom
   * @param aspect the picture's width over its height
   * @param upright whether verticals stay parallel, as through an architect's shift lens
   * @throws InputException if the eye is at the target
   */
  public Perspective(Vec3 eye, Vec3 target, double fieldOfView, double aspect, boolean upright) {
    Vec3 sight = target.minus(eye).unit();
    if (sight.length() == 0) {
      throw new InputException("The camera's eye is at its target.", "Move one of them.");
    }
    boolean shifted = upright && Math.abs(sight.z()) < STEEPEST_SHIFT;
    Vec3 forward = shifted ? new Vec3(sight.x(), sight.y(), 0).unit() : sight;
    Vec3 level = forward.cross(Vec3.UP);
    Vec3 across = level.length() < 1e-9 ? new Vec3(1, 0, 0) : level.unit();
    double height = 2 * Math.tan(Math.toRadians(fieldOfView) / 2);
    this.eye = eye;
    centre = sight.times(1 / sight.dot(forward));
    right = across.times(height * aspect);
    up = across.cross(forward).times(height);
  }

  @Override
  public void aim(double x, double y, Ray ray) {
    double a = x - 0.5;
    double b = 0.5 - y;
    double dx = centre.x() + a * right.x() + b * up.x();
    double dy = centre.y() + a * right.y() + b * up.y();
    double dz = centre.z() + a * right.z() + b * up.z();
    double scale = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
    ray.from(eye.x(), eye.y(), eye.z()).along(dx * scale, dy * scale, dz * scale);
  }
}
