package gargoyle.flow.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import java.util.List;

/**
 * Dirt over the base material (section 3.5). Particles that land at random cover {@code 1 − exp(−D
 * / hiding)} of it. A thin film absorbs blue first, so light soiling is brown and heavy soiling
 * takes the dirt's own colour.
 */
public final class DirtAppearance implements Appearance<DirtAppearance.Parameters> {

  /** The parameters of {@link DirtAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#2f2c27", help = "The colour of a thick layer.") Colour colour,
      @Parameter(
              unit = "g/m²",
              byDefault = "11",
              min = 0.01,
              help = "The dirt that hides 63 % of a surface. Estimated.")
          double hiding) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(CommonLayers.DIRT);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer dirt = layers.get(CommonLayers.DIRT);
    Colour colour = parameters.colour();
    return (point, shade) -> {
      double bare = Math.exp(-dirt.at(point) / parameters.hiding());
      double thin = 0.22 * bare * (1 - bare);
      shade
          .colour(
              colour.red() + (shade.red() - colour.red()) * (bare + thin),
              colour.green() + (shade.green() - colour.green()) * bare,
              colour.blue() + (shade.blue() - colour.blue()) * (bare - 1.4 * thin))
          .roughness(1 + (shade.roughness() - 1) * Math.sqrt(bare))
          .reflectance(shade.reflectance() * bare)
          .metalness(shade.metalness() * bare);
    };
  }
}
