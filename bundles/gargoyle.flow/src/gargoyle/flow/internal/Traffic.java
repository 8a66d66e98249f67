package gargoyle.flow.internal;

import gargoyle.geometry.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;

/** How many drops left each texel by each way. Counts are whole, so their order does not matter. */
final class Traffic {

  private static final int WAYS = Surface.DIRECTIONS + 1;

  private final AtomicIntegerArray counts;
  private final List<long[]> jumps = new ArrayList<>();

  Traffic(int texels) {
    counts = new AtomicIntegerArray(WAYS * texels);
  }

  void step(int texel, int direction) {
    counts.getAndIncrement(WAYS * texel + direction);
  }

  /** A drop left the weathered surface for good. */
  void drain(int texel) {
    step(texel, Surface.DIRECTIONS);
  }

  /** A move between texels that no link joins, such as a fall. */
  static long jump(int from, int to) {
    return (long) from << 32 | to;
  }

  synchronized void add(long[] moreJumps) {
    jumps.add(moreJumps);
  }

  int steps(int texel, int direction) {
    return counts.getPlain(WAYS * texel + direction);
  }

  int drained(int texel) {
    return steps(texel, Surface.DIRECTIONS);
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
    for (int way = 0; way < counts.length(); way++) {
      if (counts.getPlain(way) > 0) {
        visited.set(way / WAYS);
      }
    }
    jumps.stream().flatMapToLong(Arrays::stream).forEach(jump -> visited.set((int) (jump >> 32)));
    return visited;
  }
}
