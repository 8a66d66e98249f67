package gargoyle.testkit;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.microclimate.SurfaceQuantity;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.geometry.Vec3;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Writes the layers that a trial gives, in the first step. */
record Given(Map<LayerKey, ToDoubleFunction<Vec3>> layers, Optional<SurfaceYear> hours)
    implements Solver<Given.None> {

  static final Given NOTHING = new Given(Map.of(), Optional.empty());

  /** It has no parameters. */
  public record None() {}

  Given and(LayerKey key, ToDoubleFunction<Vec3> value) {
    Map<LayerKey, ToDoubleFunction<Vec3>> more = new LinkedHashMap<>(layers);
    more.put(key, value);
    return new Given(more, hours);
  }

  Given and(SurfaceYear year) {
    double humidity = year.mean(SurfaceQuantity.HUMIDITY);
    double temperature = year.mean(SurfaceQuantity.TEMPERATURE);
    return new Given(layers, Optional.of(year))
        .and(CommonLayers.SURFACE_HUMIDITY, place -> humidity)
        .and(CommonLayers.SURFACE_TEMPERATURE, place -> temperature);
  }

  @Override
  public Wiring wiring(None none) {
    Wiring wiring = Wiring.NONE;
    for (LayerKey key : layers.keySet()) {
      // As a share, it leaves room for a solver that adds to the same sum.
      wiring = key.equals(CommonLayers.SURFACE_HUMIDITY) ? wiring.writes(key) : wiring.addsTo(key);
    }
    return wiring;
  }

  @Override
  public Simulation start(None none, Run run) {
    Optional<SurfaceClimate> climate = hours.map(year -> EvenClimate.of(year, run));
    return step -> {
      climate.ifPresent(step::offer);
      if (step.elapsed() == 0) {
        layers.forEach(
            (key, value) -> {
              MutableLayer layer = step.write(key);
              step.forEachTexel(
                  texel -> layer.set(texel, value.applyAsDouble(run.surface().position(texel))));
            });
      }
    };
  }
}
