package gargoyle.flow.internal;

import gargoyle.geometry.surface.Surface;
import java.util.concurrent.atomic.AtomicIntegerArray;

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

  private final AtomicIntegerArray parts;

  Traffic(int texels) {
    parts = new AtomicIntegerArray(WAYS * texels);
  }

  void add(int texel, int way, int amount) {
    if (amount > 0) {
      parts.getAndAdd(WAYS * texel + way, amount);
    }
  }

  float get(int texel, int way) {
    return Integer.toUnsignedLong(parts.getPlain(WAYS * texel + way));
  }

  void clear(int texel) {
    for (int way = 0; way < WAYS; way++) {
      parts.set(WAYS * texel + way, 0);
    }
  }

  boolean isVisited(int texel) {
    int any = 0;
    for (int way = 0; way < WAYS; way++) {
      any |= parts.getPlain(WAYS * texel + way);
    }
    return any != 0;
  }
}
