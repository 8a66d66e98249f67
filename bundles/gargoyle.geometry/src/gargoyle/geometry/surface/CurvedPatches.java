package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Grows patches over curved sides, each as far as its normals stay within a cone. */
final class CurvedPatches {

  private static final double CONE = Math.cos(Math.toRadians(52));

  /** No side is projected more obliquely than this cosine. */
  private static final double STEEPEST = 0.3;

  /** A patch of fewer texels than this joins a neighbour where it can. */
  private static final double ISLAND = 400;

  private final Soup soup;
  private final Adjacency adjacency;
  private final Normals normals;
  private final double[] sizes;
  private final int[] patchOf;
  private final List<Vec3> axes = new ArrayList<>();

  /**
   * Grows the patches.
   *
   * @param sizes the texel size of each side that is to be gathered, and 0 for the rest
   */
  CurvedPatches(Soup soup, Adjacency adjacency, Normals normals, double[] sizes) {
    this.soup = soup;
    this.adjacency = adjacency;
    this.normals = normals;
    this.sizes = sizes;
    patchOf = new int[soup.sides()];
    Arrays.fill(patchOf, -1);
    int[] queue = new int[soup.sides()];
    for (int side = 0; side < soup.sides(); side++) {
      if (sizes[side] > 0 && patchOf[side] < 0) {
        grow(side, queue);
      }
    }
    Groups grown = new Groups(patchOf, axes.size());
    for (int patch = grown.count() - 1; patch >= 0; patch--) {
      mergeIfIsland(grown, patch);
    }
  }

  List<Patch> patches() {
    Groups groups = new Groups(patchOf, axes.size());
    return IntStream.range(0, groups.count())
        .filter(patch -> groups.size(patch) > 0)
        .mapToObj(
            patch ->
                new Patch(
                    groups.members(patch), axes.get(patch), sizes[groups.member(patch, 0)], false))
        .toList();
  }

  /** Parts a patch that hides itself, such as a spiral, into its nearer and its farther half. */
  static List<Patch> halves(Soup soup, Patch patch) {
    int[] sorted =
        Arrays.stream(patch.sides())
            .boxed()
            .sorted(
                Comparator.comparingDouble(side -> soup.corner(side >> 1, 0).dot(patch.normal())))
            .mapToInt(Integer::intValue)
            .toArray();
    int middle = sorted.length / 2;
    return List.of(
        new Patch(Arrays.copyOfRange(sorted, 0, middle), patch.normal(), patch.size(), false),
        new Patch(
            Arrays.copyOfRange(sorted, middle, sorted.length),
            patch.normal(),
            patch.size(),
            false));
  }

  private void grow(int seed, int[] queue) {
    Vec3 axis =
        smoothNormal(seed).dot(soup.normal(seed)) > CONE ? smoothNormal(seed) : soup.normal(seed);
    patchOf[seed] = axes.size();
    queue[0] = seed;
    int tail = 1;
    for (int head = 0; head < 3 * tail; head++) {
      int next = adjacency.across(queue[head / 3], head % 3);
      if (patchOf[next] < 0
          && sizes[next] == sizes[seed]
          && soup.normal(next).dot(axis) > STEEPEST
          && smoothNormal(next).dot(axis) > CONE) {
        patchOf[next] = axes.size();
        queue[tail++] = next;
      }
    }
    axes.add(axis);
  }

  private Vec3 smoothNormal(int side) {
    return normals
        .at(soup, side, 0)
        .plus(normals.at(soup, side, 1))
        .plus(normals.at(soup, side, 2))
        .unit();
  }

  private void mergeIfIsland(Groups grown, int patch) {
    int[] sides = grown.members(patch);
    double size = sizes[sides[0]];
    if (Arrays.stream(sides).mapToDouble(side -> soup.area(side >> 1)).sum()
        > ISLAND * size * size) {
      return;
    }
    int[] neighbours =
        IntStream.range(0, 3 * sides.length)
            .map(edge -> adjacency.across(sides[edge / 3], edge % 3))
            .filter(side -> sizes[side] == size && patchOf[side] != patch)
            .map(side -> patchOf[side])
            .distinct()
            .toArray();
    int best = patch;
    double squarest = STEEPEST;
    for (int neighbour : neighbours) {
      Vec3 axis = axes.get(neighbour);
      double least =
          Arrays.stream(sides).mapToDouble(side -> soup.normal(side).dot(axis)).min().orElseThrow();
      if (least > squarest) {
        squarest = least;
        best = neighbour;
      }
    }
    for (int side : sides) {
      patchOf[side] = best;
    }
  }
}
