package gargoyle.geometry.surface;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.DisjointSets;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import java.util.BitSet;

/**
 * Finds where other parts cut through a sheet, as a sill does through a wall, and removes the
 * regions that they shut in.
 */
final class Burial {

  private static final int MOST_PATHS = 2048;
  private static final int SAMPLE_STRIDE = 31;
  private static final int BLOCK = 8;

  /**
   * A cell this near to another part, as a share of the tolerance, is cut off on both sides.
   * Rounding could otherwise put it on both, and so join a buried region to an open one.
   */
  private static final double DOUBT = 1.0 / 16;

  private final Workers workers;
  private final Soup soup;
  private final RayCaster caster;
  private final Sky sky;
  private final int[] chartOf;

  Burial(Soup soup, RayCaster caster, Sky sky, int[] chartOf, Workers workers) {
    this.workers = workers;
    this.soup = soup;
    this.caster = caster;
    this.sky = sky;
    this.chartOf = chartOf;
  }

  /**
   * Returns the open ways: bit {@code 2 * cell} leads to the next column, the next bit up a row.
   */
  BitSet dig(Sheet sheet) {
    Ray ray = new Ray();
    removeVeneered(sheet, ray);
    BitSet open = new BitSet(2 * sheet.cells());
    int rows = sheet.chart().rows();
    if (sheet.chart().planar()) {
      for (int row = 0; row < rows; row++) {
        sweep(sheet, row, 0, open, ray);
      }
      for (int column = 0; column < sheet.chart().columns(); column++) {
        sweep(sheet, column * rows, 1, open, ray);
      }
    } else {
      for (int column = 0; column < sheet.chart().columns(); column += BLOCK) {
        workers.checkCancelled();
        for (int row = 0; row < rows; row += BLOCK) {
          new Block(sheet, column, row).open(open, ray);
        }
      }
    }
    DisjointSets regions = new DisjointSets(sheet.cells());
    open.stream().forEach(way -> regions.join(way / 2, way / 2 + (way % 2 == 0 ? rows : 1)));
    removeShutIn(sheet, regions, ray);
    return open;
  }

  /**
   * Removes cells under a plane that is too far in front to coincide with them, yet too near to
   * stop their rays. Both would otherwise catch the same rain. Few sheets have any, so a sample
   * goes first.
   */
  private void removeVeneered(Sheet sheet, Ray ray) {
    boolean any = false;
    for (int cell = 0;
        cell < sheet.cells() && sheet.chart().planar() && !any;
        cell += SAMPLE_STRIDE) {
      any = isVeneered(sheet, cell, ray);
    }
    for (int cell = 0; cell < sheet.cells() && any; cell++) {
      workers.checkCancelled();
      if (isVeneered(sheet, cell, ray)) {
        sheet.remove(cell);
      }
    }
  }

  private boolean isVeneered(Sheet sheet, int cell, Ray ray) {
    if (sheet.side(cell) < 0) {
      return false;
    }
    Vec3 from = hover(sheet, cell);
    Vec3 normal = sheet.patch().normal();
    ray.from(from.x(), from.y(), from.z()).along(-normal.x(), -normal.y(), -normal.z());
    return caster.hit(ray, soup.clearance() - soup.tolerance() / 4)
        && !isOwn(ray.triangle(), sheet.side(cell))
        && Math.abs(soup.normal(2 * ray.triangle()).dot(normal)) > 0.99;
  }

  /** Follows one line of cells on a plane, where one ray clears many of them. */
  private void sweep(Sheet sheet, int start, int direction, BitSet open, Ray ray) {
    workers.checkCancelled();
    Chart chart = sheet.chart();
    int stride = direction == 0 ? chart.rows() : 1;
    int count = direction == 0 ? chart.columns() : chart.rows();
    double doubt = doubt(chart, direction);
    double clearSteps = -1;
    for (int cell = start; cell < start + (count - 1) * stride; cell += stride, clearSteps--) {
      int next = cell + stride;
      if (sheet.side(cell) < 0 || sheet.side(next) < 0) {
        continue;
      }
      boolean straight = sheet.isCentred(cell) && sheet.isCentred(next);
      if (straight && clearSteps > -doubt) {
        // A second ray at a grazing part might put it in another step than the first did.
        open.set(2 * cell + direction, clearSteps > 1 + doubt);
        continue;
      }
      Vec3 way = hover(sheet, next).minus(hover(sheet, cell));
      Vec3 from = hover(sheet, cell).minus(way.times(doubt));
      ray.from(from.x(), from.y(), from.z()).along(way.x(), way.y(), way.z());
      boolean hit = caster.hit(ray, straight ? count : 1 + 2 * doubt);
      double free = hit ? ray.distance() - doubt : count + 1;
      clearSteps = straight ? free : clearSteps;
      boolean ownRidge = hit && isOwn(ray.triangle(), sheet.side(cell));
      if ((free > 1 + doubt || ownRidge) && way.length() < 8 * sheet.patch().size()) {
        open.set(2 * cell + direction);
      }
    }
  }

  /** In cells. */
  private double doubt(Chart chart, int direction) {
    return DOUBT * soup.tolerance() / (direction == 0 ? chart.cellU() : chart.cellV());
  }

