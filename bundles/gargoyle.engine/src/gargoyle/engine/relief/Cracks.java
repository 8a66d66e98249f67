package gargoyle.engine.relief;

import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Hollows;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * The borders of random cells, made ragged, and tapering to nothing where a smooth field says so.
 * It is a pattern that the user asks for, and predicts no cracking.
 */
record Cracks(CrackParameters parameters) implements DisplacementMap {

  /** How far a crack strays from a straight line, as a share of the spacing. */
  private static final double RAGGED = 0.1;

  /** The borders of random cells of unit area have about this length for each cell. */
  private static final double LENGTH = 2;

  /**
   * The crack nearest to a point.
   *
   * @param share of the footprint that it covers
   * @param right with {@code up}, the way across it on the projection
   */
  private record Crack(double share, double width, double right, double up) {}

  @Override
  public double top() {
    return 0;
  }

  @Override
  public double bottom() {
    return parameters.extent() > 0 ? -parameters.depth() : 0;
  }

  @Override
  public double at(SurfacePoint point) {
    return -parameters.depth() * nearest(point).share();
  }

  @Override
  public double resolved(double footprint) {
    return Hollows.resolved(parameters.width() / 2, footprint);
  }

  @Override
  public void hollows(SurfacePoint point, Hollows hollows) {
    Crack crack = nearest(point);
    if (crack.share() > 0) {
      double aspect = parameters.depth() / crack.width();
      Projection axes = Projection.nearest(point);
      hollows.shelter(crack.share(), Hollows.hiddenInGroove(aspect));
      hollows.grooves(
          crack.share() * (1 - resolved(point.footprint())),
          aspect,
          axes.right().times(crack.right()).plus(axes.up().times(crack.up())));
    }
  }

  private Crack nearest(SurfacePoint point) {
    long key = Hashes.mix(7, parameters.pattern());
    Projection axes = Projection.nearest(point);
    Vec3 at = Projection.offset(point, Projection.anchor(point)).times(1 / parameters.spacing());
    double field = Noise.at(key, 0.8 * at.x(), 0.8 * at.y(), 0.8 * at.z());
    double open = Math.min(1, 0.9 * field + 1.3 * parameters.extent() - 0.55);
    if (open <= 0) {
      return new Crack(0, 0, 1, 0);
    }
    double u = at.dot(axes.right());
    double v = at.dot(axes.up());
    double blur = point.footprint() / parameters.spacing();
    return border(
        key,
        u + RAGGED * Noise.fractal(key + 10, 2.5 * u, 2.5 * v, 0, 5, 0.47, 2.5 * blur),
        v + RAGGED * Noise.fractal(key + 20, 2.5 * u, 2.5 * v, 0, 5, 0.47, 2.5 * blur),
        open * parameters.width(),
        point.footprint());
  }

  /** The border between the two nearest cells, at a place given in spacings. */
  private Crack border(long key, double u, double v, double width, double footprint) {
    double first = Double.POSITIVE_INFINITY;
    double second = first;
    double firstX = 0;
    double firstY = 0;
    double secondX = 0;
    double secondY = 0;
    for (int cell = 0; cell < 9; cell++) {
      long column = (long) Math.floor(u) + cell % 3 - 1;
      long row = (long) Math.floor(v) + cell / 3 - 1;
      long bits = Hashes.mix(key, column, row, 0);
      double x = column + 0.1 + 0.8 * (bits >>> 32) * 0x1p-32 - u;
      double y = row + 0.1 + 0.8 * (bits & 0xffffffffL) * 0x1p-32 - v;
      double square = x * x + y * y;
      if (square < first) {
        second = first;
        secondX = firstX;
        secondY = firstY;
        first = square;
        firstX = x;
        firstY = y;
      } else if (square < second) {
        second = square;
        secondX = x;
        secondY = y;
      }
    }
    double right = secondX - firstX;
    double up = secondY - firstY;
    double apart = Math.sqrt(right * right + up * up);
    double inset = parameters.spacing() * (second - first) / (2 * apart);
    double blur = Math.max(footprint, width / 2);
    double one = Hollows.overlap(inset, blur, -width / 2, width / 2);
    double many = Shares.clamp(4 * blur / parameters.spacing() - 1);
    double share = one + many * (LENGTH * width / parameters.spacing() - one);
    return new Crack(share, width, right / apart, up / apart);
  }
}
