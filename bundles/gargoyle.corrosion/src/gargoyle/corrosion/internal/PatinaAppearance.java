package gargoyle.corrosion.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Mottle;
import gargoyle.api.render.Appearance;
import gargoyle.geometry.Shares;
import java.util.List;

/** Copper that goes from bright to the brown of cuprite, and then to the green of brochantite. */
public final class PatinaAppearance implements Appearance<PatinaAppearance.Parameters> {

  /** No green shows in this first part of the way to it. Estimated. */
  private static final double INDUCTION = 0.4;

  /** The parameters of {@link PatinaAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#4a3026", help = "The colour of the oxide.") Colour brown,
      @Parameter(byDefault = "#668f7e", help = "The colour of the full patina.") Colour green) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(CorrosionLayers.TARNISH, CorrosionLayers.PATINA);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer tarnish = layers.get(CorrosionLayers.TARNISH);
    Layer patina = layers.get(CorrosionLayers.PATINA);
    return (point, shade) -> {
      double brown = tarnish.at(point);
      if (brown > 1e-3) {
        double mottle = Mottle.at(point, 13, 0.05, 4);
        double way = Shares.clamp((patina.at(point) - INDUCTION) / (1 - INDUCTION));
        double green = Mottle.gather(Shares.smooth(way), 1.2 * mottle);
        shade.film(parameters.brown(), Mottle.gather(brown, mottle), 0.5);
        shade.film(parameters.green(), green, 0.9);
        shade.brighten(1 + 0.2 * green * mottle);
      }
    };
  }
}
