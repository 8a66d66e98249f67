package gargoyle.flow.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import java.util.List;

/**
 * Porous materials darken with their saturation (section 3.5). Light passes more often through a
 * wet surface's pigment, so its colour also deepens.
 */
public final class DampAppearance implements Appearance<DampAppearance.Parameters> {

  /** The parameters of {@link DampAppearance}. */
  public record Parameters(
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 1,
              help = "The share of its brightness that a dark, porous surface loses when soaked.")
          double darkening) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(CommonLayers.SATURATION);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer saturation = layers.get(CommonLayers.SATURATION);
    return (point, shade) -> {
      double loss = parameters.darkening() * shade.porosity() * saturation.at(point);
      shade.tint(
          1 - loss * (1 - shade.red() / 2),
          1 - loss * (1 - shade.green() / 2),
          1 - loss * (1 - shade.blue() / 2));
    };
  }
}
