package gargoyle.geometry.raycast;

import java.util.Arrays;

/**
 * Builds a tree with eight children a node and eight triangles a leaf, by the surface area
 * heuristic over bins (Wald 2007).
 */
final class TreeBuilder {

  static final int DEEPEST = 48;

  /** Below this depth nodes are halved by count, which bounds the depth for any input. */
  private static final int DEEPEST_BY_AREA = 32;

  private static final int BINS = 16;
  private static final int WIDTH = Kernel.WIDTH;

  /** A run of {@link #order}, with its box as least and greatest x, y and z in turn. */
  private record Run(int start, int end, float[] box) {
    int size() {
      return end - start;
    }
  }

  private final float[] positions;

  private final Runnable checkCancelled;
  private final float[] boxes;
  private final int[] order;
  private float[] nodes = new float[Kernel.NODE];
  private int[] children = new int[WIDTH];
  private float[] leaves = new float[Kernel.LEAF];
  private int[] triangles = new int[WIDTH];
  private int nodeCount;
  private int leafCount;

  /** Takes x, y and z of each corner of each triangle. */
  TreeBuilder(float[] positions, Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
    this.positions = positions;

    order = new int[positions.length / 9];
    boxes = new float[6 * order.length];
    for (int triangle = 0; triangle < order.length; triangle++) {
      order[triangle] = triangle;
      for (int axis = 0; axis < 3; axis++) {
        float a = positions[9 * triangle + axis];
        float b = positions[9 * triangle + 3 + axis];
        float c = positions[9 * triangle + 6 + axis];
        float least = Math.min(a, Math.min(b, c));
        float most = Math.max(a, Math.max(b, c));
        float slack = 1e-6f * (Math.abs(least) + Math.abs(most)) + Float.MIN_NORMAL;
        boxes[6 * triangle + 2 * axis] = least - slack;
        boxes[6 * triangle + 2 * axis + 1] = most + slack;
      }
    }
    node(run(0, order.length), 0);
  }

  float[] nodes() {
    return Arrays.copyOf(nodes, nodeCount * Kernel.NODE);
  }

  /** For each lane of each node: a node, or the complement of a leaf. */
  int[] children() {
    return Arrays.copyOf(children, nodeCount * WIDTH);
  }

  float[] leaves() {
    return Arrays.copyOf(leaves, leafCount * Kernel.LEAF);
  }

  /** The triangle in each lane of each leaf. */
  int[] triangles() {
    return Arrays.copyOf(triangles, leafCount * WIDTH);
  }

  private int node(Run whole, int depth) {
    int node = nodeCount++;
    if (nodeCount * WIDTH > children.length) {
      children = Arrays.copyOf(children, 2 * children.length);
      nodes = Arrays.copyOf(nodes, 2 * nodes.length);
    }
    Run[] runs = new Run[WIDTH];
    runs[0] = whole;
    int count = 1;
    for (int next = largest(runs, count, depth); next >= 0; next = largest(runs, count, depth)) {
      Run run = runs[next];
      int middle = depth < DEEPEST_BY_AREA ? partition(run) : run.start() + run.size() / 2;
      runs[next] = run(run.start(), middle);
      runs[count++] = run(middle, run.end());
    }
    for (int lane = 0; lane < WIDTH; lane++) {
      float[] box = lane < count ? runs[lane].box() : emptyBoxes(1);
      for (int side = 0; side < 6; side++) {
        nodes[node * Kernel.NODE + side * WIDTH + lane] = box[side];
      }
      if (lane < count && runs[lane].size() > 0) {
        int child = runs[lane].size() > WIDTH ? node(runs[lane], depth + 1) : ~leaf(runs[lane]);
        children[node * WIDTH + lane] = child;
      }
    }
    return node;
  }

  private static int largest(Run[] runs, int count, int depth) {
    int best = -1;
    float most = -1;
    for (int i = 0; i < count && count < WIDTH; i++) {
      float measure = depth < DEEPEST_BY_AREA ? area(runs[i].box(), 0) : runs[i].size();
      if (runs[i].size() > WIDTH && measure > most) {
        best = i;
        most = measure;
      }
    }
    return best;
  }

