package gargoyle.render.preview;

import gargoyle.api.layer.Layer;
import gargoyle.render.internal.FalseColour;
import gargoyle.render.internal.Scale;
import java.util.Optional;

/** The ends of the colour scale that the preview gives a layer, for a picture that is to match. */
public record ColourRange(double low, double high) {
  /** It sorts the layer's values, which is slow. */
  public static ColourRange of(Layer layer) {
    Scale scale = scale(layer);
    return new ColourRange(scale.low(), scale.high());
  }

  static Scale scale(Layer layer) {
    return Scale.of(
        layer,
        new FalseColour.Parameters(
            layer.key().id(), Optional.empty(), Optional.empty(), FalseColour.Spread.LINEAR));
  }
}
