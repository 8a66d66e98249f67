package gargoyle.engine.plan;

import gargoyle.api.render.Daylight;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.geometry.Vec3;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ViewNode;
import java.util.Objects;

/**
 * A picture to be drawn.
 *
 * @param width in pixels, or 0 to follow from the picture's shape; likewise the height
 * @param drawsBefore whether its renderer can also draw the subject when new
 * @param frame the only one that it draws, counted from 1; or 0 for all
 * @param clock the scene's, whether or not any solver moves
 */
public record View(
    String name,
    Stance stance,
    double fieldOfView,
    int width,
    int height,
    int longSide,
    Daylight daylight,
    Bound<Renderer<Record>> renderer,
    boolean drawsBefore,
    int frame,
    Rig rig,
    Plan.Frames clock) {

  /** Whether it makes a film, when solvers have made shapes in so many frames. */
  public boolean isFilm(int frames) {
    return frame == 0
        && length(frames) > 1
        && (!rig.path().isEmpty() || renderer.call(Renderer::drawsShapes));
  }

  /** The frames that it has to draw or choose from, likewise. */
  public int length(int frames) {
    return frames > 1 || rig.path().isEmpty() ? Math.max(1, frames) : clock.count();
  }

  /** The pixels of the longer side that it states, or else its {@link #longSide}. */
  public int longerSide() {
    return Math.max(width, height) > 0 ? Math.max(width, height) : longSide;
  }

  /** The same view with so many pixels on its longer side, and another {@link #frame}. */
  public View sized(int pixels, int only) {
    double scale = (double) pixels / Math.max(1, Math.max(width, height));
    return new View(
        name,
        stance,
        fieldOfView,
        (int) Math.ceil(width * scale - 1e-6),
        (int) Math.ceil(height * scale - 1e-6),
        pixels,
        daylight,
        renderer,
        drawsBefore,
        only,
        rig,
        clock);
  }

  /** How the camera finds its place. */
  public sealed interface Stance {}

  /** Where the scene puts it. */
  public record Aimed(Vec3 eye, Vec3 target, boolean upright) implements Stance {}

  /** As near as holds all that is weathered. */
  public record Framed(Vec3 towardsEye) implements Stance {}

  static Daylight daylight(ViewNode node, double north) {
    return new Daylight(
        Vec3.towards(node.getSunBearing() + north, node.getSunElevation()), node.getCloud());
  }

  static View of(ViewNode node, double north, Bound<Renderer<Record>> renderer, boolean before) {
    return new View(
        node.getName(),
        node.getEye() == null
            ? new Framed(Vec3.towards(node.getBearing() + north, node.getElevation()))
            : new Aimed(node.getEye(), node.getTarget(), node.isUpright()),
        node.getFieldOfView(),
        Objects.requireNonNullElse(node.getWidth(), 0),
        Objects.requireNonNullElse(node.getHeight(), 0),
        node.getLongSide(),
        daylight(node, north),
        renderer,
        before,
        Objects.requireNonNullElse(node.getFrame(), 0),
        Rig.of(node),
        clock(node));
  }

  private static Plan.Frames clock(ViewNode node) {
    Scene scene = (Scene) node.eContainer();
    return new Plan.Frames(scene.getFrames(), scene.getFrameRate());
  }

  /** Has a renderer draw a shot, and holds it to the shot's size. */
  public static Picture draw(Bound<Renderer<Record>> renderer, Shot shot) {
    Picture picture = renderer.call((instance, parameters) -> instance.render(parameters, shot));
    if (picture.width() != shot.width() || picture.height() != shot.height()) {
      throw renderer
          .contribution()
          .failure(
              "drew %s × %s pixels and not %s × %s"
                  .formatted(picture.width(), picture.height(), shot.width(), shot.height()));
    }
    return picture;
  }

  /** Has its own renderer draw one. */
  public Picture draw(Shot shot) {
    try {
      return draw(renderer, shot);
    } catch (ContributionFailure failure) {
      throw failure.when("in the view \"" + name + "\"");
    }
  }
}
