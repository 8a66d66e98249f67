package gargoyle.report.page;

import gargoyle.api.render.Picture;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.Arrays;
import java.util.List;

/**
 * What is weathered, in parallel projection from one side or from above, with its edges drawn.
 * Context is seen through. Rays are cast once, for all layers.
 */
final class Elevation {

  /** The pixels of a picture's width, and the most of its height. */
  private static final int WIDTH = 760;

  private static final int TALLEST = 560;
  private static final int MARGIN = 8;

  /** Each pixel has so many rays each way. */
  private static final int FINE = 2;

  /** A thread takes so many rows of pixels at a time, and the row of rays above them. */
  private static final int BAND = 24;

  private static final int SHADES = 256;
  private static final int PAPER = 0xffffff;
  private static final int UNASSESSED = 0xdedede;

  /** A ray passes through no more than so many faces that are not weathered. */
  private static final int MOST_PASSED = 24;

  /** An edge is a bend of over 30°, or a step of so many rays' widths. */
  private static final double BEND = 0.866;

  private static final double STEP = 1.5;

  private final Surface surface;
  private final Vec3 towardsEye;
  private final Vec3 right;
  private final Vec3 up;
  private final Vec3 corner;
  private final double pixel;
  private final int height;

  /** Rays outside these columns of pixels pass by all that is weathered. */
  private final double leftmost;

  private final double rightmost;

  /** Nothing that is weathered lies farther along a ray. */
  private final double depth;

  /** Seen from a direction, with another one up, at pixels of no fewer than so many metres. */
  Elevation(Surface surface, Extent extent, Vec3 towardsEye, Vec3 up, double finest) {
    this.surface = surface;
    this.towardsEye = towardsEye;
    this.up = up;
    right = up.cross(towardsEye);
    double wide = extent.along(right) + extent.along(right.times(-1));
    double tall = extent.along(up) + extent.along(up.times(-1));
    pixel =
        Math.max(
            Math.max(1e-9, finest),
            Math.max(wide / (WIDTH - 2 * MARGIN), tall / (TALLEST - 2 * MARGIN)));
    height = (int) Math.ceil(tall / pixel) + 2 * MARGIN;
    corner =
        surface
            .origin()
            .plus(right.times(extent.along(right) - wide / 2 - pixel * WIDTH / 2))
            .plus(up.times(extent.along(up) + pixel * MARGIN))
            .plus(towardsEye.times(extent.along(towardsEye) + 4 * surface.texelSize() + 4 * pixel));
    Vec3 middle = project(surface.bounds().centre());
    leftmost = middle.x() - reach(right) / pixel - 1;
    rightmost = middle.x() + reach(right) / pixel + 1;
    depth = middle.z() + reach(towardsEye) + pixel + surface.clearance();
  }

  /** From the middle of the bounds to their farthest corner in a direction. */
  private double reach(Vec3 axis) {
    Vec3 size = surface.bounds().size();
    return (Math.abs(size.x() * axis.x())
            + Math.abs(size.y() * axis.y())
            + Math.abs(size.z() * axis.z()))
        / 2;
  }

  /** In metres. */
  double pixel() {
    return pixel;
  }

  int width() {
    return WIDTH;
  }

  int height() {
    return height;
  }

  /** Where a point is drawn, as x and y, and as z its depth in metres behind the nearest part. */
  Vec3 project(Vec3 position) {
    Vec3 offset = position.minus(corner);
    return new Vec3(offset.dot(right) / pixel, -offset.dot(up) / pixel, -offset.dot(towardsEye));
  }

  /** Whether a point on the surface is neither hidden nor seen edge on. */
  boolean shows(Vec3 position, Vec3 normal) {
    Vec3 at = project(position);
    SurfacePoint point = new SurfacePoint(surface);
    return normal.dot(towardsEye) > 0.3
        && see(at.x(), at.y(), new Ray(), point)
        && new Vec3(point.x(), point.y(), point.z()).minus(position).length() < 4 * pixel;
  }

  /** Whether a paint covers a fiftieth or more of what is in sight. */
  boolean showsMuchOf(Paint paint) {
    Ray ray = new Ray();
    SurfacePoint point = new SurfacePoint(surface);
    int seen = 0;
    int covered = 0;
    for (int y = 0; y < height; y += MARGIN) {
      for (int x = 0; x < WIDTH; x += MARGIN) {
        if (see(x + 0.5, y + 0.5, ray, point)) {
          seen++;
          covered += paint.covers().test(point.triangle()) ? 1 : 0;
        }
      }
    }
    return 50 * covered >= seen;
  }

