package gargoyle.ui.viewport;

import gargoyle.api.render.Perspective;
import gargoyle.geometry.Vec3;
import gargoyle.render.preview.Lens;

/**
 * A camera, in the terms of {@link Perspective}.
 *
 * @param fieldOfView degrees from the top of the picture to the bottom
 * @param upright whether verticals stay parallel
 */
public record Viewpoint(Vec3 eye, Vec3 target, double fieldOfView, boolean upright) {

  /** For a picture of a shape, width over height. */
  Lens lens(double aspect) {
    return Lens.of(new Perspective(eye, target, fieldOfView, aspect, upright));
  }

  double distance() {
    return target.minus(eye).length();
  }

  /** The unit vector from the target to the eye. */
  Vec3 back() {
    return eye.minus(target).unit();
  }

  Viewpoint moved(Vec3 shift) {
    return new Viewpoint(eye.plus(shift), target.plus(shift), fieldOfView, upright);
  }
}
