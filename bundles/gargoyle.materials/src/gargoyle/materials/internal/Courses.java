package gargoyle.materials.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * Units laid in level courses from the scene's zero. Sizes are in metres, joints included.
 *
 * @param shortLength the length of every second unit
 * @param stagger how far alternate courses are shifted, as a share of two units
 * @param scatter how far each course is also shifted at random, as a share of two units
 */
record Courses(
    double height,
    double length,
    double shortLength,
    double stagger,
    double scatter,
    double joint) {

  private static final double NEARBY = 100;

  /**
   * A place within a unit.
   *
   * @param key is the unit's own
   * @param inset the distance to the middle of the nearest joint, in metres
   * @param along from -0.5 to 0.5, as is {@code up}
   */
  record Place(long key, double inset, double along, double up) {

    /** A number from -1 to 1 that is the same all over the unit. */
    double trait(int index) {
      return 2 * Hashes.unit(key, index) - 1;
    }
  }

  Place place(SurfacePoint point) {
    boolean level = Math.abs(point.nz()) > 0.95;
    double rise = point.flat() ? Math.sqrt(1 - point.nz() * point.nz()) : 1;
    double rows = (level ? point.y() : point.z() / rise) / height;
    double row = Math.floor(rows);
    double pair = length + shortLength;
    double shift = stagger * ((long) row & 1) + scatter * Hashes.unit(0, (long) row);
    double pairs = (level ? point.x() : along(point, rise)) / pair + shift;
    double offset = (pairs - Math.floor(pairs)) * pair;
    boolean second = offset > length;
    double size = second ? shortLength : length;
    double along = (second ? offset - length : offset) / size - 0.5;
    double up = rows - row - 0.5;
    return new Place(
        Hashes.mix(1, (long) row, (long) Math.floor(pairs), second ? 1 : 0),
        Math.min((0.5 - Math.abs(along)) * size, (0.5 - Math.abs(up)) * height),
        along,
        up);
  }

  private static double along(SurfacePoint point, double rise) {
    if (point.flat()) {
      // Measured from nearby, since the last digits of a normal would shift a distant wall's
      // joints.
      double x = point.x() - NEARBY * Math.rint(point.origin().x() / NEARBY);
      double y = point.y() - NEARBY * Math.rint(point.origin().y() / NEARBY);
      return (y * point.nx() - x * point.ny()) / rise;
    }
    return Math.abs(point.ny()) > Math.abs(point.nx()) ? point.x() : point.y();
  }

  /** The share of a point's footprint that is joint, at an inset. */
  double mortar(double inset, SurfacePoint point) {
    double blur = Math.max(point.footprint(), joint / 5);
    if (blur > height / 2) {
      return Math.min(1, joint / height + joint / length);
    }
    return (Math.min(inset + blur / 2, joint / 2)
            - Math.min(Math.max(inset - blur / 2, -joint / 2), joint / 2))
        / blur;
  }
}
