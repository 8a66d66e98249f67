package gargoyle.decay.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import gargoyle.geometry.Shares;
import java.util.List;

/** Wood that first tans, and then turns silver grey. Its grain still shows. */
public final class GreyingAppearance implements Appearance<GreyingAppearance.Parameters> {

  /** The luminance of a usual new wood, which takes the grey as it is given. */
  private static final double USUAL = 0.3;

  /** The parameters of {@link GreyingAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#787672", help = "The colour of weathered wood.") Colour colour) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(DecayLayers.GREYING);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer greying = layers.get(DecayLayers.GREYING);
    Colour grey = parameters.colour();
    return (point, shade) -> {
      double share = Math.min(1, greying.at(point));
      if (share > 1e-3) {
        double luminance = shade.luminance();
        double figure = Math.pow(luminance / USUAL, 0.75);
        double tan = Math.min(1, 4 * share);
        double left = 1 - Shares.smooth(share);
        shade.tint(left * (1 - 0.42 * tan), left * (1 - 0.5 * tan), left * (1 - 0.56 * tan));
        double silver = (1 - left) * figure;
        shade
            .colour(
                shade.red() + silver * grey.red(),
                shade.green() + silver * grey.green(),
                shade.blue() + silver * grey.blue())
            .roughness(0.9 + (shade.roughness() - 0.9) * left)
            .translucency(shade.translucency() * left)
            .bump(shade.bump() * (1 + 2 * share));
      }
    };
  }
}
