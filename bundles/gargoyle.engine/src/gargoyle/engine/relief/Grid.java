package gargoyle.engine.relief;

/**
 * Values over the unit square, row by row from the bottom.
 *
 * @param tiled whether it repeats beyond its edges, or its last values carry on
 */
record Grid(int width, int height, float[] values, boolean tiled) {

  float get(int column, int row) {
    return values[index(row, height) * width + index(column, width)];
  }

  private int index(int place, int count) {
    if (place >= 0 && place < count) {
      return place;
    }
    return tiled ? Math.floorMod(place, count) : place < 0 ? 0 : count - 1;
  }

  double linear(double u, double v) {
    double x = u * width - 0.5;
    double y = v * height - 0.5;
    int column = (int) Math.floor(x);
    int row = (int) Math.floor(y);
    int left = index(column, width);
    int right = index(column + 1, width);
    int low = index(row, height) * width;
    int high = index(row + 1, height) * width;
    double below = values[low + left] + (x - column) * (values[low + right] - values[low + left]);
    double above =
        values[high + left] + (x - column) * (values[high + right] - values[high + left]);
    return below + (y - row) * (above - below);
  }

  /** A quadratic B-spline, whose slope has no steps to show in the light. */
  double smooth(double u, double v) {
    int column = (int) (u * width);
    int row = (int) (v * height);
    double x = u * width - column;
    double y = v * height - row;
    int left = index(column - 1, width);
    int middle = index(column, width);
    int right = index(column + 1, width);
    int low = index(row - 1, height) * width;
    int level = index(row, height) * width;
    int high = index(row + 1, height) * width;
    return spline(
        y,
        spline(x, values[low + left], values[low + middle], values[low + right]),
        spline(x, values[level + left], values[level + middle], values[level + right]),
        spline(x, values[high + left], values[high + middle], values[high + right]));
  }

  private static double spline(double share, double before, double here, double after) {
    return here
        + ((1 - share) * (1 - share) * (before - here) + share * share * (after - here)) / 2;
  }

  /** The means over cells about twice as large, which cover the same square. */
  Grid halved() {
    int columns = (width + 1) / 2;
    int rows = (height + 1) / 2;
    float[] means = new float[columns * rows];
    double across = (double) width / columns;
    double up = (double) height / rows;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        means[row * columns + column] =
            (float) mean(column * across, (column + 1) * across, row * up, (row + 1) * up);
      }
    }
    return new Grid(columns, rows, means, tiled);
  }

  private double mean(double left, double right, double bottom, double top) {
    double sum = 0;
    for (int row = (int) bottom; row < top; row++) {
      double high = Math.min(top, row + 1) - Math.max(bottom, row);
      for (int column = (int) left; column < right; column++) {
        sum += high * (Math.min(right, column + 1) - Math.max(left, column)) * get(column, row);
      }
    }
    return sum / ((right - left) * (top - bottom));
  }
}
