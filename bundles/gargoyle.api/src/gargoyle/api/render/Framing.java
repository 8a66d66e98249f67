package gargoyle.api.render;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Internal;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import java.util.stream.IntStream;

/** Places a camera so that everything weathered fills its picture, seen from a given side. */
@Internal
public final class Framing {

  /** The share of the picture that the subject may take. */
  private static final double FILL = 0.88;

  private static final int MOST_POINTS = 200_000;

  private static final int CENTRING_ROUNDS = 3;

  private final Vec3 back;
  private final Vec3 right;
  private final Vec3 up;
  private final Vec3[] points;

  /**
   * Looks at a surface from one side.
   *
   * @param towardsEye the direction from the subject to the camera
   */
  public Framing(Surface surface, Vec3 towardsEye) {
    this(places(surface), towardsEye);
  }

  /** Looks at a box from one side. */
  public Framing(Bounds box, Vec3 towardsEye) {
    this(
        IntStream.range(0, 8).mapToObj(corner -> corner(box, corner)).toArray(Vec3[]::new),
        towardsEye);
  }

  private Framing(Vec3[] points, Vec3 towardsEye) {
    this.points = points;
    back = towardsEye.unit();
    right = back.perpendicular();
    up = back.cross(right);
  }

  private static Vec3 corner(Bounds box, int bits) {
    Vec3 size = box.size();
    return box.min()
        .plus(new Vec3((bits & 1) * size.x(), (bits >> 1 & 1) * size.y(), (bits >> 2) * size.z()));
  }

  private static Vec3[] places(Surface surface) {
    int stride = 1 + surface.texels() / MOST_POINTS;
    Vec3[] points = new Vec3[(surface.texels() + stride - 1) / stride];
    for (int i = 0; i < points.length; i++) {
      points[i] = surface.position(i * stride);
    }
    return points;
  }

  /** The shape of picture that suits the subject, as width over height: from 2:3 to 16:10. */
  public double aspect() {
    double wide = reach(right) + reach(right.times(-1));
    double tall = reach(up) + reach(up.times(-1));
    return tall > 0 ? Math.max(2.0 / 3, Math.min(1.6, wide / tall)) : 1.6;
  }

  /** The nearest camera that holds the subject, for a field of view in degrees, top to bottom. */
  public Perspective camera(double fieldOfView, double aspect) {
    double slopeUp = FILL * Math.tan(Math.toRadians(fieldOfView) / 2);
    double slopeRight = slopeUp * aspect;
    // Each side of the view's pyramid is pushed in until it touches the subject.
    double east = reach(right.plus(back.times(slopeRight)));
    double west = reach(right.times(-1).plus(back.times(slopeRight)));
    double top = reach(up.plus(back.times(slopeUp)));
    double bottom = reach(up.times(-1).plus(back.times(slopeUp)));
    double distance = Math.max((east + west) / (2 * slopeRight), (top + bottom) / (2 * slopeUp));
    Vec3 eye =
        right
            .times((east - west) / 2)
            .plus(up.times((top - bottom) / 2))
            .plus(back.times(distance));
    // Along the axis with room to spare, near and far parts make that eye off centre.
    for (int round = 0; round < CENTRING_ROUNDS; round++) {
      eye = eye.plus(offCentre(eye, right)).plus(offCentre(eye, up));
    }
    return new Perspective(eye, eye.minus(back), fieldOfView, aspect, false);
  }

  /** The move along an axis that would leave equal margins on both sides of the subject. */
  private Vec3 offCentre(Vec3 eye, Vec3 axis) {
    double least = 0;
    double most = 0;
    double leastDepth = 1;
    double mostDepth = 1;
    for (int i = 0; i < points.length; i++) {
      double depth = eye.minus(points[i]).dot(back);
      double slope = points[i].minus(eye).dot(axis) / depth;
      if (i == 0 || slope < least) {
        least = slope;
        leastDepth = depth;
      }
      if (i == 0 || slope > most) {
        most = slope;
        mostDepth = depth;
      }
    }
    double move = (least + most) / (1 / leastDepth + 1 / mostDepth);
    return Double.isFinite(move) ? axis.times(move) : Vec3.ZERO;
  }

  private double reach(Vec3 direction) {
    double most = points.length == 0 ? 1 : Double.NEGATIVE_INFINITY;
    for (Vec3 point : points) {
      most = Math.max(most, point.dot(direction));
    }
    return most;
  }
}
