package gargoyle.geometry.surface;

import gargoyle.geometry.Internal;

/**
 * How finely a triangle is weathered.
 *
 * @param weathered false for context, which shelters and shows but has no texels
 * @param scale its texels' size as a multiple of the base size
 * @param size its texels' size in metres, whatever the base size; or 0 to go by the scale
 */
@Internal
public record Detail(boolean weathered, double scale, double size) {

  public static final Detail BASE = new Detail(true, 1, 0);
  public static final Detail CONTEXT = new Detail(false, 1, 0);

  /** The size of its texels, in metres. */
  public double texelSize(double base) {
    return size > 0 ? size : scale * base;
  }
}
