package gargoyle.io.export;

import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The vertices and indices of one glTF primitive, in glTF's axes. Equal corners share a vertex. */
final class Triangles {

  /** Where each attribute starts within a vertex. */
  static final int POSITION = 0;

  static final int NORMAL = 3;
  static final int TANGENT = 6;
  static final int UV = 10;

  private record Key(float[] values) {

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && Arrays.equals(values, key.values);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(values);
    }
  }

  private final Map<Key, Integer> known = new HashMap<>();
  private final IntStream.Builder indices = IntStream.builder();

  /** Adds a corner without a texture. */
  void corner(Vec3 position, Vec3 normal) {
    add(vertex(TANGENT, position, normal));
  }

  /** Adds a corner whose texture, seen from outside, is not mirrored. */
  void corner(Vec3 position, Vec3 normal, Vec3 tangent, double u, double v) {
    float[] vertex = vertex(UV + 2, position, normal);
    put(vertex, TANGENT, tangent);
    vertex[TANGENT + 3] = 1;
    vertex[UV] = (float) u;
    vertex[UV + 1] = (float) v;
    add(vertex);
  }

  private static float[] vertex(int length, Vec3 position, Vec3 normal) {
    float[] vertex = new float[length];
    put(vertex, POSITION, position);
    put(vertex, NORMAL, normal);
    return vertex;
  }

  /** glTF has +Y up, and its +Z front is south. Adding zero turns -0 into 0. */
  static void put(float[] values, int at, Vec3 zUp) {
    values[at] = (float) zUp.x() + 0f;
    values[at + 1] = (float) zUp.z() + 0f;
    values[at + 2] = (float) -zUp.y() + 0f;
  }

  private void add(float[] vertex) {
    indices.add(known.computeIfAbsent(new Key(vertex), added -> known.size()));
  }

  float[][] vertices() {
    float[][] vertices = new float[known.size()][];
    known.forEach((key, index) -> vertices[index] = key.values());
    return vertices;
  }

  /** May be called once. */
  int[] indices() {
    return indices.build().toArray();
  }
}
