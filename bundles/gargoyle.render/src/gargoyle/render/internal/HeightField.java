package gargoyle.render.internal;

import gargoyle.api.material.DisplacementMap;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/**
 * The relief about one point as heights over its tangent plane, through which rays are marched.
 * Places are offsets from that point along two tangents, in metres. One thread reuses it.
 */
final class HeightField {

  private static final int VIEW_STEPS = 40;
  private static final int SUN_STEPS = 24;
  private static final int REFINEMENTS = 7;

  private DisplacementMap[] maps = new DisplacementMap[0];
  private double[] weights = new double[0];
  private int count;
  private double top;
  private double bottom;
  private double footprint;
  private SurfacePoint point;
  private Vec3 origin;
  private Vec3 level;
  private Vec3 uphill;
  private double wayA;
  private double wayB;

  // The place that was last measured.
  private double placeA;
  private double placeB;
  private double placeHeight;
  private double slopeA;
  private double slopeB;

  /**
   * Takes the maps that a footprint resolves. The others count for less beside the best resolved.
   *
   * @return how far that one is resolved, from 0 to 1
   */
  double select(List<DisplacementMap> all, double pixel) {
    if (maps.length < all.size()) {
      maps = new DisplacementMap[all.size()];
      weights = new double[all.size()];
    }
    footprint = DisplacementMap.TRACED * pixel;
    count = 0;
    double most = 0;
    for (int index = 0; index < all.size(); index++) {
      maps[count] = all.get(index);
      weights[count] = maps[count].resolved(pixel);
      most = Math.max(most, weights[count]);
      count += weights[count] > 0 ? 1 : 0;
    }
    top = 0;
    bottom = 0;
    for (int index = 0; index < count; index++) {
      weights[index] /= most;
      top += weights[index] * maps[index].top();
      bottom += weights[index] * maps[index].bottom();
    }
    return most;
  }

  /** Lays the field about a point, which it then moves at will. */
  void centre(SurfacePoint about, Vec3 first, Vec3 second) {
    point = about;
    origin = new Vec3(about.x(), about.y(), about.z());
    level = first;
    uphill = second;
  }

  double top() {
    return top;
  }

  SurfacePoint moveTo(double a, double b) {
    return point.moveTo(
        origin.x() + a * level.x() + b * uphill.x(),
        origin.y() + a * level.y() + b * uphill.y(),
        origin.z() + a * level.z() + b * uphill.z());
  }

  /** The height, as a mean over the point's own footprint. */
  double at(double a, double b) {
    moveTo(a, b);
    double height = 0;
    for (int index = 0; index < count; index++) {
      height += weights[index] * maps[index].at(point);
    }
    return height;
  }

  /**
   * The height at which a ray from above first meets the field.
   *
   * @param a with {@code b}, where the ray crosses the height of zero
   * @param leanA with {@code leanB}, how far it moves for each metre of height
   * @param phase from 0 to 1; rays of one pixel differ in it, and so miss different corners
   */
  double strike(double a, double b, double leanA, double leanB, double phase) {
    double upper = top;
    double over = upper - at(a + leanA * upper, b + leanB * upper);
    if (over <= 0) {
      return top;
    }
    double travel = (top - bottom) * Math.sqrt(leanA * leanA + leanB * leanB);
    double drop = (top - bottom) / Math.max(0.5, Math.min(VIEW_STEPS, travel / (4 * footprint)));
    double lower = Math.max(bottom, top - phase * drop);
    double under = lower - at(a + leanA * lower, b + leanB * lower);
    while (under > 0 && lower > bottom) {
      upper = lower;
      over = under;
      lower = Math.max(bottom, lower - drop);
      under = lower - at(a + leanA * lower, b + leanB * lower);
    }
    // Halving, until what is left is too short to hold both a wall and a floor.
    double enough = (top - bottom) * footprint / (4 * travel);
    for (int round = 0; round < REFINEMENTS && under < 0 && upper - lower > enough; round++) {
      double middle = (upper + lower) / 2;
      double gap = middle - at(a + leanA * middle, b + leanB * middle);
      if (gap > 0) {
        upper = middle;
        over = gap;
      } else {
        lower = middle;
        under = gap;
      }
    }
    return under < 0 ? upper + (lower - upper) * over / (over - under) : lower;
  }

  /** Finds the height and the slopes of a place. */
  void measure(double a, double b) {
    double step = footprint / 16;
    placeA = a;
    placeB = b;
    placeHeight = at(a, b);
    slopeA = (at(a + step, b) - placeHeight) / step;
    slopeB = (at(a, b + step) - placeHeight) / step;
  }

  double slopeA() {
    return slopeA;
  }

  double slopeB() {
    return slopeB;
  }

  double slope() {
    return Math.sqrt(slopeA * slopeA + slopeB * slopeB);
  }

  /** Sets the unit direction of the sun on the plane. */
  void aim(double a, double b) {
    wayA = a;
    wayB = b;
  }

  /**
   * The share of the sun that the measured place sees over its horizon.
   *
   * @param rise the tangent of the sun's angle to the plane
   * @param radius the sun's, in radians
   */
  double sunshine(double rise, double radius, double phase) {
    double disc = Math.min(rise, 1.6 * radius * (1 + rise * rise));
    double reach = (top - placeHeight) / (rise - disc / 2) + footprint / 2;
    if (top - placeHeight < 1e-3 * footprint) {
      return 1;
    }
    int steps = (int) Math.min(SUN_STEPS, Math.ceil(reach / (4 * footprint)));
    double horizon = 0;
    double distance = reach;
    for (int step = 0; step <= steps && horizon < 1.5 * rise; step++) {
      // Steps lengthen with distance, where the penumbra hides more.
      double share = Math.min(1, (step + phase) / steps);
      double away = reach * share * (0.4 + 0.6 * share);
      double tangent = tangentAt(away);
      if (tangent > horizon) {
        horizon = tangent;
        distance = away;
      }
    }
    // The edge that casts the shadow lies between two steps, which would show as bands.
    double gap = 0.8 * reach / steps;
    for (int round = 0; round < REFINEMENTS && gap > footprint / 2; round++, gap /= 2) {
      if (horizon < 0.4 * rise || horizon > 1.5 * rise) {
        break;
      }
      double from = distance;
      for (int side = -1; side <= 1 && distance == from; side += 2) {
        double away = Math.max(from / 2, from + side * gap);
        double tangent = tangentAt(away);
        if (tangent > horizon) {
          horizon = tangent;
          distance = away;
        }
      }
    }
    double penumbra = Math.min(rise, disc + footprint * rise / distance);
    return Math.max(0, Math.min(1, 0.5 + (rise - horizon) / penumbra));
  }

  private double tangentAt(double away) {
    return (at(placeA + wayA * away, placeB + wayB * away) - placeHeight) / away;
  }
}