  /** A square of a curved sheet's cells. It needs no rays unless another chart comes near it. */
  private final class Block {
    private final Sheet sheet;
    private final int first;

    /** Above each of its cells and the next ones beyond, or null where there is no texel. */
    private final Vec3[] hovers = new Vec3[(BLOCK + 1) * (BLOCK + 1)];

    private final Bounds box;
    private int side = -1;

    Block(Sheet sheet, int column, int row) {
      this.sheet = sheet;
      first = column * sheet.chart().rows() + row;
      int columns = Math.min(BLOCK + 1, sheet.chart().columns() - column);
      int rows = Math.min(BLOCK + 1, sheet.chart().rows() - row);
      double far = Double.POSITIVE_INFINITY;
      double[] ends = {far, far, far, -far, -far, -far};
      for (int across = 0; across < columns; across++) {
        for (int up = 0; up < rows; up++) {
          int cell = first + across * sheet.chart().rows() + up;
          if (sheet.side(cell) >= 0) {
            side = sheet.side(cell);
            hovers[(BLOCK + 1) * across + up] = hover(sheet, cell);
            include(hovers[(BLOCK + 1) * across + up], ends);
          }
        }
      }
      Vec3 margin = new Vec3(1, 1, 1).times(soup.tolerance());
      box =
          new Bounds(
              new Vec3(ends[0], ends[1], ends[2]).minus(margin),
              new Vec3(ends[3], ends[4], ends[5]).plus(margin));
    }

    private static void include(Vec3 point, double[] ends) {
      ends[0] = point.x() < ends[0] ? point.x() : ends[0];
      ends[1] = point.y() < ends[1] ? point.y() : ends[1];
      ends[2] = point.z() < ends[2] ? point.z() : ends[2];
      ends[3] = point.x() > ends[3] ? point.x() : ends[3];
      ends[4] = point.y() > ends[4] ? point.y() : ends[4];
      ends[5] = point.z() > ends[5] ? point.z() : ends[5];
    }

    void open(BitSet open, Ray ray) {
      if (side < 0) {
        return;
      }
      boolean alone = !caster.anyNear(box, triangle -> !isOwn(triangle, side));
      for (int way = 0; way < 2 * BLOCK * BLOCK; way++) {
        int direction = way % 2;
        int across = way / 2 / BLOCK;
        int up = way / 2 % BLOCK;
        Vec3 from = hovers[(BLOCK + 1) * across + up];
        Vec3 to = hovers[(BLOCK + 1) * across + up + (direction == 0 ? BLOCK + 1 : 1)];
        if (from != null
            && to != null
            && to.minus(from).length() < 8 * sheet.patch().size()
            && (alone || isClear(from, to, doubt(sheet.chart(), direction), ray))) {
          open.set(2 * (first + across * sheet.chart().rows() + up) + direction);
        }
      }
    }

    private boolean isClear(Vec3 from, Vec3 to, double doubt, Ray ray) {
      Vec3 way = to.minus(from);
      ray.from(from.x(), from.y(), from.z()).along(way.x(), way.y(), way.z()).advance(-doubt);
      return !caster.hit(ray, 1 + 2 * doubt) || isOwn(ray.triangle(), side);
    }
  }

  private boolean isOwn(int triangle, int side) {
    return chartOf[2 * triangle] == chartOf[side] || chartOf[2 * triangle + 1] == chartOf[side];
  }

  private Vec3 hover(Sheet sheet, int cell) {
    Vec3 lift = soup.normal(sheet.side(cell)).times(sheet.chart().clearance(soup));
    return sheet.position(cell).plus(lift).plus(soup.origin());
  }

  private void removeShutIn(Sheet sheet, DisjointSets regions, Ray ray) {
    int[] regionOf = new int[sheet.cells()];
    int count = 0;
    for (int cell = 0; cell < regionOf.length; cell++) {
      int root = regions.find(cell);
      regionOf[cell] = sheet.side(cell) < 0 ? -1 : root == cell ? count++ : regionOf[root];
    }
    if (count < 2) {
      return;
    }
    Groups groups = new Groups(regionOf, count);
    for (int region = 0; region < count; region++) {
      workers.checkCancelled();
      if (!isOutdoors(sheet, groups, region, ray)) {
        for (int cell : groups.members(region)) {
          sheet.remove(cell);
        }
      }
    }
  }

  /**
   * Paths start as high as the ways that joined the cells. From lower down, a cell at the lip of a
   * crease could see the sky, and so keep all that it is joined to within the other part.
   */
  private boolean isOutdoors(Sheet sheet, Groups groups, int region, Ray ray) {
    double lift = sheet.chart().clearance(soup) - soup.clearance();
    int size = groups.size(region);
    for (int path = 0; path < Math.min(MOST_PATHS, 48 + size / 4); path++) {
      long key = Hashes.mix(groups.member(region, 0), path);
      int cell = groups.member(region, (int) (Hashes.unit(key, 3) * size));
      Vec3 normal = soup.normal(sheet.side(cell));
      if (sky.reachedFrom(sheet.position(cell).plus(normal.times(lift)), normal, key, ray)) {
        return true;
      }
    }
    return false;
  }
}
