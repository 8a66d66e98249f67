package gargoyle.geometry.raycast;

/**
 * A {@link BoxTree} with eight children to a node, in single precision about its middle, for the
 * ray caster's kernel. Each box is widened by more than the rounding.
 */
final class WideBoxTree {
  /** The widening, as a share of the radius of the whole. */
  private static final double MARGIN = 2e-6;

  private final Kernel kernel = Kernels.FASTEST;
  private final double[] middle = new double[3];
  private final double radius;
  private final float[] nodes;

  /** Gathers the nodes of a binary tree, in the layout of {@link BoxTree}. */
  WideBoxTree(double[] bounds, int[] links) {
    double squared = 0;
    for (int axis = 0; axis < 3; axis++) {
      middle[axis] = (bounds[axis] + bounds[axis + 3]) / 2;
      squared += Math.pow(bounds[axis + 3] - middle[axis], 2);
    }
    radius = Math.sqrt(squared);
    int[] sizes = new int[links.length];
    for (int node = links.length - 1; node >= 0; node--) {
      sizes[node] = links[node] < 0 ? 1 : sizes[node + 1] + sizes[links[node]];
    }
    int[][] members = new int[sizes[0]][];
    members[0] = open(0, links, sizes);
    int count = 1;
    for (int node = 0; node < count; node++) {
      for (int member : members[node]) {
        if (links[member] >= 0) {
          members[count++] = open(member, links, sizes);
        }
      }
    }
    nodes = new float[Kernel.NODE * count];

    int next = 1;
    for (int node = 0; node < count; node++) {
      for (int lane = 0; lane < Kernel.WIDTH; lane++) {
        int member = lane < members[node].length ? members[node][lane] : -1;
        lay(Kernel.NODE * node + lane, bounds, member);
        if (member >= 0) {
          int child =
              links[member] < 0 ? ~links[member] << 1 | Kernel.IS_LEAF : Kernel.NODE * next++;
          nodes[Kernel.NODE * node + Kernel.CHILDREN + lane] = Float.intBitsToFloat(child);
        }
      }
    }
  }

  /** Splits whichever descendant has the most boxes, until there are eight or all are leaves. */
  private static int[] open(int node, int[] links, int[] sizes) {
    int[] members = new int[Math.min(Kernel.WIDTH, sizes[node])];
    members[0] = node;
    for (int count = 1; count < members.length; count++) {
      int largest = 0;
      for (int lane = 1; lane < count; lane++) {
        largest = sizes[members[lane]] > sizes[members[largest]] ? lane : largest;
      }
      members[count] = links[members[largest]];
      members[largest]++;
    }
    return members;
  }

  private void lay(int at, double[] bounds, int member) {
    for (int axis = 0; axis < 3; axis++) {
      int least = at + 2 * Kernel.WIDTH * axis;
      nodes[least] =
          member < 0
              ? Float.POSITIVE_INFINITY
              : (float) (bounds[6 * member + axis] - middle[axis] - MARGIN * radius);
      nodes[least + Kernel.WIDTH] =
          member < 0
              ? Float.NEGATIVE_INFINITY
              : (float) (bounds[6 * member + axis + 3] - middle[axis] + MARGIN * radius);
    }
  }

  double along(Ray ray, double reach, BoxTree.Visitor visitor) {
    double x = ray.x() - middle[0];
    double y = ray.y() - middle[1];
    double z = ray.z() - middle[2];
    // A ray from afar is first brought near, so that single precision is enough.
    double toNear = -(x * ray.dx() + y * ray.dy() + z * ray.dz()) - 2 * radius;
    double skipped = toNear > 0 ? toNear : 0;
    Traversal state = ray.traversal;
    state.x = (float) (x + skipped * ray.dx());
    state.y = (float) (y + skipped * ray.dy());
    state.z = (float) (z + skipped * ray.dz());
    state.aim(ray.dx(), ray.dy(), ray.dz());
    if (!(reach > skipped)
        || !Float.isFinite(state.x + state.y + state.z + state.dx + state.dy + state.dz)) {
      return reach;
    }
    state.reach = (float) (reach - skipped < 8 * radius ? reach - skipped : 8 * radius);
    double left = reach;
    int top = state.push(kernel.boxes(nodes, 0, state), nodes, 0, 0);
    while (top > 0) {
      int next = state.stack[--top];
      double entry = skipped + Float.intBitsToFloat(state.stackEntry[top]);
      if (entry >= left) {
        continue;
      }
      if ((next & Kernel.IS_LEAF) == 0) {
        top = state.push(kernel.boxes(nodes, next, state), nodes, next, top);
      } else {
        left = visitor.visit(next >> 1, entry, left);
      }
    }
    return left;
  }
}
