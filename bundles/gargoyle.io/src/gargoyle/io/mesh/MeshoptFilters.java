package gargoyle.io.mesh;

import gargoyle.geometry.Vec3;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Undoes, in place, the filters that meshopt applies before it compresses. */
final class MeshoptFilters {
  private MeshoptFilters() {}

  static void undo(String filter, ByteBuffer values, int stride) {
    for (int at = 0; at < values.limit(); at += filter.equals("EXPONENTIAL") ? 4 : stride) {
      switch (filter) {
        case "EXPONENTIAL" -> exponent(values, at);
        case "QUATERNION" -> quaternion(values, at);
        case "COLOR" -> colour(values, at, stride == 4 ? 1 : 2);
        default -> {
          return;
        }
      }
    }
  }

  /** An 8-bit exponent and a 24-bit mantissa become a float. */
  private static void exponent(ByteBuffer values, int at) {
    int packed = values.getInt(at);
    values.putFloat(at, Math.scalb((float) (packed << 8 >> 8), packed >> 24));
  }

  /** Three components are stored, and then their scale with the place of the largest. */
  private static void quaternion(ByteBuffer values, int at) {
    int last = values.getShort(at + 6);
    Vec3 small =
        new Vec3(values.getShort(at), values.getShort(at + 2), values.getShort(at + 4))
            .times(Math.sqrt(0.5) / (last | 3));
    double[] all = {Math.sqrt(Math.max(0, 1 - small.dot(small))), small.x(), small.y(), small.z()};
    for (int part = 0; part < all.length; part++) {
      values.putShort(at + 2 * (last + part & 3), (short) Math.round(all[part] * Short.MAX_VALUE));
    }
  }

  /** YCoCg, whose scale is marked by the highest bit of alpha. Alpha itself is not imported. */
  private static void colour(ByteBuffer values, int at, int size) {
    int full = (1 << 8 * size) - 1;
    int[] stored = new int[4];
    Arrays.setAll(
        stored, part -> size == 1 ? values.get(at + part) : values.getShort(at + 2 * part));
    double scale = full / (2.0 * Integer.highestOneBit(stored[3] & full) - 1);
    int luma = stored[0] & full;
    int[] rgb = {luma + stored[1] - stored[2], luma + stored[2], luma - stored[1] - stored[2]};
    for (int part = 0; part < rgb.length; part++) {
      long level = Math.round(rgb[part] * scale);
      if (size == 1) {
        values.put(at + part, (byte) level);
      } else {
        values.putShort(at + 2 * part, (short) level);
      }
    }
  }
}
