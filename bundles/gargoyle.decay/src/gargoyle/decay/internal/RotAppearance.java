package gargoyle.decay.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Mottle;
import gargoyle.api.render.Appearance;
import gargoyle.geometry.Noise;
import java.util.List;

/** Brown rot, which darkens wood and sinks it, first where its surface is most open. */
public final class RotAppearance implements Appearance<RotAppearance.Parameters> {

  /** The size of the pockets in which it starts, and their depth, in metres. */
  private static final double POCKET = 0.03;

  private static final double SINKING = 0.003;

  /** The parameters of {@link RotAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#38271b", help = "The colour of rotten wood.") Colour colour,
      @Parameter(
              unit = "%",
              byDefault = "30",
              min = 1,
              max = 100,
              help = "The loss of mass at which half of the surface shows it. Estimated.")
          double showing) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(DecayLayers.MASS_LOSS);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer loss = layers.get(DecayLayers.MASS_LOSS);
    return (point, shade) -> {
      double ratio = loss.at(point) / parameters.showing();
      if (ratio > 0.02) {
        double even = ratio * ratio / (1 + ratio * ratio);
        double pockets =
            Noise.fractal(
                31,
                point.x() / POCKET,
                point.y() / POCKET,
                point.z() / POCKET,
                3,
                0.7,
                point.footprint() / POCKET);
        double share = Mottle.gather(even, 1.5 * (shade.tooth() - 1) + 1.5 * pockets);
        shade
            .cover(parameters.colour(), share)
            .roughness(shade.roughness() + (1 - shade.roughness()) * share)
            .translucency(shade.translucency() * (1 - share))
            .bump(shade.bump() - SINKING * even * pockets);
      }
    };
  }
}
