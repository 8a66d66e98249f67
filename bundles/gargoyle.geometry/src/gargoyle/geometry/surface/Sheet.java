package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.util.BitSet;

/**
 * A chart's cells while they are worked out, column by column. Each is sampled at 5 × 5 spots,
 * which give its area and a place that surely lies on the surface.
 */
final class Sheet {

  private static final int SPOTS = 5;
  private static final int FULL = (1 << SPOTS * SPOTS) - 1;
  private static final int CENTRE = SPOTS * SPOTS / 2;

  /** A cell with fewer spots covered hands its area to a neighbour. */
  private static final int FEWEST_SPOTS = 8;

  /** Spots this near an edge, in spots, belong to both triangles, so that none is lost. */
  private static final double SLACK = 1e-4;

  /**
   * Spots are a little off centre, so that the round figures of a drawing put no edge through one.
   */
  private static final double ACROSS = 0.571;

  private static final double UP = 0.543;

  /** Takes the spots of one cell that a side covers. */
  @FunctionalInterface
  private interface Cover {
    void add(int cell, int spots);
  }

  private final Workers workers;
  private final Soup soup;
  private final Patch patch;
  private final Chart chart;
  private final int[] masks;
  private final float[] areas;
  private final int[] sides;
  private final byte[] spots;

  /** The corners of the side that was last projected, in spots. */
  private final double[] x = new double[3];

  private final double[] y = new double[3];
  private boolean hidesItself;
  private boolean overlaps;

  Sheet(Soup soup, Patch patch, Chart chart, Workers workers) {
    this.workers = workers;
    this.soup = soup;
    this.patch = patch;
    this.chart = chart;
    masks = new int[(int) chart.cells()];
    areas = new float[masks.length];
    sides = new int[masks.length];
    spots = new byte[masks.length];
    int[] firsts = chart.planar() ? null : new int[masks.length];
    for (int side : patch.sides()) {
      cover(side, firsts);
    }
    placeOffCentre();
    workers.checkCancelled();
    mergeSlivers();
  }

  Patch patch() {
    return patch;
  }

  Chart chart() {
    return chart;
  }

  /** Whether two stretches of a curved patch fall on the same cells. */
  boolean hidesItself() {
    return hidesItself;
  }

  /** Whether any spot is covered twice. */
  boolean overlaps() {
    return overlaps;
  }

  int cells() {
    return masks.length;
  }

  /** The side at a cell's place, or -1 where the cell is no texel. */
  int side(int cell) {
    return sides[cell];
  }

  void remove(int cell) {
    sides[cell] = -1;
  }

  float area(int cell) {
    return areas[cell];
  }

  boolean isCentred(int cell) {
    return spots[cell] == CENTRE;
  }

  /** A cell's place, measured from the soup's origin. */
  Vec3 position(int cell) {
    int column = cell / chart.rows();
    int across = spots[cell] / SPOTS;
    return chart.lift(
        column + (across + ACROSS) / SPOTS,
        cell % chart.rows() + (spots[cell] % SPOTS + UP) / SPOTS,
        soup.corner(sides[cell] >> 1, 0),
        chart.planar() ? patch.normal() : soup.normal(sides[cell]));
  }

  /**
   * Adds a side's spots, and gives it the cells whose centres it is the first to cover.
   *
   * @param firsts the side that first came to each cell, or null on a plane
   */
  private void cover(int side, int[] firsts) {
    double slant = chart.planar() ? 1 : soup.normal(side).dot(patch.normal());
    float spotArea = (float) (chart.cellU() * chart.cellV() / (SPOTS * SPOTS * slant));
    project(side);
    scan(
        (cell, covered) -> {
          int mask = masks[cell];
          if ((covered & mask) != 0) {
            overlaps = true;
            if (firsts != null && firsts[cell] != side) {
              double gap = depth(cell, side) - depth(cell, firsts[cell]);
              hidesItself |= Math.abs(gap) > 4 * patch.size();
            }
          } else if (mask == 0 && firsts != null) {
            firsts[cell] = side;
          }
          if (((covered & ~mask) >> CENTRE & 1) != 0) {
            sides[cell] = side;
          }
          areas[cell] += spotArea * Integer.bitCount(covered & ~mask);
          masks[cell] = mask | covered;
        });
  }

  /** Moves the place of each cell that is only partly covered, and finds the side there. */
  private void placeOffCentre() {
    BitSet moved = new BitSet(masks.length);
    for (int cell = 0; cell < masks.length; cell++) {
      spots[cell] = (byte) (masks[cell] == FULL || masks[cell] == 0 ? CENTRE : middle(masks[cell]));
      if (masks[cell] == 0 || spots[cell] != CENTRE) {
        sides[cell] = -1;
        moved.set(cell, masks[cell] != 0);
      }
    }
    for (int side : patch.sides()) {
      project(side);
      if (mayCover(moved)) {
        scan(
            (cell, covered) -> {
              if (sides[cell] < 0 && (covered >> spots[cell] & 1) != 0) {
                sides[cell] = side;
              }
            });
      }
    }
  }

