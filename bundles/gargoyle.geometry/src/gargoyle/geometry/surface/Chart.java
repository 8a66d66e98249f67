package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;

/**
 * A grid of cells, projected onto part of the surface along {@code u × v}. Coordinates are measured
 * from the soup's origin.
 *
 * @param startU where the grid starts along {@code u}, in metres
 * @param cellU a cell's width, in metres
 * @param planar whether all of its sides lie in one plane, where they may overlap
 */
record Chart(
    Vec3 u,
    Vec3 v,
    double startU,
    double startV,
    double cellU,
    double cellV,
    int columns,
    int rows,
    boolean planar) {

  /** The most cells along one edge of a chart. */
  private static final double LONGEST = 1 << 20;

  /** A grid with columns that run uphill, unless another turn needs far fewer cells. */
  static Chart around(Soup soup, Patch patch) {
    Vec3 normal = patch.normal();
    double cell = patch.size() * Math.sqrt(foreshortening(soup, patch));
    Chart upright = fit(soup, patch, normal.perpendicular(), cell);
    Chart turned = fit(soup, patch, longestEdge(soup, patch).cross(normal).unit(), cell);
    return turned.u.length() > 0 && turned.area() < 0.51 * upright.area() ? turned : upright;
  }

  private static double foreshortening(Soup soup, Patch patch) {
    double area = 0;
    double projected = 0;
    for (int side : patch.sides()) {
      area += soup.area(side >> 1);
      projected += soup.area(side >> 1) * soup.normal(side).dot(patch.normal());
    }
    return patch.planar() ? 1 : projected / area;
  }

  private static Vec3 longestEdge(Soup soup, Patch patch) {
    Vec3 longest = Vec3.ZERO;
    for (int side : patch.sides()) {
      for (int corner = 0; corner < 3; corner++) {
        Vec3 edge = soup.corner(side >> 1, corner).minus(soup.corner(side >> 1, (corner + 1) % 3));
        longest = edge.dot(edge) > longest.dot(longest) ? edge : longest;
      }
    }
    return longest;
  }

  /** A whole number of cells spans the patch, so that a rectangle has no partial cells. */
  private static Chart fit(Soup soup, Patch patch, Vec3 u, double cell) {
    Vec3 v = patch.normal().cross(u);
    Extent extent = Extent.of(soup, patch.sides(), u, v);
    double width = Math.max(extent.maxU() - extent.minU(), 1e-12);
    double height = Math.max(extent.maxV() - extent.minV(), 1e-12);
    int columns = (int) Math.min(LONGEST, Math.ceil(width / cell * (1 - 1e-5)));
    int rows = (int) Math.min(LONGEST, Math.ceil(height / cell * (1 - 1e-5)));
    return new Chart(
        u,
        v,
        extent.minU(),
        extent.minV(),
        width / columns,
        height / rows,
        columns,
        rows,
        patch.planar());
  }

  private double area() {
    return cellU * columns * cellV * rows;
  }

  long cells() {
    return (long) columns * rows;
  }

  Vec3 normal() {
    return u.cross(v);
  }

  /** A point's place across the grid, in cells. */
  double column(double x, double y, double z) {
    return (x * u.x() + y * u.y() + z * u.z() - startU) / cellU;
  }

  /** A point's place up the grid, in cells. */
  double row(double x, double y, double z) {
    return (x * v.x() + y * v.y() + z * v.z() - startV) / cellV;
  }

  /** Where a place in the grid meets the plane through a point. */
  Vec3 lift(double column, double row, Vec3 inPlane, Vec3 planeNormal) {
    Vec3 flat = u.times(startU + column * cellU).plus(v.times(startV + row * cellV));
    Vec3 normal = normal();
    return flat.plus(normal.times(inPlane.minus(flat).dot(planeNormal) / normal.dot(planeNormal)));
  }

  /** How far above the chart a ray must start. It clears the ridges between curved texels. */
  double clearance(Soup soup) {
    return Math.max(soup.clearance(), planar ? 0 : 0.3 * Math.max(cellU, cellV));
  }
}
