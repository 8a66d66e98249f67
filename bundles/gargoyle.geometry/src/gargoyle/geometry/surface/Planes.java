package gargoyle.geometry.surface;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * What charts tell of a surface's planes, for one that has no charts: which sides are mere facets,
 * and which of those that coincide shows.
 */
final class Planes {

  /** For a surface whose charts tell. */
  static final Planes NONE = new Planes();

  /** A plane whose width and height add up to less than this, in metres, is a mere facet. */
  static final double FACET = 0.2;

  private record Tile(int side, int rank, Extent extent) {}

  private final BitSet facets = new BitSet();

  /** For each side, those that may show in its place, the foremost first; or null for none. */
  private final int[][] rivals;

  private Planes() {
    rivals = new int[0][];
  }

  Planes(Mesh mesh, Soup soup, Adjacency adjacency, Normals normals) {
    rivals = new int[soup.sides()][];
    double[] sizes = new double[soup.sides()];
    Arrays.setAll(sizes, side -> normals.isPlanar(soup, adjacency, side) ? 1 : 0);
    PlanarPatches planar = new PlanarPatches(mesh, soup, adjacency, sizes);
    facets.set(0, soup.sides());
    for (Patch patch : planar.patches()) {
      Vec3 u = patch.normal().perpendicular();
      Vec3 v = patch.normal().cross(u);
      int[] sides = patch.sides();
      Extent all = Extent.of(soup, sides, u, v);
      if (all.maxU() - all.minU() + all.maxV() - all.minV() > FACET) {
        Arrays.stream(sides).forEach(facets::clear);
      }
      if (planar.ranks()[sides[sides.length - 1]] > 0) {
        sweep(
            Arrays.stream(sides)
                .mapToObj(s -> new Tile(s, planar.ranks()[s], Extent.of(soup, new int[] {s}, u, v)))
                .sorted(Comparator.comparingDouble(tile -> tile.extent().minU()))
                .toList(),
            soup.tolerance());
      }
    }
  }

  /** Pairs the tiles whose rectangles overlap. They come in the order of their left edges. */
  private void sweep(List<Tile> tiles, double slack) {
    List<List<Tile>> over = tiles.stream().<List<Tile>>map(tile -> new ArrayList<>()).toList();
    for (int i = 0; i < tiles.size(); i++) {
      Tile mine = tiles.get(i);
      for (int j = i + 1; j < tiles.size(); j++) {
        Tile other = tiles.get(j);
        if (other.extent().minU() > mine.extent().maxU() - slack) {
          break;
        }
        if (mine.rank() != other.rank()
            && other.extent().minV() < mine.extent().maxV() - slack
            && mine.extent().minV() < other.extent().maxV() - slack) {
          boolean shows = mine.rank() < other.rank();
          over.get(shows ? j : i).add(shows ? mine : other);
        }
      }
      if (!over.get(i).isEmpty()) {
        over.get(i).sort(Comparator.comparingInt(Tile::rank));
        rivals[mine.side()] = over.get(i).stream().mapToInt(Tile::side).toArray();
      }
    }
  }

  boolean isFacet(int side) {
    return facets.get(side);
  }

  /** The side that shows at a point of a side, measured from the soup's origin. */
  int showing(Soup soup, int side, Vec3 at) {
    if (side < rivals.length && rivals[side] != null) {
      for (int rival : rivals[side]) {
        if (soup.holds(rival >> 1, at)) {
          return rival;
        }
      }
    }
    return side;
  }
}
