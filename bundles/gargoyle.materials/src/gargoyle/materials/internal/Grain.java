package gargoyle.materials.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.surface.SurfacePoint;

/** The grain of bedded stone. Detail too fine for a point's footprint fades to zero. */
final class Grain {

  private Grain() {}

  /**
   * As {@link gargoyle.api.material.Mottle#at}, drawn out so many times along beds whose slight dip
   * follows from the key. For a key of 0 they are level.
   */
  static double bedded(SurfacePoint point, long key, double thickness, double stretch) {
    double scale = 1 / thickness;
    double dip = key == 0 ? 0 : 0.3 * (Hashes.unit(key, 11) - 0.5);
    return Noise.fractal(
        key,
        point.x() * scale / stretch,
        point.y() * scale / stretch,
        (point.z() + dip * (point.x() + point.y())) * scale,
        3,
        0.72,
        point.footprint() * scale);
  }
}
