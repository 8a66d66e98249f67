package gargoyle.engine.relief;

import gargoyle.api.material.Courses;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;

/** Two axes onto which a pattern is projected, as seen from outside: to the right, and up. */
record Projection(Vec3 right, Vec3 up) {

  private static final double NEARBY = 100;
  private static final Vec3 EAST = new Vec3(1, 0, 0);
  private static final Vec3 NORTH = new Vec3(0, 1, 0);

  /** Lies in the plane of a flat point, so that nothing is stretched. */
  static Projection onto(SurfacePoint point) {
    Vec3 right = Courses.direction(point);
    return new Projection(right, new Vec3(point.nx(), point.ny(), point.nz()).cross(right));
  }

  /** Looks along X, Y or Z, numbered from 0, at the side that a point faces. */
  static Projection along(int axis, SurfacePoint point) {
    double side = Math.copySign(1, facing(axis, point));
    return switch (axis) {
      case 0 -> new Projection(NORTH.times(side), Vec3.UP);
      case 1 -> new Projection(EAST.times(-side), Vec3.UP);
      default -> new Projection(EAST.times(side), NORTH);
    };
  }

  /** The plane of a flat point, or else the axis that it faces most. */
  static Projection nearest(SurfacePoint point) {
    if (point.flat()) {
      return onto(point);
    }
    int axis = Math.abs(point.nx()) > Math.abs(point.ny()) ? 0 : 1;
    return along(Math.abs(point.nz()) > Math.abs(facing(axis, point)) ? 2 : axis, point);
  }

  static double facing(int axis, SurfacePoint point) {
    return axis == 0 ? point.nx() : axis == 1 ? point.ny() : point.nz();
  }

  /**
   * The scene's zero, or a round place near a model that is far from it, where the last digits of a
   * normal would shift the pattern.
   */
  static Vec3 anchor(SurfacePoint point) {
    Vec3 origin = point.origin();
    return new Vec3(
        NEARBY * Math.rint(origin.x() / NEARBY), NEARBY * Math.rint(origin.y() / NEARBY), 0);
  }

  static Vec3 offset(SurfacePoint point, Vec3 from) {
    return new Vec3(point.x() - from.x(), point.y() - from.y(), point.z() - from.z());
  }
}
