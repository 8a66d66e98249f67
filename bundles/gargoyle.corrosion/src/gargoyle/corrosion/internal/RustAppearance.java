package gargoyle.corrosion.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Mottle;
import gargoyle.api.render.Appearance;
import java.util.List;

/** Rust, which is orange when new and darkens and scales as the loss deepens. */
public final class RustAppearance implements Appearance<RustAppearance.Parameters> {

  /** The parameters of {@link RustAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#9c5526", help = "The colour of new rust.") Colour youngColour,
      @Parameter(byDefault = "#4f2c1e", help = "The colour of old rust.") Colour oldColour,
      @Parameter(
              unit = "µm",
              byDefault = "70",
              min = 1,
              help = "The loss at which it is half way between them.")
          double darkening) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(CorrosionLayers.RUST, CorrosionLayers.DEPTH);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer rust = layers.get(CorrosionLayers.RUST);
    Layer depth = layers.get(CorrosionLayers.DEPTH);
    return (point, shade) -> {
      double share = rust.at(point);
      if (share > 1e-3) {
        double flakes = Mottle.at(point, 11, 0.012, 3);
        double patches = Mottle.at(point, 12, 0.09, 4);
        double cover = Mottle.gather(share, 2 * (flakes + patches));
        double lost = depth.at(point);
        double old = Mottle.gather(lost / (lost + parameters.darkening()), 1.2 * patches + flakes);
        shade.film(parameters.youngColour(), cover, 0.92);
        shade
            .cover(parameters.oldColour(), cover * old)
            .porosity(Math.max(shade.porosity(), 0.5 * cover))
            .bump(shade.bump() + 0.0007 * cover * old * flakes);
      }
    };
  }
}
