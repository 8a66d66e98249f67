package gargoyle.render.preview;

import gargoyle.api.render.Camera;
import gargoyle.api.render.Perspective;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;

/**
 * A {@link Perspective} that also finds points in its picture. The ray through (x, y) runs along
 * {@code centre + (x - ½) right + (½ - y) up}.
 *
 * @param centre the unit vector through the middle of the picture
 */
public record Lens(Vec3 eye, Vec3 centre, Vec3 right, Vec3 up) implements Camera {

  /** Measures a camera by its rays. */
  public static Lens of(Perspective camera) {
    Ray ray = new Ray();
    Vec3 centre = direction(camera, 0.5, 0.5, ray);
    Vec3 side = direction(camera, 1, 0.5, ray);
    Vec3 top = direction(camera, 0.5, 0, ray);
    Vec3 bottom = direction(camera, 0.5, 1, ray);
    // The centre lies half way between top and bottom, on a plane that a shift lens tilts.
    double toTop = 2 * centre.cross(bottom).length() / top.cross(bottom).length();
    return new Lens(
        new Vec3(ray.x(), ray.y(), ray.z()),
        centre,
        side.times(1 / side.dot(centre)).minus(centre).times(2),
        top.times(toTop).minus(centre).times(2));
  }

  private static Vec3 direction(Camera camera, double x, double y, Ray ray) {
    camera.aim(x, y, ray);
    return new Vec3(ray.dx(), ray.dy(), ray.dz());
  }

  /** The step from the eye through a place in the picture to a depth of one. */
  public Vec3 through(double x, double y) {
    return centre.plus(right.times(x - 0.5)).plus(up.times(0.5 - y));
  }

  @Override
  public void aim(double x, double y, Ray ray) {
    Vec3 way = through(x, y);
    double scale = 1 / way.length();
    ray.from(eye.x(), eye.y(), eye.z()).along(way.x() * scale, way.y() * scale, way.z() * scale);
  }

  /** A point's x and y in the picture, from 0 to 1, and its depth, which is negative behind. */
  public Vec3 project(Vec3 point) {
    Vec3 offset = point.minus(eye);
    Vec3 plane = right.cross(up);
    double along = offset.dot(plane);
    return new Vec3(
        0.5 + offset.dot(up.cross(centre)) / along,
        0.5 - offset.dot(centre.cross(right)) / along,
        along / centre.dot(plane));
  }
}
