package gargoyle.droplets.internal.field;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A wet patch: all of a surface that is within a radius of a line, and faces the same way.
 *
 * @param way from the line's start to its end
 * @param wetness from 0 to 1
 */
public record Streak(Vec3 start, Vec3 way, Vec3 normal, double radius, double wetness) {
  /** The share of the radius over which the patch fades out. */
  private static final double EDGE = 0.25;

  Bounds bounds() {
    Vec3 margin = new Vec3(radius, radius, radius);
    Bounds line = Bounds.EMPTY.with(start).with(start.plus(way));
    return new Bounds(line.min().minus(margin), line.max().plus(margin));
  }

  double at(double x, double y, double z) {
    double dx = x - start.x();
    double dy = y - start.y();
    double dz = z - start.z();
    double along = (dx * way.x() + dy * way.y() + dz * way.z()) / (way.dot(way) + 1e-30);
    double share = Math.max(0, Math.min(1, along));
    dx -= share * way.x();
    dy -= share * way.y();
    dz -= share * way.z();
    double within = 1 - Math.sqrt(dx * dx + dy * dy + dz * dz) / radius;
    return wetness * Math.min(1, within / EDGE);
  }

  void write(DataOutput out) throws IOException {
    start.write(out);
    Stored.write(way, out);
    Stored.write(normal, out);
    Stored.write(out, radius, wetness);
  }

  static Streak read(DataInput in) throws IOException {
    return new Streak(
        Vec3.read(in), Stored.read(in), Stored.read(in), in.readFloat(), in.readFloat());
  }
}