  private boolean see(double x, double y, Ray ray, SurfacePoint point) {
    if (x < leftmost || x > rightmost) {
      return false;
    }
    double across = x * pixel;
    double down = y * pixel;
    ray.from(
            corner.x() + right.x() * across - up.x() * down,
            corner.y() + right.y() * across - up.y() * down,
            corner.z() + right.z() * across - up.z() * down)
        .along(-towardsEye.x(), -towardsEye.y(), -towardsEye.z());
    double left = depth;
    for (int passed = 0; passed < MOST_PASSED && left > 0; passed++) {
      if (!surface.caster().hit(ray, left)) {
        return false;
      }
      if (point.locate(ray).weathered()) {
        return true;
      }
      double step = ray.distance() + surface.clearance() / 4;
      ray.advance(step);
      left -= step;
    }
    return false;
  }

  /** A picture for each paint. */
  List<Picture> draw(List<Paint> paints, Workers workers) {
    List<Picture> pictures = paints.stream().map(paint -> new Picture(WIDTH, height)).toList();
    int[][] palettes = paints.stream().map(paint -> paint.palette(SHADES)).toArray(int[][]::new);
    workers.ranges(
        height,
        BAND,
        (top, bottom) -> {
          Scan scan = new Scan(paints.toArray(Paint[]::new), palettes);
          scan.row(FINE * top - 1);
          for (int y = top; y < bottom; y++) {
            scan.clear();
            for (int row = 0; row < FINE; row++) {
              scan.row(FINE * y + row);
            }
            scan.copy(y, pictures);
          }
        });
    return pictures;
  }

  /** Rows of rays. Each is compared with the one before it and the one above, to find edges. */
  private final class Scan {
    private final Paint[] paints;
    private final int[][] palettes;

    /** For each paint and pixel, the three channels in 16 bits each. */
    private final long[][] sums;

    private final Ray ray = new Ray();
    private final SurfacePoint point = new SurfacePoint(surface);

    /** Of the last ray in each column: whether it hit, and then its place and its normal. */
    private final boolean[] hits = new boolean[FINE * WIDTH];

    private final double[] seen = new double[6 * FINE * WIDTH];

    Scan(Paint[] paints, int[][] palettes) {
      this.paints = paints;
      this.palettes = palettes;
      sums = new long[paints.length][WIDTH];
    }

    void clear() {
      for (long[] row : sums) {
        Arrays.fill(row, 0);
      }
    }

    void row(int row) {
      for (int column = 0; column < hits.length; column++) {
        add(column, see((column + 0.5) / FINE, (row + 0.5) / FINE, ray, point));
      }
    }

    private void add(int column, boolean hit) {
      boolean edge = parts(column, hit) || parts(Math.max(0, column - 1), hit);
      hits[column] = hit;
      double light = 1;
      if (hit) {
        seen[6 * column] = point.x();
        seen[6 * column + 1] = point.y();
        seen[6 * column + 2] = point.z();
        seen[6 * column + 3] = point.nx();
        seen[6 * column + 4] = point.ny();
        seen[6 * column + 5] = point.nz();
        light = 0.85 + 0.15 * Math.abs(along(towardsEye.x(), towardsEye.y(), towardsEye.z()));
      }
      int level = (int) (256 * (edge ? 0.2 : light) + 0.5);
      for (int index = 0; index < sums.length; index++) {
        long colour = hit ? colour(index) : PAPER;
        long spread = colour & 0xff | (colour & 0xff00) << 8 | (colour & 0xff0000) << 16;
        sums[index][column / FINE] += spread * level >> 8 & 0xff00ff00ffL;
      }
    }

    private double along(double x, double y, double z) {
      return x * point.nx() + y * point.ny() + z * point.nz();
    }

    private boolean parts(int column, boolean hit) {
      if (!hit || !hits[column]) {
        return hit != hits[column];
      }
      int at = 6 * column;
      double step = along(point.x() - seen[at], point.y() - seen[at + 1], point.z() - seen[at + 2]);
      return along(seen[at + 3], seen[at + 4], seen[at + 5]) < BEND
          || Math.abs(step) > STEP * pixel / FINE;
    }

    private int colour(int index) {
      Paint paint = paints[index];
      if (!paint.covers().test(point.triangle())) {
        return UNASSESSED;
      }
      double share = paint.axis().share(paint.layer().at(point));
      return palettes[index][Math.max(0, Math.min(SHADES - 1, (int) (share * SHADES)))];
    }

    void copy(int y, List<Picture> pictures) {
      for (int index = 0; index < sums.length; index++) {
        Picture picture = pictures.get(index);
        for (int x = 0; x < WIDTH; x++) {
          int argb = 0xff000000;
          for (int channel = 0; channel < 3; channel++) {
            argb |= (int) (sums[index][x] >> 16 * channel & 0xffff) / (FINE * FINE) << 8 * channel;
          }
          picture.set(x, y, argb);
        }
      }
    }
  }
}
