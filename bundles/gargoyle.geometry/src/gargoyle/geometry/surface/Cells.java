package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import java.util.BitSet;

/** Finds the sides that line a closed convex space, such as the inside of a box. */
final class Cells {

  /** Rounding may leave a flat sheet or a right angle this far off, as a cosine. */
  private static final double ROUNDING = 1e-6;

  private Cells() {}

  /**
   * The sides from which no path can get out, whatever else crosses their cell. A path starts a
   * little off its side, which in a thin cell or beside an acute edge may be outside the cell, so
   * those are left out.
   */
  static BitSet linings(Soup soup, Adjacency adjacency, Runnable checkCancelled) {
    BitSet linings = new BitSet();
    BitSet seen = new BitSet();
    int[] shell = new int[soup.sides()];
    for (int first = 0; first < soup.sides(); first = seen.nextClearBit(first)) {
      checkCancelled.run();
      int size = 0;
      shell[size++] = first;
      seen.set(first);
      for (int at = 0; at < size; at++) {
        for (int corner = 0; corner < 3; corner++) {
          int next = adjacency.across(shell[at], corner);
          if (!seen.get(next)) {
            seen.set(next);
            shell[size++] = next;
          }
        }
      }
      if (isCell(soup, adjacency, shell, size)) {
        for (int at = 0; at < size; at++) {
          linings.set(shell[at]);
        }
      }
    }
    return linings;
  }

  private static boolean isCell(Soup soup, Adjacency adjacency, int[] shell, int size) {
    Vec3 apex = soup.corner(shell[0] >> 1, 0);
    double volume = 0;
    double area = 0;
    for (int at = 0; at < size; at++) {
      int side = shell[at];
      Vec3 normal = soup.normal(side);
      Vec3 foot = soup.corner(side >> 1, 0);
      for (int corner = 0; corner < 3; corner++) {
        if (!bendsInwards(soup, foot, normal, adjacency.across(side, corner))) {
          return false;
        }
      }
      area += soup.area(side >> 1);
      volume += soup.area(side >> 1) * normal.dot(apex.minus(foot)) / 3;
    }
    // A convex body holds a ball whose radius is its volume over its area.
    return volume / area > 4 * soup.clearance();
  }

  /** Whether a neighbour goes on in a side's plane, or rises from it by a right angle at most. */
  private static boolean bendsInwards(Soup soup, Vec3 foot, Vec3 normal, int neighbour) {
    double cosine = normal.dot(soup.normal(neighbour));
    double rise = 0;
    for (int corner = 0; corner < 3; corner++) {
      rise += normal.dot(soup.corner(neighbour >> 1, corner).minus(foot));
    }
    return cosine > 1 - ROUNDING || cosine > -ROUNDING && rise > 0;
  }
}
