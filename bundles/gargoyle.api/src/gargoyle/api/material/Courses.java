package gargoyle.api.material;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * Units laid in level courses from the scene's zero. Sizes are in metres, joints included.
 *
 * @param shortLength the length of every second unit
 * @param stagger how far alternate courses are shifted, as a share of two units
 * @param scatter how far each course is also shifted at random, as a share of two units
 */
public record Courses(
    double height,
    double length,
    double shortLength,
    double stagger,
    double scatter,
    double joint) {

  private static final double NEARBY = 100;
  private static final double LEVEL = 0.95;

  /**
   * A place within a unit.
   *
   * @param key is the unit's own
   * @param bed the distance to the middle of the nearest joint between courses, in metres
   * @param perpend the same for the joints within a course
   * @param along from -0.5 to 0.5, as is {@code up}
   */
  public record Place(long key, double bed, double perpend, double along, double up) {

    /** The distance to the middle of the nearest joint, in metres. */
    public double inset() {
      return Math.min(bed, perpend);
    }

    /** A number from -1 to 1 that is the same all over the unit. */
    public double trait(int index) {
      return 2 * Hashes.unit(key, index) - 1;
    }
  }

  /** On a level face the courses run along X. */
  public Place place(SurfacePoint point) {
    boolean level = Math.abs(point.nz()) > LEVEL;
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
        (0.5 - Math.abs(up)) * height,
        (0.5 - Math.abs(along)) * size,
        along,
        up);
  }

  /** Whether a point is on a plane that is steep enough to be built in courses. */
  public static boolean isWall(SurfacePoint point) {
    return Math.abs(point.nz()) < 0.9 && point.flat();
  }

  /** The unit tangent along which courses run. */
  public static Vec3 direction(SurfacePoint point) {
    boolean level = Math.abs(point.nz()) > LEVEL;
    return (level ? new Vec3(point.nz(), 0, -point.nx()) : new Vec3(-point.ny(), point.nx(), 0))
        .unit();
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
  public double mortar(double inset, SurfacePoint point) {
    double blur = Math.max(point.footprint(), joint / 5);
    if (blur > height / 2) {
      return Math.min(1, joint / height + joint / length);
    }
    return (Math.min(inset + blur / 2, joint / 2)
            - Math.min(Math.max(inset - blur / 2, -joint / 2), joint / 2))
        / blur;
  }
}
