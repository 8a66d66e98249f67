package gargoyle.geometry;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Divides a mesh into {@link Solid}s, each part when it is first asked for. Triangles of one part
 * belong together if they share a vertex, or are the only two at an edge. So a box that a file has
 * split into faces is one piece, and two boxes that touch along an edge are two.
 */
final class Solids {

  /** Corners this close, in metres, are at one place. */
  private static final double WELD = 1e-6;

  private static final int UNSEEN = -1;

  private final Mesh mesh;

  /** The triangles in order of part, and where each part starts among them. */
  private final int[] order;

  private final int[] starts;

  /** Null until its part is divided. A solid is immutable, so it may be read without a lock. */
  private final Solid[] solids;

  Solids(Mesh mesh) {
    this.mesh = mesh;
    solids = new Solid[mesh.triangles()];
    int[] parts = IntStream.range(0, solids.length).map(mesh::part).toArray();
    starts = new int[mesh.parts().size() + 1];
    order = sorted(parts, starts);
  }

  Solid of(int triangle) {
    Solid solid = solids[triangle];
    return solid != null ? solid : divide(triangle);
  }

  private synchronized Solid divide(int triangle) {
    if (solids[triangle] == null) {
      int part = mesh.part(triangle);
      int[] members = Arrays.copyOfRange(order, starts[part], starts[part + 1]);
      int[] firsts = new int[members.length + 1];
      int[] grouped = sorted(connect(members), firsts);
      for (int group = 0; group < members.length; group++) {
        if (firsts[group] < firsts[group + 1]) {
          int[] piece =
              Arrays.stream(grouped, firsts[group], firsts[group + 1])
                  .map(member -> members[member])
                  .toArray();
          Solid solid = new SolidFit(mesh, piece).solid();
          Arrays.stream(piece).forEach(each -> solids[each] = solid);
        }
      }
    }
    return solids[triangle];
  }

  /** For each of some triangles, the index among them of the first of its piece. */
  private int[] connect(int[] members) {
    DisjointSets pieces = new DisjointSets(members.length);
    Map<Integer, Integer> users = new HashMap<>();
    for (int member = 0; member < members.length; member++) {
      for (int corner = 0; corner < 3; corner++) {
        Integer first = users.putIfAbsent(mesh.vertex(members[member], corner), member);
        pieces.join(member, first == null ? member : first);
      }
    }
    if (IntStream.range(0, members.length).anyMatch(member -> pieces.find(member) != 0)) {
      joinAtEdges(members, pieces);
    }
    return IntStream.range(0, members.length).map(pieces::find).toArray();
  }

  private void joinAtEdges(int[] members, DisjointSets pieces) {
    long[] edges = new long[3 * members.length];
    Arrays.setAll(
        edges, at -> place(members[at / 3], at % 3) + place(members[at / 3], (at + 1) % 3));
    long[] ranked = edges.clone();
    Arrays.sort(ranked);
    int[] other = new int[edges.length];
    Arrays.fill(other, UNSEEN);
    for (int at = 0; at < edges.length; at++) {
      int rank = Arrays.binarySearch(ranked, edges[at]);
      int first = rank > 0 && ranked[rank - 1] == edges[at] ? rank - 1 : rank;
      boolean crowded =
          first > 0 && ranked[first - 1] == edges[at]
              || first + 2 < ranked.length && ranked[first + 2] == edges[at];
      if (!crowded && other[first] != UNSEEN) {
        pieces.join(at / 3, other[first]);
      }
      other[first] = at / 3;
    }
  }

  private long place(int triangle, int corner) {
    Vec3 at = mesh.corner(triangle, corner).times(1 / WELD);
    return Hashes.mix(0, Math.round(at.x()), Math.round(at.y()), Math.round(at.z()));
  }

  /** Indices in order of their groups. It fills in where each group starts. */
  private static int[] sorted(int[] groups, int[] starts) {
    for (int group : groups) {
      starts[group + 1]++;
    }
    for (int group = 1; group < starts.length; group++) {
      starts[group] += starts[group - 1];
    }
    int[] next = starts.clone();
    int[] sorted = new int[groups.length];
    for (int index = 0; index < groups.length; index++) {
      sorted[next[groups[index]]++] = index;
    }
    return sorted;
  }
}
