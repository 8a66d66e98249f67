package org.example.crust;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import java.util.List;

/** A matt film that takes the pits and joints of any material first. */
public final class GrowthAppearance implements Appearance<GrowthAppearance.Parameters> {

  /** Its look. */
  public record Parameters(
      @Parameter(byDefault = "#4a5238", help = "The colour of a full cover.") Colour colour) {}

  @Override
  public List<LayerKey> layers(Parameters given) {
    return List.of(Growth.COVER);
  }

  @Override
  public Look look(Parameters given, Layers layers) {
    Layer cover = layers.get(Growth.COVER);
    return (point, shade) -> {
      double share = 1 - Math.pow(1 - Math.min(1, cover.at(point)), shade.tooth());
      shade.cover(given.colour(), share).roughness(Math.max(shade.roughness(), share));
    };
  }
}
