package gargoyle.geometry.raycast;

/** The kernel for any JVM. */
final class ScalarKernel implements Kernel {

  @Override
  public int boxes(float[] nodes, int at, Traversal ray) {
    int hits = 0;
    for (int lane = 0; lane < WIDTH; lane++) {
      int i = at + lane;
      int near = Math.max(0, bits(nodes[i + ray.nearX], ray.x, ray.inverseX));
      near = Math.max(near, bits(nodes[i + ray.nearY], ray.y, ray.inverseY));
      near = Math.max(near, bits(nodes[i + ray.nearZ], ray.z, ray.inverseZ));
      int far = Float.floatToRawIntBits(ray.reach);
      far = Math.min(far, bits(nodes[i + (ray.nearX ^ WIDTH)], ray.x, ray.inverseX));
      far = Math.min(far, bits(nodes[i + (ray.nearY ^ WIDTH)], ray.y, ray.inverseY));
      far = Math.min(far, bits(nodes[i + (ray.nearZ ^ WIDTH)], ray.z, ray.inverseZ));
      ray.distances[lane] = near;
      hits |= (near <= far ? 1 : 0) << lane;
    }
    return hits;
  }

  /** The distance to a plane. Its bits order as the floats do, wherever one is not negative. */
  private static int bits(float plane, float start, float inverse) {
    return Float.floatToRawIntBits((plane - start) * inverse);
  }

  @Override
  public int triangles(float[] leaves, int at, Traversal ray) {
    int hits = 0;
    for (int lane = 0; lane < WIDTH; lane++) {
      int i = at + lane;
      float ax = leaves[i + 24];
      float ay = leaves[i + 32];
      float az = leaves[i + 40];
      float bx = leaves[i + 48];
      float by = leaves[i + 56];
      float bz = leaves[i + 64];
      float px = by * ray.dz - bz * ray.dy;
      float py = bz * ray.dx - bx * ray.dz;
      float pz = bx * ray.dy - by * ray.dx;
      float scale = 1 / (ax * px + ay * py + az * pz);
      float sx = leaves[i] - ray.x;
      float sy = leaves[i + 8] - ray.y;
      float sz = leaves[i + 16] - ray.z;
      float u = (sx * px + sy * py + sz * pz) * -scale;
      if (u >= -OVERLAP) {
        float qx = sy * az - sz * ay;
        float qy = sz * ax - sx * az;
        float qz = sx * ay - sy * ax;
        float v = (qx * ray.dx + qy * ray.dy + qz * ray.dz) * scale;
        float t = (qx * bx + qy * by + qz * bz) * scale;
        ray.distances[lane] = Float.floatToRawIntBits(t);
        hits |= (v >= -OVERLAP && u + v <= 1 + OVERLAP && t > 0 && t < ray.reach ? 1 : 0) << lane;
      }
    }
    return hits;
  }
}
