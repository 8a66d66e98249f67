package gargoyle.flow.internal;

import gargoyle.geometry.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * How much of each drop left each texel by each way. Amounts are whole parts of a drop, so the
 * order in which threads add them does not matter.
 */
final class Traffic {

  /** The parts of one drop. */
  static final int WHOLE = 256;

  /** The way that follows the four links: through the air, straight down. */
  static final int FALL = Surface.DIRECTIONS;

  /** The last way: off the weathered surface for good. */
  static final int DRAIN = FALL + 1;

  private static final int WAYS = DRAIN + 1;

  private final AtomicIntegerArray parts;
  private final List<long[]> jumps = new ArrayList<>();

  Traffic(int texels) {
    parts = new AtomicIntegerArray(WAYS * texels);
  }

  void add(int texel, int way, int amount) {
    if (amount > 0) {
      parts.getAndAdd(WAYS * texel + way, amount);
    }
  }

  /**
   * A whole drop's move between texels that no link joins, as from a coarse chart to a fine one.
   */
  static long jump(int from, int to) {
    return (long) from << 32 | to;
  }

  synchronized void add(long[] moreJumps) {
    jumps.add(moreJumps);
  }

  float get(int texel, int way) {
    return Integer.toUnsignedLong(parts.getPlain(WAYS * texel + way));
  }

  /** Every jump, sorted by where it starts and then by where it ends. */
  synchronized long[] jumps() {
    long[] all = jumps.stream().flatMapToLong(Arrays::stream).toArray();
    Arrays.sort(all);
    return all;
  }

  /** The texels that some drop has left. */
  synchronized BitSet visited() {
    BitSet visited = new BitSet();
    for (int texel = 0; texel < parts.length() / WAYS; texel++) {
      int any = 0;
      for (int way = 0; way < WAYS; way++) {
        any |= parts.getPlain(WAYS * texel + way);
      }
      visited.set(texel, any != 0);
    }
    jumps.stream().flatMapToLong(Arrays::stream).forEach(jump -> visited.set((int) (jump >> 32)));
    return visited;
  }
}
