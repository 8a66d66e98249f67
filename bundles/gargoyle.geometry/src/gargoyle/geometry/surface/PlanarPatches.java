package gargoyle.geometry.surface;

import gargoyle.geometry.DisjointSets;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Gathers flat sides that touch or overlap in one plane, whatever part they belong to. Surfaces
 * that coincide thereby become one skin. The smaller piece shows, as a sign does on a wall.
 */
final class PlanarPatches {

  /** Cells per unit along each axis, in the grid by which like normals find each other. */
  private static final int NORMAL_GRID = 40;

  /** Connected sides of one part. */
  private record Piece(int[] sides, float area, Extent extent) {}

  /** Parallel planes, by their distance from the origin. */
  private record Family(Vec3 normal, TreeMap<Double, List<Piece>> planes) {}

  private record Bucket(long x, long y, long z, double size) {}

  private final Soup soup;
  private final double[] sizes;
  private final int[] ranks;
  private final List<Family> families = new ArrayList<>();
  private final Map<Bucket, List<Family>> buckets = new HashMap<>();

  /**
   * Sorts sides into planes.
   *
   * @param sizes the texel size of each side that is to be gathered, and 0 for the rest
   */
  PlanarPatches(Mesh mesh, Soup soup, Adjacency adjacency, double[] sizes) {
    this.soup = soup;
    this.sizes = sizes;
    ranks = new int[soup.sides()];
    Groups pieces = pieces(mesh, adjacency);
    IntStream.range(0, pieces.count())
        .filter(piece -> pieces.size(piece) > 0)
        .mapToObj(piece -> piece(pieces.members(piece), Vec3.UP))
        .sorted(Comparator.comparingDouble(piece -> -piece.area()))
        .forEachOrdered(piece -> place(piece.sides()));
  }

  /** For each side, its order among those that it may overlap. The least shows. */
  int[] ranks() {
    return ranks;
  }

  List<Patch> patches() {
    List<Patch> patches = new ArrayList<>();
    for (Family family : families) {
      family.planes().values().forEach(plane -> gather(plane, family.normal(), patches));
    }
    return patches;
  }

  private Groups pieces(Mesh mesh, Adjacency adjacency) {
    int[] pieceOf = new int[soup.sides()];
    Arrays.fill(pieceOf, -1);
    int[] queue = new int[soup.sides()];
    int count = 0;
    for (int seed = 0; seed < soup.sides(); seed++) {
      if (sizes[seed] == 0 || pieceOf[seed] >= 0) {
        continue;
      }
      Vec3 normal = soup.normal(seed);
      double offset = normal.dot(soup.corner(seed >> 1, 0));
      int part = mesh.part(soup.sources()[seed >> 1]);
      pieceOf[seed] = count;
      queue[0] = seed;
      int tail = 1;
      for (int head = 0; head < 3 * tail; head++) {
        int next = adjacency.across(queue[head / 3], head % 3);
        if (pieceOf[next] < 0
            && sizes[next] == sizes[seed]
            && mesh.part(soup.sources()[next >> 1]) == part
            && soup.normal(next).dot(normal) > 0.99
            && gap(next, normal, offset) < soup.tolerance()) {
          pieceOf[next] = count;
          queue[tail++] = next;
        }
      }
      count++;
    }
    return new Groups(pieceOf, count);
  }

  private double gap(int side, Vec3 normal, double offset) {
    double gap = 0;
    for (int corner = 0; corner < 3; corner++) {
      gap = Math.max(gap, Math.abs(normal.dot(soup.corner(side >> 1, corner)) - offset));
    }
    return gap;
  }

  private Piece piece(int[] sides, Vec3 normal) {
    double area = Arrays.stream(sides).mapToDouble(side -> soup.area(side >> 1)).sum();
    Vec3 u = normal.perpendicular();
    // Dropping low bits makes equal areas tie, however they were cut into triangles.
    float rounded = Float.intBitsToFloat(Float.floatToIntBits((float) area) + 0x155 & ~0x3ff);
    return new Piece(sides, rounded, Extent.of(soup, sides, u, normal.cross(u)));
  }

  private void place(int[] sides) {
    Family family = family(sides);
    double offset = family.normal().dot(soup.corner(sides[0] >> 1, 0));
    Double near = family.planes().ceilingKey(offset - soup.tolerance());
    double key = near != null && near < offset + soup.tolerance() ? near : offset;
    family
        .planes()
        .computeIfAbsent(key, at -> new ArrayList<>())
        .add(piece(sides, family.normal()));
  }

  /** The family whose planes fit a piece best, or a new one. */
  private Family family(int[] sides) {
    Vec3 sum = Vec3.ZERO;
    for (int side : sides) {
      sum = sum.plus(soup.normal(side).times(soup.area(side >> 1)));
    }
    Vec3 normal = sum.unit();
    Vec3 cell = normal.times(NORMAL_GRID);
    Bucket bucket =
        new Bucket(
            Math.round(cell.x()), Math.round(cell.y()), Math.round(cell.z()), sizes[sides[0]]);
    List<Family> alike = buckets.computeIfAbsent(bucket, added -> new ArrayList<>());
    Family best = null;
    double thinnest = soup.tolerance();
    for (Family family : alike) {
      Extent extent = Extent.of(soup, sides, family.normal(), family.normal());
      if (extent.maxU() - extent.minU() < thinnest) {
        thinnest = (extent.maxU() - extent.minU()) / 4;
        best = family;
      }
    }
    if (best == null) {
      best = new Family(normal, new TreeMap<>());
      alike.add(best);
      families.add(best);
    }
    return best;
  }

  /** Joins the pieces of a plane whose rectangles touch, by a sweep. */
  private void gather(List<Piece> plane, Vec3 normal, List<Patch> patches) {
    plane.sort(Comparator.comparingDouble(piece -> piece.extent().minU()));
    double slack = soup.tolerance();
    DisjointSets touching = new DisjointSets(plane.size());
    for (int i = 0; i < plane.size(); i++) {
      Extent mine = plane.get(i).extent();
      for (int j = i + 1; j < plane.size(); j++) {
        Extent other = plane.get(j).extent();
        if (other.minU() > mine.maxU() + slack) {
          break;
        }
        if (other.minV() < mine.maxV() + slack && mine.minV() < other.maxV() + slack) {
          touching.join(i, j);
        }
      }
    }
    Map<Integer, List<Piece>> sets = new TreeMap<>();
    for (int i = 0; i < plane.size(); i++) {
      sets.computeIfAbsent(touching.find(i), added -> new ArrayList<>()).add(plane.get(i));
    }
    for (List<Piece> set : sets.values()) {
      set.sort(Comparator.comparingDouble(Piece::area).thenComparingInt(piece -> piece.sides()[0]));
      for (int rank = 0; rank < set.size(); rank++) {
        for (int side : set.get(rank).sides()) {
          ranks[side] = rank;
        }
      }
      int[] sides = set.stream().flatMapToInt(piece -> Arrays.stream(piece.sides())).toArray();
      patches.add(new Patch(sides, normal, sizes[sides[0]], true));
    }
  }
}
