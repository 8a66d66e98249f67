package gargoyle.engine.assembly;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A convex part of one triangle, as the planes of zones cut it. */
record Piece(List<Corner> corners) {

  /** Metres. A corner this near to a plane lies on it, so no sliver is cut off. */
  private static final double NEAR = 1e-6;

  /**
   * A corner with all that is interpolated along an edge.
   *
   * @param vertex its index in the source mesh, or {@link #CUT}
   */
  record Corner(int vertex, Vec3 position, Vec3 colour, double u, double v) {

    static final int CUT = -1;
  }

  static Piece of(Mesh mesh, int triangle) {
    Corner[] corners = new Corner[3];
    for (int i = 0; i < 3; i++) {
      int vertex = mesh.vertex(triangle, i);
      corners[i] =
          new Corner(
              vertex,
              mesh.position(vertex),
              mesh.colour(vertex),
              mesh.u(triangle, i),
              mesh.v(triangle, i));
    }
    return new Piece(List.of(corners));
  }

  /** Whether two boxes touch. */
  static boolean meet(Bounds a, Bounds b) {
    for (int axis = 0; axis < 3; axis++) {
      if (along(a.min(), axis) > along(b.max(), axis) + NEAR
          || along(b.min(), axis) > along(a.max(), axis) + NEAR) {
        return false;
      }
    }
    return true;
  }

  /** Whether one box holds the whole of another. */
  static boolean holds(Bounds outer, Bounds inner) {
    return outer.distance(inner.min()) <= NEAR && outer.distance(inner.max()) <= NEAR;
  }

  /**
   * The pieces between a box's planes. Each plane cuts right across, so that neighbouring triangles
   * still share whole edges.
   */
  List<Piece> cutAt(Bounds box) {
    List<Piece> pieces = List.of(this);
    for (int axis = 0; axis < 3; axis++) {
      for (Vec3 side : List.of(box.min(), box.max())) {
        if (Double.isFinite(along(side, axis))) {
          List<Piece> finer = new ArrayList<>();
          for (Piece piece : pieces) {
            piece.split(axis, along(side, axis), finer);
          }
          pieces = finer;
        }
      }
    }
    return pieces;
  }

  /** For a piece that none of the box's planes crosses. One that lies in a side is within. */
  boolean isWithin(Bounds box) {
    Vec3 sum = Vec3.ZERO;
    for (Corner corner : corners) {
      sum = sum.plus(corner.position());
    }
    Vec3 centre = sum.times(1.0 / corners.size());
    return meet(new Bounds(centre, centre), box);
  }

  private void split(int axis, double level, List<Piece> into) {
    List<Corner> below = new ArrayList<>();
    List<Corner> above = new ArrayList<>();
    for (int i = 0; i < corners.size(); i++) {
      Corner from = corners.get(i);
      Corner to = corners.get((i + 1) % corners.size());
      int side = side(from, axis, level);
      if (side <= 0) {
        below.add(from);
      }
      if (side >= 0) {
        above.add(from);
      }
      if (side * side(to, axis, level) < 0) {
        // Always from the low end, so that both triangles of an edge get the very same point.
        Corner cut = side < 0 ? crossing(from, to, axis, level) : crossing(to, from, axis, level);
        below.add(cut);
        above.add(cut);
      }
    }
    if (below.containsAll(corners) || above.containsAll(corners)) {
      into.add(this);
    } else {
      into.add(new Piece(below));
      into.add(new Piece(above));
    }
  }

  private static int side(Corner corner, int axis, double level) {
    double distance = along(corner.position(), axis) - level;
    return Math.abs(distance) <= NEAR ? 0 : (int) Math.signum(distance);
  }

  private static Corner crossing(Corner low, Corner high, int axis, double level) {
    double start = along(low.position(), axis);
    double t = (level - start) / (along(high.position(), axis) - start);
    Vec3 at = mix(low.position(), high.position(), t);
    return new Corner(
        Corner.CUT,
        new Vec3(
            axis == 0 ? level : at.x(), axis == 1 ? level : at.y(), axis == 2 ? level : at.z()),
        mix(low.colour(), high.colour(), t),
        low.u() + t * (high.u() - low.u()),
        low.v() + t * (high.v() - low.v()));
  }

  private static Vec3 mix(Vec3 a, Vec3 b, double t) {
    return a.plus(b.minus(a).times(t));
  }

  private static double along(Vec3 point, int axis) {
    return axis == 0 ? point.x() : axis == 1 ? point.y() : point.z();
  }
}
