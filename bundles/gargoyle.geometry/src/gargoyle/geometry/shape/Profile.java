package gargoyle.geometry.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.valid.IsSimpleOp;

/** Turns a user's list of numbers into an anticlockwise outline that does not cross itself. */
final class Profile {

  private Profile() {}

  /** The outline through the points and back to the first. */
  static List<Coordinate> closed(double[] pairs) {
    return outline(points(pairs));
  }

  /** The outline whose two ends run level to x = 0, unless they meet each other. */
  static List<Coordinate> aboutAxis(double[] pairs) {
    List<Coordinate> points = points(pairs);
    if (points.size() < 2) {
      throw new IllegalArgumentException(
          "The profile needs at least 2 different points, and has " + points.size() + ".");
    }
    for (Coordinate point : points) {
      if (point.x < 0) {
        throw new IllegalArgumentException(
            "The profile has a negative radius at " + describe(point) + ".");
      }
    }
    if (!endsMeet(points)) {
      Coordinate first = points.get(0);
      Coordinate last = points.get(points.size() - 1);
      if (first.y == last.y) {
        throw new IllegalArgumentException(
            "The profile starts and ends at one height, so its two caps would coincide."
                + " For a ring, repeat its first point at the end.");
      }
      if (last.x > 0) {
        points.add(new Coordinate(0, last.y));
      }
      if (first.x > 0) {
        points.add(new Coordinate(0, first.y));
      }
    }
    return outline(points);
  }

  private static List<Coordinate> points(double[] pairs) {
    if (pairs.length % 2 != 0) {
      throw new IllegalArgumentException(
          "The profile needs two numbers for each point, and has " + pairs.length + " numbers.");
    }
    List<Coordinate> points = new ArrayList<>();
    for (int index = 0; index < pairs.length; index += 2) {
      Coordinate point = new Coordinate(pairs[index], pairs[index + 1]);
      if (!point.isValid()) {
        throw new IllegalArgumentException(
            "Point " + (index / 2 + 1) + " of the profile is not a pair of finite numbers.");
      }
      if (points.isEmpty() || !point.equals2D(points.get(points.size() - 1))) {
        points.add(point);
      }
    }
    return points;
  }

  private static boolean endsMeet(List<Coordinate> points) {
    return points.size() > 1 && points.get(0).equals2D(points.get(points.size() - 1));
  }

  private static List<Coordinate> outline(List<Coordinate> points) {
    if (endsMeet(points)) {
      points.remove(points.size() - 1);
    }
    if (points.size() < 3) {
      throw new IllegalArgumentException(
          "The profile needs at least 3 different points, and has " + points.size() + ".");
    }
    Coordinate[] ring = points.toArray(new Coordinate[points.size() + 1]);
    ring[points.size()] = ring[0];
    IsSimpleOp check = new IsSimpleOp(new GeometryFactory().createLinearRing(ring));
    if (!check.isSimple()) {
      throw new IllegalArgumentException(
          "The profile crosses or touches itself at "
              + describe(check.getNonSimpleLocation())
              + ".");
    }
    if (!Orientation.isCCW(ring)) {
      Collections.reverse(points);
    }
    return points;
  }

  private static String describe(Coordinate point) {
    return String.format(Locale.ROOT, "(%.3f, %.3f)", point.x, point.y);
  }
}
