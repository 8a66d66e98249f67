package gargoyle.climate.hourly;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.microclimate.Absorption;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring;
import java.util.function.Function;

/**
 * The yearly figures of each texel, from which its hours are made. It holds copies, so that later
 * steps cannot change them.
 */
record Yearly(
    float[] rain,
    float[] sun,
    float[] skyView,
    float[] runoff,
    float[] standing,
    Absorption absorption) {

  static final Wiring WIRING =
      Wiring.NONE
          .reads(CommonLayers.RAIN, CommonLayers.SUN, CommonLayers.SKY_VIEW)
          .readsIfPresent(CommonLayers.RUNOFF, CommonLayers.STANDING_WATER);

  static Yearly of(Step step, Absorption absorption) {
    int texels = step.read(CommonLayers.RAIN).texels();
    Function<LayerKey, float[]> copy =
        key -> step.find(key).map(Layer::toArray).orElseGet(() -> new float[texels]);
    return new Yearly(
        copy.apply(CommonLayers.RAIN),
        copy.apply(CommonLayers.SUN),
        copy.apply(CommonLayers.SKY_VIEW),
        copy.apply(CommonLayers.RUNOFF),
        copy.apply(CommonLayers.STANDING_WATER),
        absorption);
  }

  /** Grows whenever they may have changed. */
  static long revision(Step step) {
    return WIRING.wires().stream()
        .flatMap(wire -> step.find(wire.key()).stream())
        .mapToLong(Layer::revision)
        .sum();
  }
}
