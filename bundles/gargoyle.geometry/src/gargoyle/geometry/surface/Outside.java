package gargoyle.geometry.surface;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds the sides of triangles that weather can reach, by visibility alone. */
final class Outside {

  /**
   * Paths spread over the weathered area, and again over the context, beside the few that every
   * side gets.
   */
  private static final double PATHS = 150_000;

  private static final int FEWEST_PATHS = 2;
  private static final int MEASURING_PATHS = 16;
  private static final int MOST_PATHS = 4096;

  /** A hidden side next to a visible one is tried again, this many times as hard. */
  private static final int SECOND_LOOK = 48;

  /** A sheet with this many small sides is judged by one in so many of them. */
  private static final int SCAN = 4096;

  private static final int SAMPLED = 8;

  private final Soup soup;
  private final Adjacency adjacency;
  private final Sky sky;
  private final BitSet shutIn;
  private final IntPredicate weathered;
  private final double areaPerPath;
  private final double contextPerPath;

  /** The share of each side's paths that got out. */
  private final float[] openness;

  Outside(Soup soup, Connections connections, Sky sky, IntPredicate weathered, Workers workers) {
    this.soup = soup;
    adjacency = connections.adjacency();
    this.sky = sky;
    this.weathered = weathered;
    shutIn = connections.linings();
    areaPerPath = areaPerPath(weathered);
    contextPerPath = areaPerPath(weathered.negate());
    openness = new float[soup.sides()];
    survey(connections.sheets(), workers);
    fillSheets(connections.sheets(), 1);
    BitSet retried = new BitSet();
    int[] found = IntStream.range(0, soup.sides()).filter(this::reaches).toArray();
    while (found.length > 0) {
      int[] frontier = hiddenNeighbours(found, retried);
      look(frontier, SECOND_LOOK, workers);
      found = Arrays.stream(frontier).filter(this::reaches).toArray();
    }
    workers.checkCancelled();
    fillSheets(connections.planes(), 0);
  }

  boolean reaches(int side) {
    return openness[side] > 0;
  }

  /** An estimate of how much of a side is not buried in other parts, in m². */
  double exposedArea(int side) {
    return soup.area(side >> 1)
        * (isSmall(side) && openness[side] > Float.MIN_NORMAL
            ? 1
            : Math.min(1, 2.5 * openness[side]));
  }

  /** A small side has too few paths to tell how much of it is open, and counts as all or none. */
  private boolean isSmall(int side) {
    return paths(side) < MEASURING_PATHS;
  }

  private double areaPerPath(IntPredicate triangles) {
    return 2
        * IntStream.range(0, soup.triangles()).filter(triangles).mapToDouble(soup::area).sum()
        / PATHS;
  }

  private int paths(int side) {
    double each = weathered.test(side >> 1) ? areaPerPath : contextPerPath;
    return (int) Math.max(FEWEST_PATHS, Math.min(MOST_PATHS, soup.area(side >> 1) / each));
  }

  /**
   * Looks from every side, but for most of the small ones of a scan. Where a sample shows it to be
   * nearly all outdoors, the rest is too. So is its back indoors, if the sample is.
   */
  private void survey(int[] sheets, Workers workers) {
    int[] small = new int[sheets.length];
    BitSet later = new BitSet();
    for (int side = 0; side < sheets.length; side++) {
      if (paths(side) == FEWEST_PATHS) {
        small[sheets[side]]++;
        later.set(side);
      }
    }
    IntStream.Builder first = IntStream.builder();
    for (int side = 0; side < sheets.length; side++) {
      if (!later.get(side) || small[sheets[side]] < SCAN || Hashes.mix(0, side) % SAMPLED == 0) {
        later.clear(side);
        first.add(side);
      }
    }
    int[] sample = first.build().toArray();
    look(sample, 1, workers);
    int[] tried = new int[sheets.length];
    int[] out = new int[sheets.length];
    for (int side : sample) {
      tried[sheets[side]]++;
      out[sheets[side]] += reaches(side) ? 1 : 0;
    }
    IntStream.Builder unsure = IntStream.builder();
    for (int side = later.nextSetBit(0); side >= 0; side = later.nextSetBit(side + 1)) {
      int back = sheets[side ^ 1];
      if (out[sheets[side]] > 0.75 * tried[sheets[side]]) {
        openness[side] = 1;
      } else if (out[sheets[side]] > 0 || out[back] <= 0.75 * tried[back]) {
        unsure.add(side);
      }
    }
    look(unsure.build().toArray(), 1, workers);
  }

  private void look(int[] sides, int effort, Workers workers) {
    workers.ranges(
        sides.length,
        // A side of a small model has thousands of paths.
        Math.max(1, Math.min(256, sides.length / 32)),
        (start, end) -> {
          Ray ray = new Ray();
          for (int i = start; i < end; i++) {
            workers.checkCancelled();
            openness[sides[i]] = shutIn.get(sides[i]) ? 0 : openness(sides[i], effort, ray);
          }
        });
  }

  private float openness(int side, int effort, Ray ray) {
    Vec3 first = soup.corner(side >> 1, 0);
    Vec3 along = soup.corner(side >> 1, 1).minus(first);
    Vec3 across = soup.corner(side >> 1, 2).minus(first);
    Vec3 normal = soup.normal(side);
    int paths = Math.min(MOST_PATHS, effort * paths(side));
    int enough = isSmall(side) ? 1 : paths;
    int out = 0;
    for (int path = 0; path < paths && out < enough; path++) {
      long key = Hashes.mix(effort, side, path, 0);
      double reach = Math.sqrt(Hashes.unit(key, 3));
      double share = Hashes.unit(key, 4);
      Vec3 point = first.plus(along.times(reach * share)).plus(across.times(reach * (1 - share)));
      out += sky.reachedFrom(point, normal, key, ray) ? 1 : 0;
    }
    return (float) out / paths;
  }

  private int[] hiddenNeighbours(int[] sides, BitSet retried) {
    IntStream.Builder hidden = IntStream.builder();
    for (int side : sides) {
      for (int corner = 0; corner < 3; corner++) {
        int next = adjacency.across(side, corner);
        if (!reaches(next) && !retried.get(next)) {
          retried.set(next);
          hidden.add(next);
        }
      }
    }
    return hidden.build().toArray();
  }

  /**
   * Takes a sheet to be outdoors throughout when enough of it is. A scan thus keeps its deepest
   * folds, and a plane the corners that only just stick out of a wall.
   *
   * @param doubt how much a hidden area counts against a visible one
   */
  private void fillSheets(int[] sheets, double doubt) {
    double[] balance = new double[soup.sides()];
    for (int side = 0; side < soup.sides(); side++) {
      balance[sheets[side]] += soup.area(side >> 1) * (reaches(side) ? 1 : -doubt);
    }
    for (int side = 0; side < soup.sides(); side++) {
      if (!reaches(side) && balance[sheets[side]] > 0) {
        openness[side] = Float.MIN_NORMAL;
      }
    }
  }
}