  /** Whether any of some cells is within the rectangle around the projected side. */
  private boolean mayCover(BitSet cells) {
    int bottom = Math.max(0, (int) least(y) / SPOTS);
    int top = Math.min(chart.rows() - 1, ((int) greatest(y) + 1) / SPOTS);
    int last = Math.min(chart.columns() - 1, (int) greatest(x) / SPOTS);
    for (int column = Math.max(0, (int) least(x) / SPOTS); column <= last; column++) {
      for (int row = bottom; row <= top; row++) {
        if (cells.get(column * chart.rows() + row)) {
          return true;
        }
      }
    }
    return false;
  }

  private double depth(int cell, int side) {
    int column = cell / chart.rows();
    return chart
        .lift(column + 0.5, cell % chart.rows() + 0.5, soup.corner(side >> 1, 0), soup.normal(side))
        .dot(patch.normal());
  }

  private void project(int side) {
    for (int corner = 0; corner < 3; corner++) {
      Vec3 point = soup.corner(side >> 1, corner);
      x[corner] = SPOTS * chart.column(point.x(), point.y(), point.z()) - ACROSS;
      y[corner] = SPOTS * chart.row(point.x(), point.y(), point.z()) - UP;
    }
  }

  private static double least(double[] three) {
    return Math.min(three[0], Math.min(three[1], three[2]));
  }

  private static double greatest(double[] three) {
    return Math.max(three[0], Math.max(three[1], three[2]));
  }

  /** Visits the projected side's spots, one line of them at a time. */
  private void scan(Cover cover) {
    int left = x[0] <= x[1] && x[0] <= x[2] ? 0 : x[1] <= x[2] ? 1 : 2;
    int right = x[(left + 1) % 3] >= x[(left + 2) % 3] ? (left + 1) % 3 : (left + 2) % 3;
    int between = 3 - left - right;
    double whole = (y[right] - y[left]) / (x[right] - x[left]);
    double before = (y[between] - y[left]) / (x[between] - x[left]);
    double after = x[right] > x[between] ? (y[right] - y[between]) / (x[right] - x[between]) : 0;
    int last = Math.min(SPOTS * chart.columns() - 1, (int) Math.floor(x[right]));
    for (int line = Math.max(0, (int) Math.ceil(x[left]));
        line <= last && x[left] < x[right];
        line++) {
      workers.checkCancelled();
      double one = y[left] + whole * (line - x[left]);
      double other = y[between] + (line < x[between] ? before : after) * (line - x[between]);
      int from = Math.max(0, (int) Math.ceil((one < other ? one : other) - SLACK));
      int to =
          Math.min(SPOTS * chart.rows() - 1, (int) Math.floor((one < other ? other : one) + SLACK));
      for (int row = from / SPOTS; from <= to && row <= to / SPOTS; row++) {
        int top = Math.min(SPOTS - 1, to - SPOTS * row);
        int bottom = Math.max(0, from - SPOTS * row);
        int run = (2 << top) - (1 << bottom);
        cover.add(line / SPOTS * chart.rows() + row, run << SPOTS * (line % SPOTS));
      }
    }
  }

  /** The covered spot nearest to the middle of those covered. */
  private static int middle(int mask) {
    int count = Integer.bitCount(mask);
    int sumAcross = 0;
    int sumUp = 0;
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      sumAcross += Integer.numberOfTrailingZeros(rest) / SPOTS;
      sumUp += Integer.numberOfTrailingZeros(rest) % SPOTS;
    }
    int best = 0;
    int nearest = Integer.MAX_VALUE;
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      int spot = Integer.numberOfTrailingZeros(rest);
      int across = spot / SPOTS * count - sumAcross;
      int up = spot % SPOTS * count - sumUp;
      if (across * across + up * up < nearest) {
        nearest = across * across + up * up;
        best = spot;
      }
    }
    return best;
  }

  private void mergeSlivers() {
    for (int cell = 0; cell < masks.length; cell++) {
      if (masks[cell] == 0 || Integer.bitCount(masks[cell]) >= FEWEST_SPOTS) {
        continue;
      }
      int best = -1;
      int fullest = FEWEST_SPOTS - 1;
      for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
        int next = beside(cell, direction);
        if (next >= 0 && Integer.bitCount(masks[next]) > fullest) {
          fullest = Integer.bitCount(masks[next]);
          best = next;
        }
      }
      if (best >= 0) {
        areas[best] += areas[cell];
        remove(cell);
      }
    }
  }

  /** The next cell in one of the four directions, or -1 past the chart's edge. */
  int beside(int cell, int direction) {
    int column = cell / chart.rows() + Atlas.stepX(direction);
    int row = cell % chart.rows() + Atlas.stepY(direction);
    boolean inside = column >= 0 && column < chart.columns() && row >= 0 && row < chart.rows();
    return inside ? column * chart.rows() + row : -1;
  }
}
