package gargoyle.climate.hourly;

import gargoyle.geometry.Workers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Places texels among the nodes of a lattice over their {@link Traits}. Each cell is cut into
 * simplices (Kuhn's triangulation), so a value between nodes is continuous and costs a few sums.
 */
final class Lattice {

  /** The cells along each trait. */
  private static final int[] STEPS = {11, 10, 7, 6, 10, 4, 2, 2, 3};

  /** How far a step in each trait moves a node's number. The last is the number of nodes. */
  private static final int[] STRIDES =
      IntStream.rangeClosed(0, Traits.COUNT)
          .map(trait -> Arrays.stream(STEPS, 0, trait).reduce(1, (all, steps) -> all * (steps + 1)))
          .toArray();

  private static final int WHOLE = 255;
  private static final int GRAIN = 1 << 14;

  /** For each texel, the lowest corner of its cell. */
  private final int[] corners;

  /**
   * Its fractions of the cell, a byte each from the greatest down, and their traits in 4 bits. In
   * the rare texel that has nine, the least is shifted out.
   */
  private final long[] fractions;

  private final int[] orders;

  Lattice(int[] texels, Traits traits, Workers workers) {
    corners = new int[texels.length];
    fractions = new long[texels.length];
    orders = new int[texels.length];
    workers.ranges(
        texels.length,
        GRAIN,
        (start, end) -> {
          float[] at = new float[Traits.COUNT];
          int[] sorted = new int[Traits.COUNT];
          for (int index = start; index < end; index++) {
            place(index, traits.of(texels[index], at), sorted);
          }
        });
  }

  private void place(int index, float[] traits, int[] sorted) {
    int count = 0;
    for (int trait = 0; trait < Traits.COUNT; trait++) {
      int fine = (int) (WHOLE * STEPS[trait] * traits[trait] / Traits.span(trait) + 0.5f);
      corners[index] += fine / WHOLE * STRIDES[trait];
      if (fine % WHOLE > 0) {
        int entry = fine % WHOLE << 4 | trait;
        int slot = count++;
        for (; slot > 0 && sorted[slot - 1] > entry; slot--) {
          sorted[slot] = sorted[slot - 1];
        }
        sorted[slot] = entry;
      }
    }
    for (int slot = 0; slot < count; slot++) {
      fractions[index] = fractions[index] << 8 | sorted[slot] >> 4;
      orders[index] = orders[index] << 4 | sorted[slot] & 15;
    }
  }

  /** How many nodes there can be. The last trait is 0 on a surface whose absorption is as new. */
  static int nodes(boolean asNew) {
    return STRIDES[asNew ? Traits.COUNT - 1 : Traits.COUNT];
  }

  static int steps(int trait) {
    return STEPS[trait];
  }

  /** A node's whole number of steps in a trait. */
  static int step(int node, int trait) {
    return node % STRIDES[trait + 1] / STRIDES[trait];
  }

  /** The nodes that the texels lie among, in ascending order. */
  int[] used() {
    BitSet used = new BitSet();
    for (int index = 0; index < corners.length; index++) {
      int node = corners[index];
      used.set(node);
      int order = orders[index];
      for (long left = fractions[index]; left != 0; left >>>= 8, order >>>= 4) {
        node += STRIDES[order & 15];
        used.set(node);
      }
    }
    return used.stream().toArray();
  }

  /** The value of one of the texels, by its index among them, from a value for each node. */
  double blend(int index, float[] values) {
    int node = corners[index];
    int order = orders[index];
    double last = values[node];
    double sum = last;
    for (long left = fractions[index]; left != 0; left >>>= 8, order >>>= 4) {
      node += STRIDES[order & 15];
      sum += (left & WHOLE) * (1.0 / WHOLE) * (values[node] - last);
      last = values[node];
    }
    return sum;
  }
}
