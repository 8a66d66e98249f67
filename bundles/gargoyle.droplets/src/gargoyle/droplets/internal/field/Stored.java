package gargoyle.droplets.internal.field;

import gargoyle.geometry.Vec3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Numbers of a stored frame in single precision, which serves for all but places. */
final class Stored {
  private Stored() {}

  static void write(DataOutput out, double... numbers) throws IOException {
    for (double number : numbers) {
      out.writeFloat((float) number);
    }
  }

  static void write(Vec3 vector, DataOutput out) throws IOException {
    write(out, vector.x(), vector.y(), vector.z());
  }

  static Vec3 read(DataInput in) throws IOException {
    return new Vec3(in.readFloat(), in.readFloat(), in.readFloat());
  }
}
