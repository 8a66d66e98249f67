package gargoyle.geometry.surface;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Which of the flat sides that coincide shows at each point, since a ray hits any one of them. */
final class Planes {

  /** A plane whose width and height add up to less than this, in metres, is a mere facet. */
  static final double FACET = 0.2;

  private record Tile(int side, int rank, Extent extent) {}

  /** The tiles that lie over a side, the foremost first, and the axes of their extents. */
  private record Cover(Vec3 u, Vec3 v, Tile[] tiles) {}

  private final Soup soup;
  private final BitSet facets = new BitSet();

  /** For each side, or null where nothing lies over it. Empty while that is so for all. */
  private Cover[] covers = new Cover[0];

  /** For a skin with charts, which hold its planes. */
  Planes(Skin skin, int charts) {
    soup = skin.soup();
    Groups sides = new Groups(skin.chartOf(), charts);
    for (int chart = 0; chart < charts; chart++) {
      overlay(sides.members(chart), skin.ranks());
    }
  }

  /** For a surface with no charts, whose planes must first be found. */
  Planes(Mesh mesh, Soup soup, Adjacency adjacency, Normals normals) {
    this.soup = soup;
    double[] sizes = new double[soup.sides()];
    Arrays.setAll(sizes, side -> normals.isPlanar(soup, adjacency, side) ? 1 : 0);
    PlanarPatches planar = new PlanarPatches(mesh, soup, adjacency, sizes);
    facets.set(0, soup.sides());
    for (Patch patch : planar.patches()) {
      Vec3 u = patch.normal().perpendicular();
      Extent all = Extent.of(soup, patch.sides(), u, patch.normal().cross(u));
      if (all.maxU() - all.minU() + all.maxV() - all.minV() > FACET) {
        Arrays.stream(patch.sides()).forEach(facets::clear);
      }
      overlay(patch.sides(), planar.ranks());
    }
  }

  /** Pairs the sides of one plane that overlap, by a sweep from left to right. */
  private void overlay(int[] sides, int[] ranks) {
    if (Arrays.stream(sides).allMatch(side -> ranks[side] == 0)) {
      return;
    }
    Vec3 u = soup.normal(sides[0]).perpendicular();
    Vec3 v = soup.normal(sides[0]).cross(u);
    Tile[] tiles =
        Arrays.stream(sides)
            .mapToObj(side -> new Tile(side, ranks[side], Extent.of(soup, new int[] {side}, u, v)))
            .sorted(Comparator.comparingDouble(tile -> tile.extent().minU()))
            .toArray(Tile[]::new);
    List<List<Tile>> over = Arrays.stream(tiles).<List<Tile>>map(t -> new ArrayList<>()).toList();
    for (int i = 0; i < tiles.length; i++) {
      Tile mine = tiles[i];
      for (int j = i + 1;
          j < tiles.length && tiles[j].extent().minU() < mine.extent().maxU();
          j++) {
        if (mine.rank() != tiles[j].rank() && overlap(mine, tiles[j])) {
          boolean shows = mine.rank() < tiles[j].rank();
          over.get(shows ? j : i).add(shows ? mine : tiles[j]);
        }
      }
      if (!over.get(i).isEmpty()) {
        over.get(i).sort(Comparator.comparingInt(Tile::rank));
        covers = covers.length == 0 ? new Cover[soup.sides()] : covers;
        covers[mine.side()] = new Cover(u, v, over.get(i).toArray(Tile[]::new));
      }
    }
  }

  private boolean overlap(Tile one, Tile other) {
    return other.extent().minV() < one.extent().maxV()
        && one.extent().minV() < other.extent().maxV()
        && !isBeyondEdge(one.side() >> 1, other.side() >> 1)
        && !isBeyondEdge(other.side() >> 1, one.side() >> 1);
  }

  /** Two triangles in a plane are apart only if one lies beyond an edge of the other. */
  private boolean isBeyondEdge(int triangle, int other) {
    Vec3 normal = soup.normal(2 * triangle);
    for (int edge = 0; edge < 3; edge++) {
      Vec3 from = soup.corner(triangle, edge);
      Vec3 inwards = normal.cross(soup.corner(triangle, (edge + 1) % 3).minus(from)).unit();
      double deepest = Double.NEGATIVE_INFINITY;
      for (int corner = 0; corner < 3; corner++) {
        deepest = Math.max(deepest, inwards.dot(soup.corner(other, corner).minus(from)));
      }
      if (deepest < soup.tolerance() / 8) {
        return true;
      }
    }
    return false;
  }

  /** Whether a side of a surface with no charts lies in no plane larger than a facet. */
  boolean isFacet(int side) {
    return facets.get(side);
  }

  /** The side that shows at a point of a side, measured from the soup's origin. */
  int showing(int side, Vec3 at) {
    if (covers.length == 0 || covers[side] == null) {
      return side;
    }
    double u = covers[side].u().dot(at);
    double v = covers[side].v().dot(at);
    for (Tile tile : covers[side].tiles()) {
      Extent box = tile.extent();
      boolean near = u >= box.minU() && u <= box.maxU() && v >= box.minV() && v <= box.maxV();
      if (near && soup.holds(tile.side() >> 1, at)) {
        return tile.side();
      }
    }
    return side;
  }
}
