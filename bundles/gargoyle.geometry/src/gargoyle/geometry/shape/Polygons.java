package gargoyle.geometry.shape;

import gargoyle.geometry.Vec3;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Divides polygons in space into triangles. */
public final class Polygons {

  /** Three corners lie in line when they span less than this share of the polygon's area. */
  private static final double FLAT = 1e-9;

  private Polygons() {}

  /**
   * The triangles of a planar or nearly planar polygon, wound as it is. It may be concave, and may
   * reach a hole along a doubled edge. One that crosses itself or has no area has no right answer,
   * and still gets triangles over its corners.
   *
   * @return three indices into {@code corners} for each triangle; none for under three corners
   */
  public static int[] triangulate(List<Vec3> corners) {
    if (corners.size() <= 3) {
      return fan(corners.size());
    }
    Vec3 normal = doubleAreaVector(corners);
    if (!(normal.length() > 0) || isStrictlyConvex(corners, normal)) {
      return fan(corners.size());
    }
    try {
      int[] triangles = clipEars(corners, normal.unit());
      return triangles.length > 0 ? triangles : fan(corners.size());
    } catch (IllegalStateException | IllegalArgumentException noEar) {
      return fan(corners.size());
    }
  }

  /** Summed about the first corner, so that survey coordinates lose no digits. */
  private static Vec3 doubleAreaVector(List<Vec3> corners) {
    Vec3 sum = Vec3.ZERO;
    for (int corner = 2; corner < corners.size(); corner++) {
      sum = sum.plus(span(corners.get(0), corners.get(corner - 1), corners.get(corner)));
    }
    return sum;
  }

  /** Corners in line do not count as convex, since a fan over them has triangles of no area. */
  private static boolean isStrictlyConvex(List<Vec3> corners, Vec3 normal) {
    int count = corners.size();
    double least = FLAT * normal.dot(normal);
    for (int corner = 0; corner < count; corner++) {
      Vec3 previous = corners.get((corner + count - 1) % count);
      Vec3 here = corners.get(corner);
      if (span(previous, here, corners.get((corner + 1) % count)).dot(normal) <= least
          || corner >= 2 && span(corners.get(0), previous, here).dot(normal) <= least) {
        return false;
      }
    }
    return true;
  }

  private static Vec3 span(Vec3 a, Vec3 b, Vec3 c) {
    return b.minus(a).cross(c.minus(a));
  }

  private static int[] fan(int count) {
    int[] triangles = new int[3 * Math.max(0, count - 2)];
    for (int corner = 2; corner < count; corner++) {
      triangles[3 * corner - 5] = corner - 1;
      triangles[3 * corner - 4] = corner;
    }
    return triangles;
  }

  private static int[] clipEars(List<Vec3> corners, Vec3 normal) {
    Coordinate[] ring = new Coordinate[corners.size() + 1];
    for (int corner = 0; corner < corners.size(); corner++) {
      ring[corner] = project(corners.get(corner).minus(corners.get(0)), normal);
      // JTS works in x and y and carries z along, so z can hold the corner's index.
      ring[corner].setZ(corner);
    }
    ring[corners.size()] = ring[0];
    List<Tri> ears =
        new PolygonTriangulator(new GeometryFactory().createPolygon(ring)).getTriangles();
    int[] triangles = new int[3 * ears.size()];
    for (int ear = 0; ear < ears.size(); ear++) {
      for (int corner = 0; corner < 3; corner++) {
        // JTS winds its triangles clockwise.
        triangles[3 * ear + 2 - corner] = (int) ears.get(ear).getCoordinate(corner).getZ();
      }
    }
    return triangles;
  }

  /**
   * Drops the axis nearest to the normal, leaving the polygon anticlockwise. Unlike a rotation this
   * rounds nothing, so corners in line stay in line.
   */
  private static Coordinate project(Vec3 point, Vec3 normal) {
    double x = Math.abs(normal.x());
    double y = Math.abs(normal.y());
    double z = Math.abs(normal.z());
    if (z >= x && z >= y) {
      return new Coordinate(point.x(), point.y() * Math.signum(normal.z()));
    }
    return y >= x
        ? new Coordinate(point.z(), point.x() * Math.signum(normal.y()))
        : new Coordinate(point.y(), point.z() * Math.signum(normal.x()));
  }
}
