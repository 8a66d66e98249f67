package gargoyle.cartoon.internal;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The sheet between two boundary curves. A place on it is {@code s} points along them and a share
 * {@code u} of the way from the left one to the right.
 */
public final class Ribbon {
  private static final int FLAT_COLUMNS = 4;
  private static final int ROUND_COLUMNS = 20;

  private final Vec3[] left;
  private final Vec3[] right;
  private final Vec3 depth;

  /** A corner of the sheet's triangles. */
  public record Corner(Vec3 place, double s, double u) {}

  /**
   * Joins two curves of as many points.
   *
   * @param depth zero for a flat sheet. For a tube, the unit vector along which it swells.
   */
  Ribbon(Vec3[] left, Vec3[] right, Vec3 depth) {
    this.left = left;
    this.right = right;
    this.depth = depth;
  }

  /** The greatest {@code s}. */
  public int steps() {
    return left.length - 1;
  }

  Vec3 depth() {
    return depth;
  }

  public boolean isTube() {
    return depth.length() > 0;
  }

  /** A place on the flat sheet. Beyond its ends it stays at them. */
  public Vec3 at(double s, double u) {
    int step = Math.max(0, Math.min(steps() - 1, (int) s));
    double share = Shares.clamp(s - step);
    return mix(mix(left[step], right[step], u), mix(left[step + 1], right[step + 1], u), share);
  }

  private static Vec3 mix(Vec3 from, Vec3 to, double share) {
    double rest = 1 - share;
    return new Vec3(
        rest * from.x() + share * to.x(),
        rest * from.y() + share * to.y(),
        rest * from.z() + share * to.z());
  }

  /** A tube as the flat sheet that has its outline from an eye. A flat sheet stays as it is. */
  public Ribbon facing(Vec3 eye) {
    if (!isTube()) {
      return this;
    }
    Vec3[] nextLeft = new Vec3[left.length];
    Vec3[] nextRight = new Vec3[left.length];
    Vec3 before = across(0);
    for (int step = 0; step < left.length; step++) {
      Vec3 middle = at(step, 0.5);
      Vec3 half = along(step, 0.5).cross(middle.minus(eye)).unit().times(across(step).length() / 2);
      before = half.dot(before) < 0 ? half.times(-1) : half;
      nextLeft[step] = middle.minus(before);
      nextRight[step] = middle.plus(before);
    }
    return new Ribbon(nextLeft, nextRight, Vec3.ZERO);
  }

  /** The section of a tube at one of its points. */
  public List<Vec3> ring(int step) {
    List<Vec3> ring = new ArrayList<>();
    for (int column = 0; column < columns(); column++) {
      double turn = 2 * Math.PI * column / columns();
      ring.add(place(step, (1 - Math.cos(turn)) / 2, turn));
    }
    return ring;
  }

  private Vec3 place(int step, double u, double turn) {
    double radius = right[step].minus(left[step]).length() / 2;
    return mix(left[step], right[step], u).plus(depth.times(radius * Math.sin(turn)));
  }

  Bounds bounds() {
    return corners().stream().map(Corner::place).reduce(Bounds.EMPTY, Bounds::with, Bounds::union);
  }

  /** How far a place moves for each point of {@code s}. */
  public Vec3 along(double s, double u) {
    double start = Math.max(0, Math.min(steps() - 1, s - 0.5));
    return at(start + 1, u).minus(at(start, u));
  }

  /** From the left bank to the right. */
  Vec3 across(double s) {
    return at(s, 1).minus(at(s, 0));
  }

  /** The corners in one row of {@link #corners}, less one. */
  public int columns() {
    return isTube() ? ROUND_COLUMNS : FLAT_COLUMNS;
  }

  /**
   * A grid, row by row from the source. A tube's rows go right round, and two more close its ends.
   */
  public List<Corner> corners() {
    List<Corner> corners = new ArrayList<>();
    int ends = isTube() ? 1 : 0;
    for (int row = -ends; row <= steps() + ends; row++) {
      int s = Math.max(0, Math.min(steps(), row));
      for (int column = 0; column <= columns(); column++) {
        double turn = isTube() ? 2 * Math.PI * (column % columns()) / columns() : 0;
        double u = isTube() ? (1 - Math.cos(turn)) / 2 : (double) column / columns();
        corners.add(new Corner(s == row ? place(s, u, turn) : at(s, 0.5), s, u));
      }
    }
    return corners;
  }

  /** Three of the {@link #corners} for each triangle. */
  public int[] triangles() {
    int width = columns() + 1;
    int[] triangles = new int[6 * (steps() + (isTube() ? 2 : 0)) * columns()];
    int[] steps = {0, 1, width + 1, 0, width + 1, width};
    for (int cell = 0; cell < triangles.length / 6; cell++) {
      int first = cell / columns() * width + cell % columns();
      for (int corner = 0; corner < 6; corner++) {
        triangles[6 * cell + corner] = first + steps[corner];
      }
    }
    return triangles;
  }
}
