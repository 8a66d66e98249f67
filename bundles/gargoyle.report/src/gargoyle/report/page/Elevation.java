package gargoyle.report.page;

import gargoyle.api.render.Picture;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** Seen from a direction, with another one up, at pixels of no fewer than so many metres. */
  Elevation(Surface surface, Vec3 towardsEye, Vec3 up, double finest) {
    this.surface = surface;
    this.towardsEye = towardsEye;
    this.up = up;
    right = up.cross(towardsEye);
    DoubleSummaryStatistics across = extent(right);
    DoubleSummaryStatistics upwards = extent(up);
    double wide = across.getMax() - across.getMin();
    double tall = upwards.getMax() - upwards.getMin();
    pixel =
        Math.max(
            Math.max(1e-9, finest),
            Math.max(wide / (WIDTH - 2 * MARGIN), tall / (TALLEST - 2 * MARGIN)));
    height = (int) Math.ceil(tall / pixel) + 2 * MARGIN;
    corner =
        surface
            .origin()
            .plus(right.times(across.getMin() + wide / 2 - pixel * WIDTH / 2))
            .plus(up.times(upwards.getMax() + pixel * MARGIN))
            .plus(
                towardsEye.times(
                    extent(towardsEye).getMax() + 4 * surface.texelSize() + 4 * pixel));
    Vec3 size = surface.bounds().size();
    double middle = project(surface.bounds().centre()).x();
    double reach =
        (Math.abs(size.x() * right.x())
                + Math.abs(size.y() * right.y())
                + Math.abs(size.z() * right.z()))
            / 2;
    leftmost = middle - reach / pixel - 1;
    rightmost = middle + reach / pixel + 1;
  }

  private DoubleSummaryStatistics extent(Vec3 axis) {
    double middle = surface.origin().dot(axis);
    return IntStream.range(0, surface.texels())
        .mapToDouble(
            texel ->
                surface.x(texel) * axis.x()
                    + surface.y(texel) * axis.y()
                    + surface.z(texel) * axis.z()
                    - middle)
        .summaryStatistics();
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
    Vec3 from = corner.plus(right.times(x * pixel)).minus(up.times(y * pixel));
    ray.from(from.x(), from.y(), from.z()).along(-towardsEye.x(), -towardsEye.y(), -towardsEye.z());
    for (int passed = 0; passed < MOST_PASSED; passed++) {
      if (!surface.caster().hit(ray, Double.POSITIVE_INFINITY)) {
        return false;
      }
      if (point.locate(ray).weathered()) {
        return true;
      }
      ray.advance(ray.distance() + surface.clearance() / 4);
    }
    return false;
  }

  /** A picture for each paint. */
  List<Picture> draw(List<Paint> paints, Workers workers) {
    List<Picture> pictures = paints.stream().map(paint -> new Picture(WIDTH, height)).toList();
    List<int[]> palettes = paints.stream().map(paint -> paint.palette(SHADES)).toList();
    workers.ranges(
        height,
        16,
        (top, bottom) -> {
          Scan scan = new Scan(paints, palettes);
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

    private final List<Paint> paints;
    private final List<int[]> palettes;
    private final int[][] sums;
    private final Ray ray = new Ray();
    private final SurfacePoint point = new SurfacePoint(surface);

    /** Of the last ray in each column. Paper has no normal. */
    private final Vec3[] places = new Vec3[FINE * WIDTH];

    private final Vec3[] normals = new Vec3[FINE * WIDTH];

    Scan(List<Paint> paints, List<int[]> palettes) {
      this.paints = paints;
      this.palettes = palettes;
      sums = new int[paints.size()][3 * WIDTH];
    }

    void clear() {
      Stream.of(sums).forEach(row -> Arrays.fill(row, 0));
    }

    void row(int row) {
      for (int column = 0; column < places.length; column++) {
        boolean hit = see((column + 0.5) / FINE, (row + 0.5) / FINE, ray, point);
        Vec3 place = hit ? new Vec3(point.x(), point.y(), point.z()) : null;
        Vec3 normal = hit ? new Vec3(point.nx(), point.ny(), point.nz()) : null;
        boolean edge =
            parts(column, place, normal) || parts(Math.max(0, column - 1), place, normal);
        places[column] = place;
        normals[column] = normal;
        double light = edge ? 0.2 : hit ? 0.85 + 0.15 * Math.abs(normal.dot(towardsEye)) : 1;
        for (int index = 0; index < sums.length; index++) {
          int colour = hit ? colour(index) : PAPER;
          for (int channel = 0; channel < 3; channel++) {
            sums[index][3 * (column / FINE) + channel] +=
                (int) (light * (colour >> 8 * channel & 255));
          }
        }
      }
    }

    private boolean parts(int column, Vec3 place, Vec3 normal) {
      Vec3 other = normals[column];
      if (other == null || normal == null) {
        return other != normal;
      }
      return other.dot(normal) < BEND
          || Math.abs(place.minus(places[column]).dot(normal)) > STEP * pixel / FINE;
    }

    private int colour(int index) {
      Paint paint = paints.get(index);
      if (!paint.covers().test(point.triangle())) {
        return UNASSESSED;
      }
      double share = paint.axis().share(paint.layer().at(point));
      return palettes.get(index)[share <= 0 ? 0 : share >= 1 ? SHADES - 1 : (int) (share * SHADES)];
    }

    void copy(int y, List<Picture> pictures) {
      for (int index = 0; index < sums.length; index++) {
        for (int x = 0; x < WIDTH; x++) {
          int argb = 0xff000000;
          for (int channel = 0; channel < 3; channel++) {
            argb |= sums[index][3 * x + channel] / (FINE * FINE) << 8 * channel;
          }
          pictures.get(index).set(x, y, argb);
        }
      }
    }
  }
}
