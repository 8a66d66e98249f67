package gargoyle.flow.internal;

import java.util.Arrays;

/** The edges of a run of texels, as they are found. */
final class Edges {

  private int[] targets = new int[1 << 16];
  private float[] amounts = new float[targets.length];
  private int size;
  private int first;

  int size() {
    return size;
  }

  /** Begins the edges of the next texel. */
  void begin() {
    first = size;
  }

  /** Ends them, with at least one that {@link Untangler} may use, and returns their sum. */
  double end() {
    if (size == first) {
      append(Routes.AWAY);
    }
    double sum = 0;
    for (int edge = first; edge < size; edge++) {
      sum += amounts[edge];
    }
    return sum;
  }

  void add(int target, double amount) {
    if (amount > 0) {
      int edge = first;
      while (edge < size && targets[edge] != target) {
        edge++;
      }
      if (edge == size) {
        append(target);
      }
      amounts[edge] += (float) amount;
    }
  }

  /** Adds an edge without looking for an earlier one to the same target. */
  void append(int target, double amount) {
    if (amount > 0) {
      append(target);
      amounts[size - 1] = (float) amount;
    }
  }

  void copyInto(Routes routes, int at) {
    System.arraycopy(targets, 0, routes.targets(), at, size);
    System.arraycopy(amounts, 0, routes.amounts(), at, size);
  }

  private void append(int target) {
    if (size == targets.length) {
      targets = Arrays.copyOf(targets, size + size / 2);
      amounts = Arrays.copyOf(amounts, targets.length);
    }
    targets[size++] = target;
  }
}
