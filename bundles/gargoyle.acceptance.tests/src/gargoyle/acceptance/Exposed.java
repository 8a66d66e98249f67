package gargoyle.acceptance;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Weather;
import gargoyle.engine.Outcome;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** A scene laid out once, to be run for a year under any weather, as a lab's solver sees it. */
final class Exposed implements AutoCloseable {

  static final String SOLVERS = "<solver type='exposure'/><solver type='moisture' checks='0'/>";

  /** A layer that the lab's solver spreads from the groups' hours. */
  static final LayerKey SPREAD = LayerKey.of("spread", "", "A figure of each group's year.");

  /** The end of a run, and the hours that the lab's solver was given if it asked. */
  record Year(Weathered run, Optional<SurfaceClimate> hours) {}

  private final Workers workers = new Workers(2);
  private final Outcome laid;

  Exposed(Path folder, String attributes, String body) {
    laid = SceneFile.of(folder, attributes + " years='0'", body).run().outcome();
  }

  /** The scene's own weather. */
  Weather weather() {
    return laid.plan().site().weather();
  }

  /** That weather with some quantities replaced, hour by hour. */
  Weather weather(Map<Quantity, IntToDoubleFunction> changed) {
    Map<Quantity, float[]> series = new EnumMap<>(Quantity.class);
    for (Quantity quantity : Quantity.values()) {
      float[] hours = weather().hours(quantity);
      for (int hour = 0; hour < hours.length && changed.containsKey(quantity); hour++) {
        hours[hour] = (float) changed.get(quantity).applyAsDouble(hour);
      }
      series.put(quantity, hours);
    }
    return new Weather("A test's weather.", series);
  }

  /** Rain of 1 mm in every tenth hour, under a steady wind from the south. */
  Weather southerly(double speed) {
    return weather(
        Map.of(
            Quantity.RAIN, hour -> hour % 10 == 0 ? 1 : 0,
            Quantity.WIND_SPEED, hour -> speed,
            Quantity.WIND_FROM, hour -> 180));
  }

  Year run(Weather weather) {
    return run(weather, workers, year -> 0);
  }

  Year run(Weather weather, Workers threads, ToDoubleFunction<SurfaceYear> figure) {
    List<SurfaceClimate> given = new ArrayList<>();
    Solver<Record> lab =
        new Solver<>() {
          @Override
          public Wiring wiring(Record parameters) {
            return Wiring.NONE.readsIfPresent(CommonLayers.SURFACE_HUMIDITY).writes(SPREAD);
          }

          @Override
          public Simulation start(Record parameters, Run run) {
            return step -> {
              if (step.find(CommonLayers.SURFACE_HUMIDITY).isPresent()) {
                SurfaceClimate climate = step.climate();
                climate.spread(
                    climate.measure(group -> figure.applyAsDouble(climate.year(group))),
                    step.write(SPREAD));
                given.add(climate);
              }
            };
          }
        };
    Plan plan = Guests.under(Guests.join(laid.plan(), 1, SPREAD, List.of(lab)), weather);
    Surface surface = laid.surface();
    int[] materialOf = laid.materialOf();
    Weathering run = new Weathering(plan, surface, materialOf, threads, Listener.SILENT);
    run.step();
    Outcome outcome =
        new Outcome(
            plan,
            surface,
            materialOf,
            run.layers(),
            run.metrics(),
            List.of(),
            List.of(),
            Reel.NONE);
    return new Year(new Weathered(outcome), given.stream().findFirst());
  }

  @Override
  public void close() {
    workers.close();
  }
}
