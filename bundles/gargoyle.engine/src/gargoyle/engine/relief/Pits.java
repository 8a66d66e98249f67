package gargoyle.engine.relief;

import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Hollows;
import gargoyle.geometry.Vec3;
import java.util.List;

/**
 * How the hollows of an image keep light out. The sky that each place sees is found once. Steep
 * sides that a footprint blurs away are passed on as grooves with the same area of side.
 */
final class Pits {

  /** The sky is found on a grid of no more cells than this. */
  private static final int CELLS = 1 << 19;

  /** The distances in cells at which the horizon is sought. */
  private static final List<Integer> REACH = List.of(1, 2, 3, 4, 6, 8, 12, 17, 24, 34, 48, 68);

  private static final int BEARINGS = 8;

  private final Pyramid heights;
  private final double width;
  private final double height;
  private final Pyramid hidden;

  /** For each grid, the area of steep sides that face right, and up, over the whole area. */
  private final double[] sidesRight;

  private final double[] sidesUp;

  /** The share of the image that lies below its mean. */
  private final double sunken;

  /** Takes heights in metres, over a size in metres. */
  Pits(Pyramid heights, double width, double height) {
    this.heights = heights;
    this.width = width;
    this.height = height;
    List<Grid> grids = heights.grids();
    sidesRight = grids.stream().mapToDouble(grid -> sides(grid, true)).toArray();
    sidesUp = grids.stream().mapToDouble(grid -> sides(grid, false)).toArray();
    Grid coarse =
        grids.stream().filter(grid -> grid.values().length <= CELLS).findFirst().orElseThrow();
    hidden = new Pyramid(horizons(coarse));
    int below = 0;
    for (float value : grids.get(0).values()) {
      below += value < heights.mean() ? 1 : 0;
    }
    sunken = Math.max(1, below) / (double) grids.get(0).values().length;
  }

  /** Describes a place on the unit square, whose axes lie along two unit tangents. */
  void describe(double u, double v, double footprint, Vec3 right, Vec3 up, Hollows hollows) {
    double here = hidden.at(u, v, footprint);
    if (here <= 0) {
      return;
    }
    double share = Math.max(here, Math.min(1, sunken * here / hidden.mean()));
    hollows.shelter(share, here / share);
    double sides = sidesRight[0] + sidesUp[0];
    double level = heights.level(DisplacementMap.TRACED * footprint);
    if (level > 0 && sides > 0) {
      hollows.grooves(share * lost(sidesRight, level) / sides, sides / sunken, right);
      hollows.grooves(share * lost(sidesUp, level) / sides, sides / sunken, up);
    }
  }

  private static double lost(double[] sides, double level) {
    int whole = (int) level;
    double next = sides[Math.min(sides.length - 1, whole + 1)];
    return Math.max(0, sides[0] - sides[whole] - (level - whole) * (next - sides[whole]));
  }

  /** A slope counts as far as it is turned from the face, so that gentle ones darken nothing. */
  private double sides(Grid grid, boolean right) {
    double sum = 0;
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        double here = grid.get(column, row);
        double across = (grid.get(column + 1, row) - here) * grid.width() / width;
        double up = (grid.get(column, row + 1) - here) * grid.height() / height;
        sum += Math.abs(right ? across : up) * (1 - 1 / Math.sqrt(1 + across * across + up * up));
      }
    }
    return sum / 2 / grid.values().length;
  }

  /** A horizon at an angle hides the square of its sine from a level place. */
  private Grid horizons(Grid grid) {
    float[] shares = new float[grid.values().length];
    float[] tangents = new float[shares.length];
    for (int bearing = 0; bearing < BEARINGS; bearing++) {
      double angle = 2 * Math.PI * (bearing + 0.5) / BEARINGS;
      for (int reach : REACH) {
        int right = (int) Math.round(reach * Math.cos(angle));
        raise(tangents, grid, right, (int) Math.round(reach * Math.sin(angle)));
      }
      for (int cell = 0; cell < shares.length; cell++) {
        float square = tangents[cell] * tangents[cell];
        shares[cell] += square / (1 + square) / BEARINGS;
        tangents[cell] = 0;
      }
    }
    return new Grid(grid.width(), grid.height(), shares, grid.tiled());
  }

  private void raise(float[] tangents, Grid grid, int right, int up) {
    float each =
        (float) (1 / Math.hypot(right * width / grid.width(), up * height / grid.height()));
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        int cell = row * grid.width() + column;
        float tangent = (grid.get(column + right, row + up) - grid.values()[cell]) * each;
        tangents[cell] = tangent > tangents[cell] ? tangent : tangents[cell];
      }
    }
  }
}
