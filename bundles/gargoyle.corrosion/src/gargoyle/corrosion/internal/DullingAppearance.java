package gargoyle.corrosion.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import java.util.List;

/** The matt grey carbonate that forms on zinc. */
public final class DullingAppearance implements Appearance<DullingAppearance.Parameters> {

  /** The film is thin, so the metal keeps a little of its lustre. */
  private static final double HIDING = 0.85;

  /** The parameters of {@link DullingAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#82888c", help = "The colour of weathered zinc.") Colour colour) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(CorrosionLayers.DULLING);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer dulling = layers.get(CorrosionLayers.DULLING);
    return (point, shade) -> {
      double share = dulling.at(point);
      if (share > 1e-3) {
        shade.film(parameters.colour(), HIDING * Math.min(1, share), 0.7);
      }
    };
  }
}
