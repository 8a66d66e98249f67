package gargoyle.geometry.surface;

import gargoyle.geometry.Internal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * The charts side by side in one image, with a pixel for each cell. Each chart has a margin that
 * repeats the texels at or beyond its border, so that filtering shows no seam. Seen from outside
 * the surface, x runs to the right and y upwards.
 */
@Internal
public final class Atlas {

  /** Pixels of margin on every side of a chart. */
  static final int MARGIN = 2;

  private final Chart[] charts;
  private final int[] corners;
  private final int width;
  private final int height;
  private final int[] pixels;

  /**
   * An atlas from its parts.
   *
   * @param corners x and y of each chart's first cell
   * @param pixels the texel of each pixel or -1, column by column
   */
  Atlas(List<Chart> charts, int[] corners, int width, int height, int[] pixels) {
    this.charts = charts.toArray(Chart[]::new);
    this.corners = corners;
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /**
   * Lays charts on shelves, tallest first, and leaves every pixel empty.
   *
   * @param guard hears the number of pixels before they are allocated, and may throw
   */
  static Atlas pack(List<Chart> charts, LongConsumer guard) {
    int pad = 2 * MARGIN;
    double area =
        charts.stream().mapToDouble(c -> (c.columns() + pad) * (c.rows() + 1.0 * pad)).sum();
    int widest = charts.stream().mapToInt(Chart::columns).max().orElse(0) + pad;
    int[] order =
        IntStream.range(0, charts.size())
            .boxed()
            .sorted(Comparator.comparingInt(chart -> -charts.get(chart).rows()))
            .mapToInt(Integer::intValue)
            .toArray();
    int[] corners = new int[2 * charts.size()];
    int width = widest;
    long smallest = Long.MAX_VALUE;
    for (int trial = 0; trial < 12; trial++) {
      int wide = Math.max(widest, (int) (Math.sqrt(area) * (0.9 + 0.06 * trial)));
      long size = (long) wide * shelve(charts, order, wide, corners);
      width = size < smallest ? wide : width;
      smallest = Math.min(smallest, size);
    }
    int height = shelve(charts, order, width, corners);
    guard.accept((long) width * height);
    int[] pixels = new int[Math.multiplyExact(width, height)];
    Arrays.fill(pixels, -1);
    return new Atlas(charts, corners, width, height, pixels);
  }

  /** Short charts stack up within a shelf. Returns the height of the whole. */
  private static int shelve(List<Chart> charts, int[] order, int width, int[] corners) {
    int shelf = 0;
    int top = 0;
    int left = 0;
    int right = 0;
    int filled = 0;
    for (int index : order) {
      int wide = charts.get(index).columns() + 2 * MARGIN;
      int tall = charts.get(index).rows() + 2 * MARGIN;
      if (filled + tall > top || left + wide > right) {
        if (right + wide > width || top == 0) {
          shelf = top;
          top += tall;
          right = 0;
        }
        left = right;
        right += wide;
        filled = shelf;
      }
      corners[2 * index] = left + MARGIN;
      corners[2 * index + 1] = filled + MARGIN;
      filled += tall;
    }
    return Math.max(1, top);
  }

  /** The change in x that goes with one of the four directions. */
  static int stepX(int direction) {
    return (~direction & 1) * (1 - (direction & 2));
  }

  static int stepY(int direction) {
    return (direction & 1) * (1 - (direction & 2));
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The texel that a pixel shows, in a chart or its margin; -1 where there is none. */
  public int texelAt(int x, int y) {
    return pixels[x * height + y];
  }

  public int charts() {
    return charts.length;
  }

  Chart chart(int chart) {
    return charts[chart];
  }

  int left(int chart) {
    return corners[2 * chart];
  }

  int bottom(int chart) {
    return corners[2 * chart + 1];
  }

  /** The pixel of a cell, as an index into {@link #pixels}. */
  int pixel(int chart, int column, int row) {
    return (left(chart) + column) * height + bottom(chart) + row;
  }

  /** The pixel of the cell nearest to a place in a chart. */
  int pixelNear(int chart, double column, double row) {
    return pixel(
        chart,
        Math.max(0, Math.min(charts[chart].columns() - 1, (int) column)),
        Math.max(0, Math.min(charts[chart].rows() - 1, (int) row)));
  }

  int[] pixels() {
    return pixels;
  }

  int[] corners() {
    return corners;
  }
}
