package gargoyle.stone.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import gargoyle.geometry.Noise;
import java.util.List;

/** Stone that rain has etched: it loses its polish, pales, and its grains stand out. */
public final class ErosionAppearance implements Appearance<ErosionAppearance.Parameters> {

  /** The parameters of {@link ErosionAppearance}. */
  public record Parameters(
      @Parameter(
              unit = "µm",
              byDefault = "40",
              min = 0.1,
              help = "The recession that takes half of the polish. Estimated.")
          double dulling,
      @Parameter(
              unit = "m",
              byDefault = "0.006",
              min = 0.0001,
              max = 1,
              help = "The size of the grains and shells that are left standing.")
          double grain) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(StoneLayers.RECESSION);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer recession = layers.get(StoneLayers.RECESSION);
    double scale = 1 / parameters.grain();
    return (point, shade) -> {
      double lost = recession.at(point);
      if (lost > 0.1) {
        double etched = lost / (lost + parameters.dulling());
        double hardness =
            Noise.fractal(
                21,
                point.x() * scale,
                point.y() * scale,
                point.z() * scale,
                2,
                0.7,
                point.footprint() * scale);
        double relief = Math.min(1e-6 * lost, parameters.grain() / 4);
        shade
            .roughness(shade.roughness() + (1 - shade.roughness()) * etched)
            .brighten(1 + 0.05 * etched * (1 - shade.green()))
            .bump(shade.bump() + relief * hardness);
      }
    };
  }
}
