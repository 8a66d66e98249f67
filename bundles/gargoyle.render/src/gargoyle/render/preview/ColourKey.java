package gargoyle.render.preview;

import gargoyle.api.layer.LayerKey;
import gargoyle.geometry.Srgb;
import gargoyle.render.internal.Scale;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a legend shows.
 *
 * @param colours as {@code 0xAARRGGBB}, at even steps from the low end to the high
 */
public record ColourKey(LayerKey layer, List<Integer> colours, List<Tick> ticks) {

  private static final int STEPS = 32;

  /** A round value, at a share of the way from the low end to the high. */
  public record Tick(double share, String label) {}

  static ColourKey of(LayerKey layer, Scale scale) {
    return new ColourKey(
        layer,
        IntStream.rangeClosed(0, STEPS)
            .mapToObj(step -> scale.colour((double) step / STEPS))
            .map(colour -> Srgb.pack(colour.x(), colour.y(), colour.z()))
            .toList(),
        scale.ticks().stream().map(at -> new Tick(scale.share(at), scale.label(at))).toList());
  }
}
