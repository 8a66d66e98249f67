package gargoyle.geometry.surface;

import gargoyle.geometry.DisjointSets;
import java.util.Arrays;
import java.util.BitSet;

/**
 * What the edges of a soup tell, with no rays.
 *
 * @param linings see {@link Cells#linings}
 * @param sheets for each side, the least side that it is joined to with no sharp bend
 * @param planes the same with no bend at all
 */
record Connections(Adjacency adjacency, BitSet linings, int[] sheets, int[] planes) {
  private static final double SMOOTH = Math.cos(Math.toRadians(50));
  private static final double COPLANAR = 1 - 1e-6;

  static Connections of(Soup soup, Runnable checkCancelled) {
    Adjacency adjacency = new Adjacency(soup);
    checkCancelled.run();
    DisjointSets sheets = new DisjointSets(soup.sides());
    DisjointSets planes = new DisjointSets(soup.sides());
    for (int edge = 0; edge < 3 * soup.sides(); edge++) {
      int side = edge / 3;
      int next = adjacency.across(side, edge % 3);
      double bend = next > side ? soup.normal(side).dot(soup.normal(next)) : 0;
      if (bend > SMOOTH) {
        sheets.join(side, next);
      }
      if (bend > COPLANAR) {
        planes.join(side, next);
      }
    }
    return new Connections(
        adjacency,
        Cells.linings(soup, adjacency, checkCancelled),
        roots(sheets, soup.sides()),
        roots(planes, soup.sides()));
  }

  private static int[] roots(DisjointSets sets, int count) {
    int[] roots = new int[count];
    Arrays.setAll(roots, sets::find);
    return roots;
  }
}
