package gargoyle.geometry.raycast;

import java.util.Arrays;

/**
 * Gathers a {@link Bisection} into nodes of eight children, in the way that gives them the least
 * area in all (Ylitie et al. 2017), and lays them out for a {@link Kernel}.
 */
final class TreeBuilder {
  private static final int WIDTH = Kernel.WIDTH;

  private final float[] positions;
  private final Bisection binary;

  /** For each binary node, the least area of wide nodes below it if it may take 1 to 8 lanes. */
  private final float[] costs;

  /** The lanes that then go to its first child, or 0 if it is best left whole. */
  private final byte[] shares;

  private float[] nodes = new float[Kernel.NODE];
  private final float[] leaves;
  private int nodeCount;
  private int leafCount;

  /** Takes x, y and z of each corner of each triangle. */
  TreeBuilder(float[] positions, Runnable checkCancelled) {
    this.positions = positions.length > 0 ? positions : new float[9];
    binary = new Bisection(this.positions, checkCancelled);
    costs = new float[WIDTH * binary.size()];
    shares = new byte[costs.length];
    for (int node = binary.size() - 1; node >= 0; node--) {
      if (!binary.isLeaf(node)) {
        weigh(node);
      }
    }
    checkCancelled.run();
    leaves = new float[Kernel.LEAF * ((binary.size() + 1) / 2)];
    node(0);
  }

  float[] nodes() {
    return Arrays.copyOf(nodes, nodeCount * Kernel.NODE);
  }

  float[] leaves() {
    return leaves;
  }

  private void weigh(int node) {
    int at = WIDTH * node - 1;
    int first = at + WIDTH;
    int second = WIDTH * binary.second(node) - 1;
    for (int lanes = 2; lanes <= WIDTH; lanes++) {
      for (int share = 1; share < lanes; share++) {
        float cost = costs[first + share] + costs[second + lanes - share];
        if (share == 1 || cost < costs[at + lanes]) {
          costs[at + lanes] = cost;
          shares[at + lanes] = (byte) share;
        }
      }
    }
    costs[at + 1] = binary.area(node) + costs[at + WIDTH];
    for (int lanes = 2; lanes < WIDTH; lanes++) {
      if (costs[at + 1] < costs[at + lanes]) {
        costs[at + lanes] = costs[at + 1];
        shares[at + lanes] = 0;
      }
    }
  }

  /** Lists the binary nodes that stand for one in so many lanes, and returns the list's length. */
  private int open(int node, int lanes, int[] members, int count) {
    int share = shares[WIDTH * node + lanes - 1];
    if (share == 0) {
      members[count] = node;
      return count + 1;
    }
    return open(binary.second(node), lanes - share, members, open(node + 1, share, members, count));
  }

  private int node(int top) {
    int at = Kernel.NODE * nodeCount++;
    if (at == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * at);
    }
    int[] members = new int[WIDTH];
    int count = open(top, WIDTH, members, 0);
    for (int lane = 0; lane < WIDTH; lane++) {
      for (int plane = 0; plane < 6; plane++) {
        float beyond = plane % 2 == 0 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
        nodes[at + plane * WIDTH + lane] =
            lane < count ? binary.plane(members[lane], plane) : beyond;
      }
      if (lane < count) {
        int member = members[lane];
        int child = binary.isLeaf(member) ? leaf(member) | Kernel.IS_LEAF : node(member);
        nodes[at + Kernel.CHILDREN + lane] = Float.intBitsToFloat(child);
      }
    }
    return at;
  }

  /** A spare lane holds a corner of another, with no area. */
  private int leaf(int member) {
    int leaf = Kernel.LEAF * leafCount++;
    int[] triangles = binary.triangles(member);
    for (int lane = 0; lane < WIDTH; lane++) {
      int triangle = triangles[lane % triangles.length];
      int from = 9 * triangle;
      for (int axis = 0; axis < 3; axis++) {
        int at = leaf + axis * WIDTH + lane;
        leaves[at] = positions[from + axis];
        if (lane < triangles.length) {
          leaves[at + 3 * WIDTH] = positions[from + 3 + axis] - leaves[at];
          leaves[at + 6 * WIDTH] = positions[from + 6 + axis] - leaves[at];
        }
      }
      leaves[leaf + Kernel.TRIANGLES + lane] = Float.intBitsToFloat(triangle);
    }
    return leaf;
  }
}
