package gargoyle.engine.camera;

import gargoyle.api.InputException;
import gargoyle.api.render.Framing;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Subject;
import gargoyle.engine.plan.Rig;
import gargoyle.engine.plan.View;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Those of one view. */
public final class Cameras {
  private static final double AIMED_ASPECT = 1.5;

  /** The stereographer's rule: eyes stand this share of the screen's distance apart. */
  private static final double COMFORT = 1 / 30.0;

  /** A camera, and its picture's size in pixels. */
  public record Lens(Perspective camera, int width, int height) {}

  private final View view;
  private final Rig rig;
  private final List<Rig.Waypoint> path = new ArrayList<>();

  /** One answer for the whole path, or the picture would jump where it grows too steep. */
  private final boolean upright;

  private final Lens first;

  /**
   * Places the first camera.
   *
   * @throws InputException if it is to frame the subject, and there is nothing to frame
   */
  public Cameras(View view, Subject subject) {
    this.view = view;
    rig = view.rig();
    if (view.stance() instanceof View.Aimed aimed) {
      path.add(new Rig.Waypoint(1, aimed.eye(), aimed.target()));
      path.addAll(rig.path());
      upright =
          aimed.upright()
              && IntStream.rangeClosed(1, path.get(path.size() - 1).frame())
                  .allMatch(
                      frame -> Math.abs(sight(frame).unit().z()) < Perspective.STEEPEST_SHIFT);
      first = sized(AIMED_ASPECT, aspect -> aimed(aimed.eye(), aimed.target(), aspect));
    } else {
      upright = false;
      Vec3 towardsEye = ((View.Framed) view.stance()).towardsEye();
      Surface surface = subject.surface();
      Bounds bounds = surface.texels() > 0 ? surface.bounds() : ofShapes(subject);
      Framing framing =
          surface.texels() > 0 ? new Framing(surface, towardsEye) : new Framing(bounds, towardsEye);
      first = sized(framing.aspect(), aspect -> framing.camera(view.fieldOfView(), aspect));
      Perspective camera = first.camera();
      double depth = camera.project(bounds.centre()).z();
      path.add(new Rig.Waypoint(1, camera.eye(), camera.eye().plus(camera.centre().times(depth))));
    }
  }

  private Perspective aimed(Vec3 eye, Vec3 target, double aspect) {
    return new Perspective(eye, target, view.fieldOfView(), aspect, upright);
  }

  /** From the eye to the target. In a frame where it passes through that, it looks as before. */
  private Vec3 sight(int frame) {
    Vec3 sight =
        Dolly.at(path, Rig.Waypoint::target, frame).minus(Dolly.at(path, Rig.Waypoint::eye, frame));
    return sight.length() < 1e-6 && frame > 1 ? sight(frame - 1) : sight;
  }

  private Bounds ofShapes(Subject subject) {
    Bounds bounds =
        subject.shapes().stream()
            .flatMap(shape -> IntStream.range(0, shape.pieces()).mapToObj(shape::bounds))
            .reduce(Bounds.EMPTY, Bounds::union);
    if (bounds.isEmpty() && subject.surface().mesh().triangles() == 0) {
      return new Bounds(Vec3.ZERO, new Vec3(1, 1, 1));
    }
    if (bounds.isEmpty()) {
      throw new InputException(
          "The view \"" + view.name() + "\" frames what is weathered, and nothing is yet.",
          "Run the scene first, or give the view an eye and a target.");
    }
    return bounds;
  }

  /** The shape is width over height, and gives way to whatever sides the view states. */
  private Lens sized(double shape, DoubleFunction<Perspective> camera) {
    int width = view.width();
    int height = view.height();
    if (width == 0 && height == 0) {
      width = shape >= 1 ? view.longSide() : 0;
      height = shape >= 1 ? 0 : view.longSide();
    }
    width = width > 0 ? width : (int) Math.round(height * shape);
    height = height > 0 ? height : (int) Math.round(width / shape);
    return new Lens(camera.apply((double) width / height), width, height);
  }

  /** The plain camera of the first frame. */
  public Perspective reference() {
    return first.camera();
  }

  /**
   * The camera for one eye of a {@link Panel}. Both eyes look through the same screen.
   *
   * @param frame counted from 1
   */
  public Lens lens(int frame, Optional<Wall> wall, int eye) {
    Vec3 head = Dolly.at(path, Rig.Waypoint::eye, frame);
    Vec3 target = head.plus(sight(frame));
    Perspective camera =
        path.size() == 1
            ? first.camera()
            : aimed(head, target, (double) first.width() / first.height());
    Vec3 right = camera.right().unit();
    if (wall.isPresent()) {
      double apart = rig.eyeDistance() > 0 ? rig.eyeDistance() : Wall.EYE_DISTANCE;
      return onWall(wall.get(), head, right, head.plus(right.times(eye * apart / 2)));
    }
    double screen = rig.screenDistance() > 0 ? rig.screenDistance() : camera.project(target).z();
    double apart = rig.eyeDistance() > 0 ? rig.eyeDistance() : COMFORT * screen;
    return new Lens(
        eye == 0 ? camera : camera.moved(right.times(eye * apart / 2), screen),
        first.width(),
        first.height());
  }

  /** The room is level, and its front faces the way that the head looks. */
  private Lens onWall(Wall wall, Vec3 head, Vec3 right, Vec3 eye) {
    Vec3 ahead = Vec3.UP.cross(right);
    UnaryOperator<Vec3> inScene =
        own -> right.times(own.x()).plus(ahead.times(own.y())).plus(Vec3.UP.times(own.z()));
    Vec3 room = rig.room();
    Vec3 across = wall.outward().cross(wall.up());
    double width = Math.abs(across.dot(room));
    double height = Math.abs(wall.up().dot(room));
    Vec3 middle =
        new Vec3(0, 0, room.z() / 2)
            .plus(wall.outward().times(Math.abs(wall.outward().dot(room)) / 2));
    double density = view.longerSide() / Math.max(room.x(), Math.max(room.y(), room.z()));
    return new Lens(
        Perspective.through(
            eye,
            head.plus(inScene.apply(middle.minus(rig.head()))),
            inScene.apply(across.times(width)),
            inScene.apply(wall.up().times(height))),
        (int) Math.max(1, Math.round(density * width)),
        (int) Math.max(1, Math.round(density * height)));
  }
}
