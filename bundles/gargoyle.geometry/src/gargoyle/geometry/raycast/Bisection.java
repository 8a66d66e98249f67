package gargoyle.geometry.raycast;

import java.util.Arrays;

/**
 * A binary tree over triangles, with at most eight to a leaf, by the surface area heuristic over
 * bins (Wald 2007). A node's first child is the next node.
 *
 * <p>Boxes are six numbers: the least and the greatest x, y and z in turn. They are kept as
 * integers that order as the floats do, since Java's least of two floats is several times slower.
 */
final class Bisection {
  static final int DEEPEST = 48;

  private static final int BINS = 16;

  /** A box, and then its triangle or its count of triangles. */
  private static final int ITEM = 7;

  private final Runnable checkCancelled;
  private final int[] items;
  private final int[] bins = new int[3 * BINS * ITEM];
  private final int[] side = new int[ITEM];
  private final float[] costs = new float[BINS];
  private final float[] lowest = new float[3];
  private final float[] binsPerMetre = new float[3];

  /** For each node its box, and then its second child or the complement of its first triangle. */
  private int[] nodes;

  private int size;

  /** Takes x, y and z of each corner of each triangle, of which there is at least one. */
  Bisection(float[] positions, Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
    int triangles = positions.length / 9;
    items = new int[ITEM * triangles];
    nodes = new int[ITEM * (triangles / 3 + 1)];
    for (int triangle = 0; triangle < triangles; triangle++) {
      for (int axis = 0; axis < 3; axis++) {
        int a = key(positions[9 * triangle + axis]);
        int b = key(positions[9 * triangle + 3 + axis]);
        int c = key(positions[9 * triangle + 6 + axis]);
        float least = value(Math.min(a, Math.min(b, c)));
        float most = value(Math.max(a, Math.max(b, c)));
        float slack = 1e-6f * (Math.abs(least) + Math.abs(most)) + Float.MIN_NORMAL;
        items[ITEM * triangle + 2 * axis] = key(least - slack);
        items[ITEM * triangle + 2 * axis + 1] = key(most + slack);
      }
      items[ITEM * triangle + 6] = triangle;
    }
    divide(0, triangles, 0);
  }

  int size() {
    return size;
  }

  boolean isLeaf(int node) {
    return nodes[ITEM * node + 6] < 0;
  }

  int second(int node) {
    return nodes[ITEM * node + 6];
  }

  /** One of the six numbers of a node's box. */
  float plane(int node, int index) {
    return value(nodes[ITEM * node + index]);
  }

  float area(int node) {
    return area(nodes, ITEM * node);
  }

  /** The triangles of a leaf. */
  int[] triangles(int leaf) {
    int next = leaf + 1;
    while (next < size && !isLeaf(next)) {
      next++;
    }
    int start = ~second(leaf);
    int[] triangles = new int[(next < size ? ~second(next) : items.length / ITEM) - start];
    for (int index = 0; index < triangles.length; index++) {
      triangles[index] = items[ITEM * (start + index) + 6];
    }
    return triangles;
  }

