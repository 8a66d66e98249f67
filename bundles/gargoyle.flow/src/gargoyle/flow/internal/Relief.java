package gargoyle.flow.internal;

import gargoyle.api.material.Wetting;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.surface.Surface;
import java.util.List;

/** What steers a drop besides gravity: an unevenness fixed in space, and displacement. */
final class Relief {

  /** A surface whose normal has a greater z is level: it falls by under 1 in 100. */
  static final double LEVEL = Math.cos(0.01);

  /** The sideways slope of the unevenness at a roughness of 1. */
  private static final double SLOPE = 0.055;

  /** Rivulets keep to paths that are already wet, so their field is drawn out downwards. */
  private static final double STRETCH = 16;

  private final float[] slopes;

  Relief(Flow.Parameters parameters, Run run, Crevices crevices) {
    Surface surface = run.surface();
    slopes = new float[surface.texels()];
    long key = Hashes.mix(run.seed(), -1);
    double size = parameters.spacing();
    List<Wetting> materials = run.properties(Wetting.class);
    run.workers()
        .forEach(
            surface.texels(),
            texel -> {
              double x = surface.x(texel) / size;
              double y = surface.y(texel) / size;
              double push =
                  Noise.fractal(key, x, y, surface.z(texel) / (STRETCH * size), 3, 1.25, 0);
              double roughness = materials.get(run.material(texel)).roughness();
              slopes[texel] =
                  (float)
                      (SLOPE * Math.max(roughness, Math.sqrt(roughness)) * push
                          + crevices.push(texel));
            });
  }

  /** The push along the contour, as a share of the pull downhill. */
  float slope(int texel) {
    return slopes[texel];
  }

  /** The cosine of the angle between two texels' normals. */
  static double cosine(Surface surface, int first, int second) {
    return surface.nx(first) * surface.nx(second)
        + surface.ny(first) * surface.ny(second)
        + surface.nz(first) * surface.nz(second);
  }
}
