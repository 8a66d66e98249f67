package gargoyle.geometry.surface;

import gargoyle.geometry.Hashes;

/** Numbers distinct triples of integers in the order in which they first appear. */
final class TripleIndex {

  private final long[] keys;
  private final int[] slots;
  private int size;

  TripleIndex(int capacity) {
    keys = new long[3 * capacity];
    slots = new int[Integer.highestOneBit(capacity + 1) * 4];
  }

  int size() {
    return size;
  }

  /** The triple's number, which is the former size if it is new. */
  int add(long a, long b, long c) {
    int slot = (int) Hashes.mix(0, a, b, c) & slots.length - 1;
    for (; slots[slot] != 0; slot = slot + 1 & slots.length - 1) {
      int at = 3 * (slots[slot] - 1);
      if (keys[at] == a && keys[at + 1] == b && keys[at + 2] == c) {
        return slots[slot] - 1;
      }
    }
    keys[3 * size] = a;
    keys[3 * size + 1] = b;
    keys[3 * size + 2] = c;
    slots[slot] = ++size;
    return size - 1;
  }
}