  private void divide(int start, int end, int depth) {
    int at = ITEM * size++;
    if (at == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * at);
    }
    empty(nodes, at);
    if (end - start <= Kernel.WIDTH) {
      for (int item = start; item < end; item++) {
        grow(nodes, at, items, ITEM * item);
      }
      nodes[at + 6] = ~start;
      return;
    }
    // Halving by count from here on would just keep within the greatest depth.
    boolean deep = depth + Integer.SIZE - Integer.numberOfLeadingZeros(end - start) >= DEEPEST;
    int middle = deep ? start + end >>> 1 : partition(start, end);
    divide(start, middle, depth + 1);
    int second = size;
    divide(middle, end, depth + 1);
    grow(nodes, at, nodes, at + ITEM);
    grow(nodes, at, nodes, ITEM * second);
    nodes[at + 6] = second;
  }

  /** Reorders some items about their cheapest cut, and returns where the second part starts. */
  private int partition(int start, int end) {
    checkCancelled.run();
    for (int axis = 0; axis < 3; axis++) {
      span(start, end, axis);
    }
    fillBins(start, end);
    float cheapest = Float.POSITIVE_INFINITY;
    int bestAxis = -1;
    int bestBin = 0;
    for (int axis = 0; axis < 3; axis++) {
      int bin = cheapestCut(axis);
      if (costs[bin] < cheapest) {
        cheapest = costs[bin];
        bestAxis = axis;
        bestBin = bin;
      }
    }
    return bestAxis < 0 ? start + end >>> 1 : cut(start, end, bestAxis, bestBin);
  }

  private void span(int start, int end, int axis) {
    int least = Integer.MAX_VALUE;
    int most = Integer.MIN_VALUE;
    for (int item = start; item < end; item++) {
      int centre = key(centre(item, axis));
      least = Math.min(least, centre);
      most = Math.max(most, centre);
    }
    lowest[axis] = value(least);
    binsPerMetre[axis] = BINS / (value(most) - value(least) + 1e-30f);
  }

  private void fillBins(int start, int end) {
    for (int at = 0; at < bins.length; at += ITEM) {
      empty(bins, at);
    }
    for (int item = start; item < end; item++) {
      for (int axis = 0; axis < 3; axis++) {
        int at = ITEM * (BINS * axis + bin(item, axis));
        grow(bins, at, items, ITEM * item);
        bins[at + 6]++;
      }
    }
  }

  /** The bin before which a cut costs least. The cost is infinite if a side would be empty. */
  private int cheapestCut(int axis) {
    empty(side, 0);
    float cost = Float.POSITIVE_INFINITY;
    for (int bin = BINS - 1; bin >= 0; bin--) {
      cost = take(BINS * axis + bin, cost);
      costs[bin] = cost;
    }
    empty(side, 0);
    cost = Float.POSITIVE_INFINITY;
    int best = 0;
    for (int bin = 0; bin < BINS; bin++) {
      costs[bin] += cost;
      best = costs[bin] < costs[best] ? bin : best;
      cost = take(BINS * axis + bin, cost);
    }
    return best;
  }

  /** Adds a bin to one side of a cut, and returns what that side then costs. */
  private float take(int bin, float cost) {
    if (bins[ITEM * bin + 6] == 0) {
      return cost;
    }
    grow(side, 0, bins, ITEM * bin);
    side[6] += bins[ITEM * bin + 6];
    int leaves = (side[6] + Kernel.WIDTH - 1) / Kernel.WIDTH;
    return area(side, 0) * leaves;
  }

  private int cut(int start, int end, int axis, int bin) {
    int middle = start;
    for (int item = start; item < end; item++) {
      if (bin(item, axis) < bin) {
        for (int index = 0; index < ITEM; index++) {
          int moved = items[ITEM * item + index];
          items[ITEM * item + index] = items[ITEM * middle + index];
          items[ITEM * middle + index] = moved;
        }
        middle++;
      }
    }
    return middle;
  }

  private int bin(int item, int axis) {
    return Math.min(BINS - 1, (int) ((centre(item, axis) - lowest[axis]) * binsPerMetre[axis]));
  }

  /** Twice the middle of an item's box. */
  private float centre(int item, int axis) {
    return value(items[ITEM * item + 2 * axis]) + value(items[ITEM * item + 2 * axis + 1]);
  }

  private static void empty(int[] box, int at) {
    box[at] = Integer.MAX_VALUE;
    box[at + 1] = Integer.MIN_VALUE;
    box[at + 2] = Integer.MAX_VALUE;
    box[at + 3] = Integer.MIN_VALUE;
    box[at + 4] = Integer.MAX_VALUE;
    box[at + 5] = Integer.MIN_VALUE;
    box[at + 6] = 0;
  }

  private static void grow(int[] box, int at, int[] other, int from) {
    box[at] = Math.min(box[at], other[from]);
    box[at + 1] = Math.max(box[at + 1], other[from + 1]);
    box[at + 2] = Math.min(box[at + 2], other[from + 2]);
    box[at + 3] = Math.max(box[at + 3], other[from + 3]);
    box[at + 4] = Math.min(box[at + 4], other[from + 4]);
    box[at + 5] = Math.max(box[at + 5], other[from + 5]);
  }

  private static float area(int[] box, int at) {
    float x = value(box[at + 1]) - value(box[at]);
    float y = value(box[at + 3]) - value(box[at + 2]);
    float z = value(box[at + 5]) - value(box[at + 4]);
    return x * y + y * z + z * x;
  }

  private static int key(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits ^ bits >> 31 >>> 1;
  }

  private static float value(int key) {
    return Float.intBitsToFloat(key ^ key >> 31 >>> 1);
  }
}
