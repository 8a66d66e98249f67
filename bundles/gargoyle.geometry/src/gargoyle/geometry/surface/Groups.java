package gargoyle.geometry.surface;

import java.util.Arrays;

/** Indices sorted by the group that each belongs to, in their own order within a group. */
final class Groups {

  private final int[] starts;
  private final int[] members;

  /** Sorts the indices of {@code groupOf}, leaving out those whose group is negative. */
  Groups(int[] groupOf, int groups) {
    starts = new int[groups + 1];
    for (int group : groupOf) {
      if (group >= 0) {
        starts[group + 1]++;
      }
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    members = new int[starts[groups]];
    int[] next = starts.clone();
    for (int index = 0; index < groupOf.length; index++) {
      if (groupOf[index] >= 0) {
        members[next[groupOf[index]]++] = index;
      }
    }
  }

  int count() {
    return starts.length - 1;
  }

  int size(int group) {
    return starts[group + 1] - starts[group];
  }

  int member(int group, int index) {
    return members[starts[group] + index];
  }

  int[] members(int group) {
    return Arrays.copyOfRange(members, starts[group], starts[group + 1]);
  }
}
