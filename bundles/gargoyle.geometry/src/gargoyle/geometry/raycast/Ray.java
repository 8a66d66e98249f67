package gargoyle.geometry.raycast;

import gargoyle.geometry.Hashes;
import java.util.stream.IntStream;

/** A ray, and what it last hit. One thread reuses it, so that casting allocates nothing. */
public final class Ray {

  private static final int STEPS = 1024;
  private static final double[] SINES =
      IntStream.range(0, STEPS)
          .mapToDouble(step -> StrictMath.sin(2 * Math.PI * step / STEPS))
          .toArray();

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
    // A table and a short series, right to 1e-8, since Math's sine and cosine take far longer.
    int step = (int) (STEPS * second + 0.5);
    double rest = 2 * Math.PI * (second - step * (1.0 / STEPS));
    double sine = SINES[step & STEPS - 1];
    double cosine = SINES[step + STEPS / 4 & STEPS - 1];
    double s = radius * (cosine - rest * (sine + 0.5 * rest * cosine));
    double t = radius * (sine + rest * (cosine - 0.5 * rest * sine));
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

  void record(int hitTriangle, double hitDistance) {
    triangle = hitTriangle;
    distance = hitDistance;
  }
}
