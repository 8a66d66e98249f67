package gargoyle.ui.viewport;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.render.preview.Lens;
import java.util.List;

/** The ways in which a camera moves. Places in the picture run from 0 to 1, from its top left. */
final class Moves {

  /** Straight down has no bearing, so a camera stops just short of it. */
  static final double STEEPEST = 89.9;

  /** A shift lens stretches the picture too far beyond this slope, in degrees. */
  private static final double STEEPEST_UPRIGHT = 35;

  /** The share of the picture that a framed box may take. */
  private static final double FILL = 0.9;

  private Moves() {}

  /** Degrees clockwise from +Y to where the eye is, seen from the target. */
  static double azimuth(Viewpoint view) {
    Vec3 back = view.back();
    // Looking straight down, a Perspective has +X to its right.
    return Math.hypot(back.x(), back.y()) < 1e-9
        ? 180
        : Math.toDegrees(Math.atan2(back.x(), back.y()));
  }

  static double elevation(Viewpoint view) {
    return Math.toDegrees(Math.asin(Math.max(-1, Math.min(1, view.back().z()))));
  }

  /** The view of the same target from another side. */
  static Viewpoint from(Viewpoint view, double azimuth, double elevation) {
    double above = Math.max(-STEEPEST, Math.min(STEEPEST, elevation));
    return new Viewpoint(
        view.target().plus(Vec3.towards(azimuth, above).times(view.distance())),
        view.target(),
        view.fieldOfView(),
        view.upright() && Math.abs(above) < STEEPEST_UPRIGHT);
  }

  /** Carries the eye so many degrees around a pivot, which keeps its place and its distance. */
  static Viewpoint orbit(Viewpoint view, Vec3 pivot, double around, double up) {
    Viewpoint turned = from(view, azimuth(view) + around, elevation(view) + up);
    Vec3 seen = view.lens(1).project(pivot);
    if (seen.z() <= 0) {
      return turned;
    }
    Vec3 way = turned.lens(1).through(seen.x(), seen.y()).unit();
    Vec3 eye = pivot.minus(way.times(pivot.minus(view.eye()).length()));
    return turned.moved(eye.minus(turned.eye()));
  }

  /** Slides the camera across its picture until a point is at a place in it. */
  static Viewpoint pan(Viewpoint view, double aspect, Vec3 grabbed, double x, double y) {
    Lens lens = view.lens(aspect);
    Vec3 there = lens.through(x, y).times(lens.project(grabbed).z());
    return view.moved(grabbed.minus(view.eye()).minus(there));
  }

  /**
   * Multiplies the distance to a point, which keeps its place. The target moves to its depth.
   *
   * @param nearest the eye comes no nearer than this, nor goes beyond {@code farthest}
   */
  static Viewpoint zoom(
      Viewpoint view, Vec3 anchor, double factor, double nearest, double farthest) {
    Vec3 offset = view.eye().minus(anchor);
    double now = offset.length();
    double next = Math.max(Math.min(now, nearest), Math.min(Math.max(now, farthest), now * factor));
    double depth = view.lens(1).project(anchor).z() * next / now;
    if (!(depth > 0) || next == now) {
      return view;
    }
    Vec3 eye = anchor.plus(offset.times(next / now));
    return new Viewpoint(
        eye, eye.minus(view.back().times(depth)), view.fieldOfView(), view.upright());
  }

  /** The nearest camera that looks the same way at the middle of a box and holds all of it. */
  static Viewpoint frame(Viewpoint view, double aspect, Bounds bounds) {
    Viewpoint aimed = view.moved(bounds.centre().minus(view.target()));
    Lens lens = aimed.lens(aspect);
    Vec3 plane = lens.right().cross(lens.up());
    double volume = lens.centre().dot(plane);
    double distance = 0;
    for (int corner = 0; corner < 8; corner++) {
      Vec3 size = bounds.size();
      Vec3 offset =
          new Vec3(
              size.x() * ((corner & 1) - 0.5),
              size.y() * ((corner >> 1 & 1) - 0.5),
              size.z() * ((corner >> 2) - 0.5));
      double across = Math.abs(offset.dot(lens.up().cross(lens.centre())) / volume);
      double up = Math.abs(offset.dot(lens.centre().cross(lens.right())) / volume);
      distance = Math.max(distance, 2 * Math.max(across, up) / FILL - offset.dot(plane) / volume);
    }
    return new Viewpoint(
        bounds.centre().plus(view.back().times(distance > 0 ? distance : view.distance())),
        bounds.centre(),
        view.fieldOfView(),
        view.upright());
  }

  /** Before a point on the surface, by the first of a few slants that has a clear view of it. */
  static Viewpoint facing(Viewpoint from, Vec3 position, Vec3 normal, Scenery scenery) {
    double wanted = scenery.bounds().size().length();
    Vec3 level = new Vec3(normal.x(), normal.y(), 0);
    double azimuth =
        level.length() > 0.1 ? Math.toDegrees(Math.atan2(normal.x(), normal.y())) : 180;
    Vec3 start = position.plus(normal.times(wanted / 1000));
    Vec3 best = Vec3.ZERO;
    for (int tried = 0; tried < 12 && best.length() < wanted / 2; tried++) {
      double elevation =
          normal.z() > -0.4 ? 12 + 35 * Math.max(0, normal.z()) : -8 - 10 * (tried / 4);
      Vec3 back =
          Vec3.towards(azimuth + 30 * ((tried + 1) / 2) * (tried % 2 == 0 ? 1 : -1), elevation);
      // What lies under eaves is seen only from below.
      Vec3 low = Vec3.towards(azimuth, -10);
      for (Vec3 way : tried == 0 && normal.z() < 0.4 ? List.of(back, low) : List.of(back)) {
        Ray ray = new Ray().from(start.x(), start.y(), start.z()).along(way.x(), way.y(), way.z());
        double clear =
            scenery.subject().surface().caster().hit(ray, wanted) ? 0.9 * ray.distance() : wanted;
        best = clear > best.length() ? way.times(clear) : best;
      }
    }
    return new Viewpoint(start.plus(best), position, from.fieldOfView(), false);
  }
}
