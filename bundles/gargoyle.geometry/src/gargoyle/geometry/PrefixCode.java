package gargoyle.geometry;

import java.util.Arrays;

/** Huffman's code for some counts, in the canonical form of RFC 1951. */
final class PrefixCode {

  private PrefixCode() {}

  /**
   * The bits of each symbol's word, or 0 for one that never occurs. At least two must occur.
   *
   * @param longest a code that would pass it is made again from flatter counts
   */
  static int[] lengths(int[] counts, int longest) {
    long[] order = new long[counts.length];
    int leaves = 0;
    for (int symbol = 0; symbol < counts.length; symbol++) {
      if (counts[symbol] > 0) {
        order[leaves++] = (long) counts[symbol] << 32 | symbol;
      }
    }
    Arrays.sort(order, 0, leaves);
    int[] depths = depths(order, leaves, 0);
    // The rarest symbol is among the deepest.
    for (int halvings = 1; depths[0] > longest; halvings++) {
      depths = depths(order, leaves, halvings);
    }
    int[] lengths = new int[counts.length];
    for (int leaf = 0; leaf < leaves; leaf++) {
      lengths[(int) order[leaf]] = depths[leaf];
    }
    return lengths;
  }

  /** Joined nodes arise in order of weight, so the lightest is at the head of one of two queues. */
  private static int[] depths(long[] order, int leaves, int halvings) {
    int nodes = 2 * leaves - 1;
    long[] weights = new long[nodes];
    int[] parents = new int[nodes];
    for (int leaf = 0; leaf < leaves; leaf++) {
      weights[leaf] = Math.max(1, order[leaf] >> 32 >> halvings);
    }
    int leaf = 0;
    int joined = leaves;
    for (int node = leaves; node < nodes; node++) {
      for (int child = 0; child < 2; child++) {
        boolean leafFirst = leaf < leaves && (joined == node || weights[leaf] <= weights[joined]);
        int lightest = leafFirst ? leaf++ : joined++;
        weights[node] += weights[lightest];
        parents[lightest] = node;
      }
    }
    int[] depths = new int[nodes];
    for (int node = nodes - 2; node >= 0; node--) {
      depths[node] = depths[parents[node]] + 1;
    }
    return depths;
  }

  /** The word of each symbol, with its first bit lowest. */
  static int[] words(int[] lengths) {
    int[] next = new int[17];
    for (int length : lengths) {
      next[length + 1] += length > 0 ? 1 : 0;
    }
    for (int length = 1; length < next.length; length++) {
      next[length] = next[length - 1] + next[length] << 1;
    }
    int[] words = new int[lengths.length];
    for (int symbol = 0; symbol < lengths.length; symbol++) {
      if (lengths[symbol] > 0) {
        words[symbol] = Integer.reverse(next[lengths[symbol]]++) >>> 32 - lengths[symbol];
      }
    }
    return words;
  }
}
