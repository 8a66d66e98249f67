package gargoyle.engine.plan;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Closed outlines, each as its corners. */
final class Outlines {
  private Outlines() {}

  /** The convex hull of a mesh seen from above, anticlockwise, by Andrew's monotone chain. */
  static List<Vec3> hull(Mesh mesh) {
    BitSet used = new BitSet();
    IntStream.range(0, 3 * mesh.triangles()).forEach(at -> used.set(mesh.vertex(at / 3, at % 3)));
    List<Vec3> points =
        used.stream()
            .mapToObj(mesh::position)
            .map(point -> new Vec3(point.x(), point.y(), 0))
            .sorted(Comparator.comparingDouble(Vec3::x).thenComparingDouble(Vec3::y))
            .collect(Collectors.toCollection(ArrayList::new));
    List<Vec3> hull = chain(points);
    Collections.reverse(points);
    hull.addAll(chain(points));
    return hull;
  }

  private static List<Vec3> chain(List<Vec3> sorted) {
    List<Vec3> chain = new ArrayList<>();
    for (Vec3 point : sorted) {
      for (int last = chain.size() - 1; last > 0; last--) {
        Vec3 from = chain.get(last - 1);
        if (chain.get(last).minus(from).cross(point.minus(from)).z() > 0) {
          break;
        }
        chain.remove(last);
      }
      chain.add(point);
    }
    chain.remove(chain.size() - 1);
    return chain;
  }

  /** With points added along its sides, so that there are about so many more. */
  static List<Vec3> divided(List<Vec3> corners, int count) {
    List<Vec3> sides =
        IntStream.range(0, corners.size())
            .mapToObj(at -> corners.get((at + 1) % corners.size()).minus(corners.get(at)))
            .toList();
    double step = sides.stream().mapToDouble(Vec3::length).sum() / count;
    List<Vec3> points = new ArrayList<>();
    for (int at = 0; at < corners.size(); at++) {
      double pieces = Math.ceil(sides.get(at).length() / step);
      for (int piece = 0; piece < pieces; piece++) {
        points.add(corners.get(at).plus(sides.get(at).times(piece / pieces)));
      }
    }
    return points;
  }

  /** Without the points that lie within a tolerance of the side that takes their place. */
  static List<Vec3> simplified(List<Vec3> points, double tolerance) {
    List<Vec3> kept = new ArrayList<>(List.of(points.get(0)));
    int from = 0;
    for (int to = 2; to <= points.size(); to++) {
      Vec3 start = points.get(from);
      Vec3 way = points.get(to % points.size()).minus(start).unit();
      if (points.subList(from, to).stream()
          .anyMatch(point -> point.minus(start).cross(way).length() > tolerance)) {
        from = to - 1;
        kept.add(points.get(from));
      }
    }
    return kept;
  }
}
