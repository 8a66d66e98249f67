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
 * Dirt over the base material (section 3.5). Particles cover {@code 1 − exp(−D / hiding)} of an
 * even surface, but gather unevenly within a texel; a gamma spread leaves {@code (1 + D / 2
 * hiding)⁻²} bare. A thin film absorbs blue first, so light soiling is brown.
 */
public final class DirtAppearance implements Appearance<DirtAppearance.Parameters> {

  /** The parameters of {@link DirtAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#3d3933", help = "The colour of a thick layer.") Colour colour,
      @Parameter(
              unit = "g/m²",
              byDefault = "9",
              min = 0.01,
              help = "The dirt that would just cover a surface if spread evenly. Estimated.")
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
      double depth = 1 + shade.tooth() * dirt.at(point) / (2 * parameters.hiding());
      double bare = 1 / (depth * depth);
      double thin = 0.08 * bare * (1 - bare);
      shade
          .colour(
              colour.red() + (shade.red() - colour.red()) * (bare + thin),
              colour.green() + (shade.green() - colour.green()) * bare,
              colour.blue() + (shade.blue() - colour.blue()) * (bare - 1.4 * thin))
          .roughness(1 + (shade.roughness() - 1) * (1 / depth))
          .reflectance(shade.reflectance() * bare)
          .metalness(shade.metalness() * bare);
    };
  }
}
