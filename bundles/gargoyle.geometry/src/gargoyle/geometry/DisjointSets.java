package gargoyle.geometry;

/** Union-find over indices. A set is known by its least member. */
public final class DisjointSets {

  private final int[] parent;

  /** Each index below the count starts in a set of its own. */
  public DisjointSets(int count) {
    parent = new int[count];
    for (int i = 0; i < count; i++) {
      parent[i] = i;
    }
  }

  /** The least member of the set that holds an index. */
  public int find(int member) {
    int at = member;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  /** Makes one set of those that hold two indices. */
  public void join(int first, int second) {
    int a = find(first);
    int b = find(second);
    parent[Math.max(a, b)] = Math.min(a, b);
  }
}
