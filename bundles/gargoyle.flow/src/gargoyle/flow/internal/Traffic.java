package gargoyle.flow.internal;

import gargoyle.geometry.surface.Surface;

/**
 * How much of each drop left each texel by each way. Amounts are whole parts of a drop, so the
 * order in which threads add them does not matter.
 */
final class Traffic {

  /** The parts of one drop. */
  static final int WHOLE = 512;

  /** The way that follows the four directions: through the air, straight down. */
  static final int FALL = Surface.DIRECTIONS;

  private static final int WAYS = FALL + 1;

  private final int[] parts;

  Traffic(int texels) {
    parts = new int[WAYS * texels];
  }

  /** One thread's amounts, which count once they are handed in. Atomic sums would be far slower. */
  final class Tally {
    private final int[] entries = new int[2048];
    private int size;

    void add(int texel, int way, int amount) {
      entries[size] = WAYS * texel + way;
      entries[size + 1] = Math.max(0, amount);
      size += 2;
      if (size == entries.length) {
        handIn();
      }
    }

    void handIn() {
      synchronized (parts) {
        for (int at = 0; at < size; at += 2) {
          parts[entries[at]] += entries[at + 1];
        }
      }
      size = 0;
    }
  }

  float get(int texel, int way) {
    return Integer.toUnsignedLong(parts[WAYS * texel + way]);
  }

  void clear(int texel) {
    for (int way = 0; way < WAYS; way++) {
      parts[WAYS * texel + way] = 0;
    }
  }

  boolean isVisited(int texel) {
    int any = 0;
    for (int way = 0; way < WAYS; way++) {
      any |= parts[WAYS * texel + way];
    }
    return any != 0;
  }
}
