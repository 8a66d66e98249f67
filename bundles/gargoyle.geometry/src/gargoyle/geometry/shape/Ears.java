package gargoyle.geometry.shape;

import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;

/**
 * Clips the ears of an anticlockwise ring that touches or crosses itself. JTS never finishes one
 * that winds twice, whose corners are all convex and none an ear.
 */
final class Ears {
  private final Coordinate[] ring;
  private final int[] before;
  private final int[] after;

  /** The ring's last point repeats its first. */
  Ears(Coordinate[] ring) {
    this.ring = ring;
    int count = ring.length - 1;
    before = IntStream.range(0, count).map(at -> (at + count - 1) % count).toArray();
    after = IntStream.range(0, count).map(at -> (at + 1) % count).toArray();
  }

  /** Three corners for each triangle. What has no ear left has no right answer, and gets a fan. */
  int[] clip() {
    IntStream.Builder triangles = IntStream.builder();
    int at = 0;
    int passed = 0;
    for (int left = after.length; left >= 3 && passed <= 2 * left; at = after[at]) {
      int turn = turn(before[at], at, after[at]);
      boolean ear = turn > 0 && isEar(at);
      boolean folded = turn == 0 && ring[before[at]].equals2D(ring[after[at]]);
      if (ear) {
        triangles.add(before[at]).add(at).add(after[at]);
      }
      passed++;
      if (ear || folded || turn == 0 && passed > left) {
        after[before[at]] = after[at];
        before[after[at]] = before[at];
        left--;
        passed = 0;
      }
    }
    for (int next = after[at]; after[next] != at; next = after[next]) {
      triangles.add(at).add(next).add(after[next]);
    }
    return triangles.build().toArray();
  }

  private boolean isEar(int tip) {
    int a = before[tip];
    int c = after[tip];
    for (int other = after[c]; other != a; other = after[other]) {
      if (ring[other].equals2D(ring[tip])) {
        if (leadsInto(before[other], tip) || leadsInto(after[other], tip)) {
          return false;
        }
      } else if (turn(c, a, other) >= 0
          && turn(a, tip, other) >= 0
          && turn(tip, c, other) >= 0
          && !ring[other].equals2D(ring[a])
          && !ring[other].equals2D(ring[c])) {
        return false;
      }
    }
    return true;
  }

  /** Whether the way from a tip to another corner starts within the tip's angle. */
  private boolean leadsInto(int other, int tip) {
    return turn(before[tip], tip, other) > 0 && turn(tip, after[tip], other) > 0;
  }

  private int turn(int a, int b, int c) {
    return Orientation.index(ring[a], ring[b], ring[c]);
  }
}
