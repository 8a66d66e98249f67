package gargoyle.io.export;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The vertices and indices of one glTF primitive, in glTF's axes. Equal corners share a vertex. */
final class Triangles {

  /** Where each attribute starts within a vertex. */
  static final int POSITION = 0;

  static final int NORMAL = 3;
  static final int TANGENT = 6;
  static final int UV = 10;

  /** Vertices to a page. Pages are never copied, as one growing array would be. */
  private static final int PAGE = 1 << 12;

  private final List<float[]> pages = new ArrayList<>();
  private final IntStream.Builder indices = IntStream.builder();
  private final float[] next = new float[UV + 2];

  /** A hash table of vertices, each as its index plus one. */
  private int[] slots = new int[64];

  private int width;
  private int vertices;

  /** Adds a corner without a texture. All corners must be of one kind. */
  void corner(Vec3 position, Vec3 normal) {
    add(TANGENT, position, normal);
  }

  /** Adds a corner whose texture, seen from outside, is not mirrored. */
  void corner(Vec3 position, Vec3 normal, Vec3 tangent, double u, double v) {
    put(next, TANGENT, tangent);
    next[TANGENT + 3] = 1;
    next[UV] = (float) u;
    next[UV + 1] = (float) v;
    add(UV + 2, position, normal);
  }

  /** glTF has +Y up, and its +Z front is south. Adding zero turns -0 into 0. */
  static void put(float[] values, int at, Vec3 zUp) {
    values[at] = (float) zUp.x() + 0f;
    values[at + 1] = (float) zUp.z() + 0f;
    values[at + 2] = (float) -zUp.y() + 0f;
  }

  private void add(int values, Vec3 position, Vec3 normal) {
    width = values;
    put(next, POSITION, position);
    put(next, NORMAL, normal);
    int slot = slot(next, 0);
    if (slots[slot] == 0) {
      if (vertices % PAGE == 0) {
        pages.add(new float[PAGE * width]);
      }
      System.arraycopy(next, 0, page(vertices), start(vertices), width);
      slots[slot] = ++vertices;
    }
    indices.add(slots[slot] - 1);
    if (2 * vertices > slots.length) {
      slots = new int[2 * slots.length];
      for (int vertex = 0; vertex < vertices; vertex++) {
        slots[slot(page(vertex), start(vertex))] = vertex + 1;
      }
    }
  }

  /** The slot that holds a vertex with these values, or else the free one where it belongs. */
  private int slot(float[] values, int from) {
    long hash = 0;
    for (int at = from; at < from + width; at++) {
      hash = Hashes.mix(hash, Float.floatToIntBits(values[at]));
    }
    int slot = (int) hash & slots.length - 1;
    while (slots[slot] != 0 && !holds(slots[slot] - 1, values, from)) {
      slot = slot + 1 & slots.length - 1;
    }
    return slot;
  }

  private boolean holds(int vertex, float[] values, int from) {
    int start = start(vertex);
    return Arrays.equals(page(vertex), start, start + width, values, from, from + width);
  }

  private float[] page(int vertex) {
    return pages.get(vertex / PAGE);
  }

  private int start(int vertex) {
    return vertex % PAGE * width;
  }

  int vertices() {
    return vertices;
  }

  boolean isTextured() {
    return width > UV;
  }

  float value(int vertex, int at) {
    return page(vertex)[start(vertex) + at];
  }

  /** May be called once. */
  int[] indices() {
    return indices.build().toArray();
  }
}
