package gargoyle.geometry.shape;

import gargoyle.geometry.Internal;
import gargoyle.geometry.Vec3;
import java.util.List;

/** How a line of control points becomes a chain of cubic spans. */
@Internal
public enum Spline {
  /**
   * Each span has four points, passes through the outer two, and shares them with its neighbours.
   */
  BEZIER,
  /** Uniform, so that curvature is continuous. An open one is clamped to its end points. */
  B_SPLINE;

  /**
   * The number of spans.
   *
   * @param subject with {@code things}, makes a message like "The net has 5 rows"
   * @throws IllegalArgumentException if so many points make no whole number of spans
   */
  int spans(int points, boolean closed, String subject, String things) {
    int least = closed ? 3 : 4;
    int step = this == BEZIER ? 3 : 1;
    if (points < least || (points - least) % step != 0) {
      String kind = (closed ? "closed " : "") + (this == BEZIER ? "Bézier" : "B-spline");
      String counts =
          this == BEZIER
              ? least + ", " + (least + 3) + ", " + (least + 6) + " or more"
              : "at least " + least;
      throw new IllegalArgumentException(
          "A %s patch needs %s %s%s, and %s %s."
              .formatted(
                  kind, counts, things, this == BEZIER ? ", in steps of 3" : "", subject, points));
    }
    return this == BEZIER ? points / 3 : closed ? points : points - 3;
  }

  /** The point at {@code t}, from 0 to 1, along a span. This is de Boor's algorithm. */
  Vec3 point(List<Vec3> controls, boolean closed, int span, double t) {
    int first = this == BEZIER ? 3 * span : closed ? span + controls.size() - 1 : span;
    Vec3[] points = new Vec3[4];
    for (int index = 0; index < 4; index++) {
      points[index] = controls.get((first + index) % controls.size());
    }
    // The knots, measured from the span's start, go no farther than these.
    int lowest = this == BEZIER ? 0 : closed ? -2 : -span;
    int highest = this == BEZIER ? 1 : closed ? 3 : controls.size() - 3 - span;
    for (int level = 1; level <= 3; level++) {
      for (int index = 3; index >= level; index--) {
        double from = Math.max(lowest, index - 3);
        double to = Math.min(highest, index + 1 - level);
        points[index] = between(points[index - 1], points[index], (t - from) / (to - from));
      }
    }
    return points[3];
  }

  /** Exact at both ends and between equal points, so that borders which should meet do. */
  private static Vec3 between(Vec3 from, Vec3 to, double share) {
    return share < 0.5
        ? from.plus(to.minus(from).times(share))
        : to.plus(from.minus(to).times(1 - share));
  }
}
