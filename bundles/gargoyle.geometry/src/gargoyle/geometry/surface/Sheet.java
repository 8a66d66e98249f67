package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.util.Arrays;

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
    for (int side : patch.sides()) {
      cover(side);
    }
    for (int cell = 0; cell < masks.length; cell++) {
      spots[cell] = (byte) (masks[cell] == FULL || masks[cell] == 0 ? CENTRE : middle(masks[cell]));
    }
    Arrays.fill(sides, -1);
    for (int side : patch.sides()) {
      scan(
          side,
          (cell, covered) -> {
            if (sides[cell] < 0 && (covered >> spots[cell] & 1) != 0) {
              sides[cell] = side;
            }
          });
    }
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

  private void cover(int side) {
    double slant = chart.planar() ? 1 : soup.normal(side).dot(patch.normal());
    float spotArea = (float) (chart.cellU() * chart.cellV() / (SPOTS * SPOTS * slant));
    scan(
        side,
        (cell, covered) -> {
          if (!chart.planar() && (covered & masks[cell]) != 0 && sides[cell] != side) {
            double gap = depth(cell, side) - depth(cell, sides[cell]);
            hidesItself |= Math.abs(gap) > 4 * patch.size();
          }
          overlaps |= (covered & masks[cell]) != 0;
          sides[cell] = masks[cell] == 0 ? side : sides[cell];
          areas[cell] += spotArea * Integer.bitCount(covered & ~masks[cell]);
          masks[cell] |= covered;
        });
  }

  private double depth(int cell, int side) {
    int column = cell / chart.rows();
    return chart
        .lift(column + 0.5, cell % chart.rows() + 0.5, soup.corner(side >> 1, 0), soup.normal(side))
        .dot(patch.normal());
  }

  /** Visits a side's spots, one line of them at a time. */
  private void scan(int side, Cover cover) {
    double[] x = new double[3];
    double[] y = new double[3];
    for (int corner = 0; corner < 3; corner++) {
      Vec3 point = soup.corner(side >> 1, corner);
      x[corner] = SPOTS * chart.column(point.x(), point.y(), point.z()) - ACROSS;
      y[corner] = SPOTS * chart.row(point.x(), point.y(), point.z()) - UP;
    }
    int first = (int) Math.max(0, Math.ceil(Math.min(x[0], Math.min(x[1], x[2]))));
    double last = Math.min(SPOTS * chart.columns() - 1, Math.max(x[0], Math.max(x[1], x[2])));
    for (int line = first; line <= last; line++) {
      workers.checkCancelled();
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int a = 0; a < 3; a++) {
        int b = (a + 1) % 3;
        if (x[a] != x[b] && (x[a] - line) * (x[b] - line) <= 0) {
          double crossing = y[a] + (y[b] - y[a]) * (line - x[a]) / (x[b] - x[a]);
          low = Math.min(low, crossing);
          high = Math.max(high, crossing);
        }
      }
      int from = (int) Math.max(0, Math.ceil(low - SLACK));
      int to = (int) Math.min(SPOTS * chart.rows() - 1, Math.floor(high + SLACK));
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
