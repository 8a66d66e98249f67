package gargoyle.api.material;

import gargoyle.geometry.Noise;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * Unevenness that is fixed in space: the grain of a material, or where within a texel a film comes
 * first. How much of a stain there is should come from a layer, and never from this.
 */
public final class Mottle {

  private static final double GAIN = 0.72;

  private Mottle() {}

  /**
   * Mostly between -0.6 and 0.6. Detail that is too fine for the point's footprint fades to zero,
   * so that it cannot sparkle.
   *
   * @param key chooses the pattern
   * @param size that of the largest blotches, in metres
   * @param octaves how many sizes there are, each half of the last
   */
  public static double at(SurfacePoint point, long key, double size, int octaves) {
    double scale = 1 / size;
    return Noise.fractal(
        key,
        point.x() * scale,
        point.y() * scale,
        point.z() * scale,
        octaves,
        GAIN,
        point.footprint() * scale);
  }

  /** A share from 0 to 1, made uneven by a mottle. None stays none, and all stays all. */
  public static double gather(double share, double mottle) {
    double even = Shares.clamp(share);
    return even + even * (1 - even) * Math.max(-1, Math.min(1, mottle));
  }
}
