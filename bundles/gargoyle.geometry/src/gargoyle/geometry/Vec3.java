package gargoyle.geometry;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A point or a direction. */
public record Vec3(double x, double y, double z) {

  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 UP = new Vec3(0, 0, 1);

  /**
   * The unit vector towards an azimuth, clockwise from +Y seen from above, and an elevation above
   * the horizon. Both are in degrees.
   */
  public static Vec3 towards(double azimuth, double elevation) {
    double around = Math.toRadians(azimuth);
    double above = Math.toRadians(elevation);
    return new Vec3(
        Math.sin(around) * Math.cos(above), Math.cos(around) * Math.cos(above), Math.sin(above));
  }

  /** Reads what {@link #write} wrote. */
  public static Vec3 read(DataInput in) throws IOException {
    return new Vec3(in.readDouble(), in.readDouble(), in.readDouble());
  }

  /** Writes its three numbers exactly, as for a checkpoint or a frame. */
  public void write(DataOutput out) throws IOException {
    out.writeDouble(x);
    out.writeDouble(y);
    out.writeDouble(z);
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  /** The same direction at length one. The zero vector stays zero. */
  public Vec3 unit() {
    double length = length();
    return length == 0 ? ZERO : times(1 / length);
  }

  /** A unit vector at right angles to this one, level unless this one is near vertical. */
  public Vec3 perpendicular() {
    return (Math.abs(z) < 0.999 * length() ? UP : new Vec3(0, 1, 0)).cross(this).unit();
  }
}
