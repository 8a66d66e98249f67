package org.example.lichen;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import gargoyle.geometry.Noise;
import java.util.List;

/** Draws the colonies over any material: bright at their young edge, and darker with age. */
public final class GrowthAppearance implements Appearance<GrowthAppearance.Parameters> {

  /** Metres. The layers say where colonies are, and noise gives only the lobes within a texel. */
  private static final double LOBE = 0.004;

  /** The colours of a colony. */
  public record Parameters(
      @Parameter(byDefault = "#a39a5c", help = "The colour of new growth.") Colour young,
      @Parameter(byDefault = "#96661f", help = "The colour after twenty years.") Colour old) {}

  @Override
  public List<LayerKey> layers(Parameters given) {
    return List.of(GrowthLayers.COVER, GrowthLayers.AGE);
  }

  @Override
  public Look look(Parameters given, Layers layers) {
    Layer cover = layers.get(GrowthLayers.COVER);
    Layer age = layers.get(GrowthLayers.AGE);
    return (point, shade) -> {
      double covered = cover.at(point);
      if (covered > 0) {
        double blur = point.footprint() / LOBE;
        double lobes =
            Noise.fractal(1, point.x() / LOBE, point.y() / LOBE, point.z() / LOBE, 2, 0.5, blur);
        double share = clamp(0.5 + 6 * (covered * (1 + 1.2 * lobes) - 0.45));
        shade
            .cover(given.young(), share)
            .cover(given.old(), share * clamp(age.at(point) / 20 - lobes))
            .roughness(Math.max(shade.roughness(), share))
            .bump(shade.bump() + share * 0.0004 * (1 + lobes));
      }
    };
  }

  private static double clamp(double share) {
    return Math.max(0, Math.min(1, share));
  }
}
