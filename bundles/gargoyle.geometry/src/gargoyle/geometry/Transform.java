package gargoyle.geometry;

/** An affine map, given by the images of the three axes and of the origin. */
public record Transform(Vec3 x, Vec3 y, Vec3 z, Vec3 shift) {

  public static final Transform IDENTITY = scaling(new Vec3(1, 1, 1));

  public static Transform translation(Vec3 shift) {
    return new Transform(IDENTITY.x, IDENTITY.y, IDENTITY.z, shift);
  }

  public static Transform scaling(Vec3 factors) {
    return new Transform(
        new Vec3(factors.x(), 0, 0),
        new Vec3(0, factors.y(), 0),
        new Vec3(0, 0, factors.z()),
        Vec3.ZERO);
  }

  /** A turn about an axis, anticlockwise seen from its tip. Quarter turns are exact. */
  public static Transform rotation(Vec3 axis, double degrees) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    if (degrees % 90 == 0) {
      cos = Math.rint(cos);
      sin = Math.rint(sin);
    }
    Vec3 unit = axis.unit();
    return new Transform(
        turn(IDENTITY.x, unit, cos, sin),
        turn(IDENTITY.y, unit, cos, sin),
        turn(IDENTITY.z, unit, cos, sin),
        Vec3.ZERO);
  }

  /** Rodrigues' formula. */
  private static Vec3 turn(Vec3 v, Vec3 axis, double cos, double sin) {
    return v.times(cos).plus(axis.cross(v).times(sin)).plus(axis.times(axis.dot(v) * (1 - cos)));
  }

  /** This map, followed by another. */
  public Transform then(Transform next) {
    return new Transform(
        next.direction(x), next.direction(y), next.direction(z), next.point(shift));
  }

  public Vec3 point(Vec3 point) {
    return direction(point).plus(shift);
  }

  public Vec3 direction(Vec3 direction) {
    return x.times(direction.x()).plus(y.times(direction.y())).plus(z.times(direction.z()));
  }

  /** The point that the map takes to a given one. It is not finite if the map flattens space. */
  public Vec3 source(Vec3 image) {
    Vec3 offset = image.minus(shift);
    double volume = x.cross(y).dot(z);
    return new Vec3(
        y.cross(z).dot(offset) / volume,
        z.cross(x).dot(offset) / volume,
        x.cross(y).dot(offset) / volume);
  }

  /** Whether the map turns a right hand into a left one. */
  public boolean mirrors() {
    return x.cross(y).dot(z) < 0;
  }
}
