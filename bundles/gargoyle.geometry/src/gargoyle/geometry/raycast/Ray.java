package gargoyle.geometry.raycast;

import gargoyle.geometry.Hashes;

/** A ray, and what it last hit. One thread reuses it, so that casting allocates nothing. */
public final class Ray {

  final Traversal traversal = new Traversal();
  private double x;
  private double y;
  private double z;
  private double dx;
  private double dy;
  private double dz;
  private double distance;
  private int triangle = -1;

  /** Sets the start. */
  public Ray from(double startX, double startY, double startZ) {
    x = startX;
    y = startY;
    z = startZ;
    return this;
  }

  /** Sets the direction. Distances are in units of its length. */
  public Ray along(double alongX, double alongY, double alongZ) {
    dx = alongX;
    dy = alongY;
    dz = alongZ;
    return this;
  }

  /** Sets a unit direction about a unit normal, by the cosine law, from two numbers in [0, 1). */
  public Ray scatter(double nx, double ny, double nz, double first, double second) {
    // The orthonormal basis of Duff et al. (2017).
    double sign = Math.copySign(1, nz);
    double a = -1 / (sign + nz);
    double b = nx * ny * a;
    double radius = Math.sqrt(first);
    // The sine and cosine of half the angle from the far side, doubled: Math's take far longer.
    double half = Math.PI * (second - 0.5);
    double sine = sine(half);
    double cosine = Math.sqrt(Math.abs(1 - sine * sine));
    double s = radius * (2 * sine * sine - 1);
    double t = radius * -2 * sine * cosine;
    double up = Math.sqrt(1 - first);
    return along(
        s * (1 + sign * nx * nx * a) + t * b + up * nx,
        s * sign * b + t * (sign + ny * ny * a) + up * ny,
        -s * sign * nx - t * ny + up * nz);
  }

  /** Sets a unit direction about a unit normal, by the cosine law, from a random key. */
  public Ray scatter(double nx, double ny, double nz, long key) {
    return scatter(nx, ny, nz, Hashes.unit(key, 0), Hashes.unit(key, 1));
  }

  /** Moves the start along the ray. */
  public Ray advance(double length) {
    return from(x + length * dx, y + length * dy, z + length * dz);
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }

  public double dx() {
    return dx;
  }

  public double dy() {
    return dy;
  }

  public double dz() {
    return dz;
  }

  /** How far the last hit was. */
  public double distance() {
    return distance;
  }

  /** The triangle of the last hit, in the caster's numbering. */
  public int triangle() {
    return triangle;
  }

  /** Taylor's series, which is right to 1e-13 within a right angle of zero. */
  private static double sine(double angle) {
    double q = angle * angle;
    double high =
        1 / 362_880.0
            + q
                * (-1 / 39_916_800.0
                    + q
                        * (1 / 6_227_020_800.0
                            + q * (-1 / 1_307_674_368_000.0 + q * (1 / 355_687_428_096_000.0))));
    return angle * (1 + q * (-1 / 6.0 + q * (1 / 120.0 + q * (-1 / 5040.0 + q * high))));
  }

  void record(int hitTriangle, double hitDistance) {
    triangle = hitTriangle;
    distance = hitDistance;
  }
}
