package gargoyle.geometry.shape;

import gargoyle.geometry.Internal;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Divides polygons in space into triangles. */
@Internal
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
      List<Integer> kept = withoutWhiskers(corners);
      int[] triangles = clipEars(List.of(kept.stream().map(corners::get).toList()), normal.unit());
      Arrays.setAll(triangles, at -> kept.get(triangles[at]));
      return triangles.length > 0 ? triangles : fan(corners.size());
    } catch (IllegalStateException | IllegalArgumentException | IndexOutOfBoundsException noEar) {
      return fan(corners.size());
    }
  }

  /**
   * As {@link #triangulate}, for an outline that is followed by its holes, wound either way. If
   * they do not lie within it, they are left out.
   *
   * @return indices that count on through the rings
   */
  public static int[] triangulatePierced(List<List<Vec3>> rings) {
    List<Vec3> outline = rings.isEmpty() ? List.of() : rings.get(0);
    Vec3 normal = doubleAreaVector(outline);
    try {
      return normal.length() > 0 ? clipEars(rings, normal.unit()) : triangulate(outline);
    } catch (IllegalStateException | IllegalArgumentException | IndexOutOfBoundsException noEar) {
      return triangulate(outline);
    }
  }

  /** The corners that are left without edges that go out and straight back, and so have no ear. */
  private static List<Integer> withoutWhiskers(List<Vec3> corners) {
    List<Integer> kept = new ArrayList<>();
    for (int corner = 0; corner < corners.size(); corner++) {
      int size = kept.size();
      if (size >= 2 && coincide(corners, kept.get(size - 2), corner)) {
        kept.remove(size - 1);
      } else if (size == 0 || !coincide(corners, kept.get(size - 1), corner)) {
        kept.add(corner);
      }
    }
    while (kept.size() > 3) {
      int last = kept.size() - 1;
      if (coincide(corners, kept.get(last), kept.get(0))
          || coincide(corners, kept.get(last - 1), kept.get(0))) {
        kept.remove(last);
      } else if (coincide(corners, kept.get(last), kept.get(1))) {
        kept.remove(0);
      } else {
        break;
      }
    }
    return kept;
  }

  private static boolean coincide(List<Vec3> corners, int first, int second) {
    return corners.get(first).minus(corners.get(second)).length() == 0;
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

  private static int[] clipEars(List<List<Vec3>> rings, Vec3 normal) {
    GeometryFactory factory = new GeometryFactory();
    LinearRing[] flat = new LinearRing[rings.size()];
    int index = 0;
    for (int at = 0; at < flat.length; at++) {
      List<Vec3> corners = rings.get(at);
      Coordinate[] ring = new Coordinate[corners.size() + 1];
      for (int corner = 0; corner < corners.size(); corner++) {
        ring[corner] = project(corners.get(corner).minus(rings.get(0).get(0)), normal);
        // JTS works in x and y and carries z along, so z can hold the corner's index.
        ring[corner].setZ(index++);
      }
      ring[corners.size()] = ring[0];
      flat[at] = factory.createLinearRing(corners.size() < 3 ? new Coordinate[0] : ring);
    }
    LinearRing[] holes = Arrays.copyOfRange(flat, 1, flat.length);
    Polygon polygon = factory.createPolygon(flat[0], holes);
    // JTS may never finish a polygon that crosses itself.
    if (!polygon.isValid()) {
      if (holes.length > 0) {
        throw new IllegalArgumentException("The holes do not lie within the outline");
      }
      return new Ears(flat[0].getCoordinates()).clip();
    }
    List<Tri> ears = new PolygonTriangulator(polygon).getTriangles();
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
