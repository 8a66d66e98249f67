package gargoyle.ui.viewport;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import java.util.Optional;

/** The mouse's effects on the camera: a drag from its start, and a turn of the wheel. */
final class Drag {

  private static final double DEGREES_PER_POINT = 0.35;

  /** The nearest and farthest that the eye zooms, in diagonals of the scenery. */
  private static final double NEAREST = 0.002;

  private static final double FARTHEST = 60;

  /** The least height of an orbit above the ground, in diagonals. */
  private static final double EYE_LEVEL = 0.02;

  private static final int BISECTIONS = 20;

  private final Scope scope;
  private final Viewpoint start;
  private final int startX;
  private final int startY;
  private final boolean panning;
  private final Vec3 grabbed;

  Drag(Scope scope, Viewpoint start, int x, int y, boolean panning) {
    this.scope = scope;
    this.start = start;
    this.panning = panning;
    startX = x;
    startY = y;
    // An orbit about distant ground would swing the model out of the picture.
    grabbed =
        panning
            ? anchor(scope, start, x, y)
            : scope
                .pick(x, y)
                .map(Hit::position)
                .filter(at -> offCentre(scope, at) <= 0.55 * scope.diagonal())
                .orElse(pivot(scope, start));
  }

  /** The target, or the model's middle once the target has strayed from it and that is in view. */
  static Vec3 pivot(Scope scope, Viewpoint view) {
    Bounds bounds = Scope.extent(scope.scenery());
    boolean strayed = !bounds.with(view.target()).equals(bounds);
    return strayed && scope.locate(bounds.centre()).isPresent() ? bounds.centre() : view.target();
  }

  boolean isPanning() {
    return panning;
  }

  Viewpoint to(int x, int y) {
    return panning
        ? Moves.pan(start, scope.aspect(), grabbed, scope.across(x), scope.down(y))
        : orbit(
            scope,
            start,
            grabbed,
            DEGREES_PER_POINT * (x - startX),
            DEGREES_PER_POINT * (y - startY));
  }

  /** An orbit that stops just above the ground, from under which there is nothing to see. */
  static Viewpoint orbit(Scope scope, Viewpoint view, Vec3 pivot, double around, double up) {
    double lowest = Math.min(view.eye().z(), scope.ground() + EYE_LEVEL * scope.diagonal());
    double allowed = 0;
    double tried = up;
    for (int round = 0; round < BISECTIONS && allowed != up; round++) {
      double step = Math.abs(up) / (2 << round);
      boolean above = Moves.orbit(view, pivot, around, tried).eye().z() >= lowest;
      allowed = above ? tried : allowed;
      tried += Math.signum(up) * (above ? step : -step);
    }
    return Moves.orbit(view, pivot, around, allowed);
  }

  /** Multiplies the distance to what is under a point of the widget. */
  static Viewpoint zoom(Scope scope, Viewpoint view, int x, int y, double factor) {
    double diagonal = scope.diagonal();
    return Moves.zoom(
        view, anchor(scope, view, x, y), factor, NEAREST * diagonal, FARTHEST * diagonal);
  }

  /** What is under a point. For the sky and far ground it is a place short of them. */
  private static Vec3 anchor(Scope scope, Viewpoint view, int x, int y) {
    Optional<Vec3> hit = scope.pick(x, y).map(Hit::position);
    double reach = 2 * (offCentre(scope, view.eye()) + scope.diagonal());
    if (hit.isPresent() && hit.get().minus(view.eye()).length() < reach) {
      return hit.get();
    }
    double depth = Math.min(reach / 2, Math.max(view.distance(), scope.diagonal() / 10));
    return view.eye().plus(scope.lens().through(scope.across(x), scope.down(y)).times(depth));
  }

  private static double offCentre(Scope scope, Vec3 position) {
    return position.minus(Scope.extent(scope.scenery()).centre()).length();
  }
}
