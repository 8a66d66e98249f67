package gargoyle.flow.internal;

import java.util.Arrays;

/** Texels in the order of their keys, least first. */
final class Heap {

  private long[] keys = new long[1024];
  private int[] texels = new int[keys.length];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  long leastKey() {
    return keys[0];
  }

  void add(long key, int texel) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      texels = Arrays.copyOf(texels, 2 * size);
    }
    int at = size++;
    while (at > 0 && keys[(at - 1) / 2] > key) {
      at = move((at - 1) / 2, at);
    }
    keys[at] = key;
    texels[at] = texel;
  }

  /** Takes out the texel with the least key. */
  int remove() {
    int least = texels[0];
    size--;
    int at = 0;
    while (2 * at + 1 < size) {
      int child = 2 * at + 1;
      child += child + 1 < size && keys[child + 1] < keys[child] ? 1 : 0;
      if (keys[child] >= keys[size]) {
        break;
      }
      at = move(child, at);
    }
    move(size, at);
    return least;
  }

  private int move(int from, int to) {
    keys[to] = keys[from];
    texels[to] = texels[from];
    return from;
  }
}