  private int leaf(Run run) {
    int leaf = leafCount++;
    if (leafCount * WIDTH > triangles.length) {
      triangles = Arrays.copyOf(triangles, 2 * triangles.length);
      leaves = Arrays.copyOf(leaves, 2 * leaves.length);
    }
    for (int lane = 0; lane < WIDTH; lane++) {
      int triangle = order[Math.min(run.start() + lane, run.end() - 1)];
      triangles[leaf * WIDTH + lane] = triangle;
      for (int axis = 0; axis < 3; axis++) {
        int at = leaf * Kernel.LEAF + axis * WIDTH + lane;
        float first = positions[9 * triangle + axis];
        leaves[at] = first;
        if (lane < run.size()) {
          leaves[at + 3 * WIDTH] = positions[9 * triangle + 3 + axis] - first;
          leaves[at + 6 * WIDTH] = positions[9 * triangle + 6 + axis] - first;
        }
      }
    }
    return leaf;
  }

  /** Reorders a run about its cheapest cut, and returns where the second part starts. */
  private int partition(Run run) {
    checkCancelled.run();
    float[] centres = emptyBoxes(1);
    for (int i = run.start(); i < run.end(); i++) {
      for (int axis = 0; axis < 3; axis++) {
        centres[2 * axis] = Math.min(centres[2 * axis], centre(order[i], axis));
        centres[2 * axis + 1] = Math.max(centres[2 * axis + 1], centre(order[i], axis));
      }
    }
    float cheapest = Float.POSITIVE_INFINITY;
    int bestAxis = -1;
    int bestBin = 0;
    for (int axis = 0; axis < 3; axis++) {
      float[] costs = costs(run, axis, centres);
      for (int bin = 1; bin < BINS; bin++) {
        if (costs[bin] < cheapest) {
          cheapest = costs[bin];
          bestAxis = axis;
          bestBin = bin;
        }
      }
    }
    if (bestAxis < 0) {
      return run.start() + run.size() / 2;
    }
    int middle = run.start();
    for (int i = run.start(); i < run.end(); i++) {
      int triangle = order[i];
      if (bin(triangle, bestAxis, centres) < bestBin) {
        order[i] = order[middle];
        order[middle++] = triangle;
      }
    }
    return middle;
  }

  /** The cost of a cut before each bin, which is infinite where it leaves one side empty. */
  private float[] costs(Run run, int axis, float[] centres) {
    float[] bins = emptyBoxes(BINS);
    int[] counts = new int[BINS];
    for (int i = run.start(); i < run.end(); i++) {
      int bin = bin(order[i], axis, centres);
      counts[bin]++;
      grow(bins, 6 * bin, boxes, 6 * order[i]);
    }
    float[] costs = new float[BINS];
    float[] sides = emptyBoxes(2);
    int below = 0;
    int above = 0;
    for (int bin = 1; bin < BINS; bin++) {
      below += counts[bin - 1];
      above += counts[BINS - bin];
      grow(sides, 0, bins, 6 * (bin - 1));
      grow(sides, 6, bins, 6 * (BINS - bin));
      costs[bin] += cost(sides, 0, below);
      costs[BINS - bin] += cost(sides, 6, above);
    }
    return costs;
  }

  private static float cost(float[] box, int at, int count) {
    int leavesNeeded = (count + WIDTH - 1) / WIDTH;
    return count == 0 ? Float.POSITIVE_INFINITY : area(box, at) * leavesNeeded;
  }

  private int bin(int triangle, int axis, float[] centres) {
    float least = centres[2 * axis];
    float share = (centre(triangle, axis) - least) / (centres[2 * axis + 1] - least);
    return Math.min(BINS - 1, (int) (BINS * share));
  }

  private float centre(int triangle, int axis) {
    return boxes[6 * triangle + 2 * axis] + boxes[6 * triangle + 2 * axis + 1];
  }

  private Run run(int start, int end) {
    float[] box = emptyBoxes(1);
    for (int i = start; i < end; i++) {
      grow(box, 0, boxes, 6 * order[i]);
    }
    return new Run(start, end, box);
  }

  private static float[] emptyBoxes(int count) {
    float[] empty = new float[6 * count];
    for (int i = 0; i < empty.length; i++) {
      empty[i] = i % 2 == 0 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
    }
    return empty;
  }

  private static void grow(float[] box, int at, float[] other, int from) {
    for (int i = 0; i < 6; i += 2) {
      box[at + i] = Math.min(box[at + i], other[from + i]);
      box[at + i + 1] = Math.max(box[at + i + 1], other[from + i + 1]);
    }
  }

  private static float area(float[] box, int at) {
    float x = box[at + 1] - box[at];
    float y = box[at + 3] - box[at + 2];
    float z = box[at + 5] - box[at + 4];
    return x * y + y * z + z * x;
  }
}
