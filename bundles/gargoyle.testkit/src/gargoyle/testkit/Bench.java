package gargoyle.testkit;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Site;
import gargoyle.api.weather.Weather;
import gargoyle.engine.Job;
import gargoyle.engine.Outcome;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Schedule;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Animating;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.FrameCodec;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.Problems;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A trial with its texels laid out, which can be run many times. */
record Bench(Plan plan, Surface surface, int[] materialOf, Catalogue catalogue) {

  /** All that a run has at the end of a year. */
  record Checkpoint(
      double year,
      Layers layers,
      Map<String, Double> metrics,
      byte[] state,
      Map<LayerKey, Long> revisions) {}

  static Bench of(Draft draft, Catalogue catalogue, Map<Quantity, Double> steady) {
    try (Workers workers = new Workers(1)) {
      Problems problems = new Problems(draft.file());
      Optional<Job.Checked> checked =
          new Job(catalogue, workers, Listener.SILENT).check(draft, problems);
      problems.throwFirst();
      Plan plan = checked.orElseThrow().plan();
      Assembly assembly = checked.orElseThrow().assembly();
      return new Bench(
          steady.isEmpty() ? plan : plan.with(steadied(plan.site(), steady), plan.schedule()),
          assembly.surface(plan.texels(), workers),
          assembly.materialOf(),
          catalogue);
    }
  }

  private static Site steadied(Site site, Map<Quantity, Double> steady) {
    Map<Quantity, float[]> series = new EnumMap<>(Quantity.class);
    for (Quantity quantity : Quantity.values()) {
      float[] hours = site.weather().hours(quantity);
      if (steady.containsKey(quantity)) {
        Arrays.fill(hours, steady.get(quantity).floatValue());
      }
      series.put(quantity, hours);
    }
    Weather weather = new Weather(site.weather().description() + " Partly held steady.", series);
    return new Site(weather, site.north(), site.terrain(), site.particles(), site.pollution());
  }

  /** The solvers in the order in which they run. */
  List<Schedule.Entry> entries() {
    return plan.schedule().entries();
  }

  /** The same with each solver replaced by what a function makes of it. */
  Bench replacing(Function<Bound<Solver<Record>>, Solver<Record>> stand) {
    List<Schedule.Entry> entries = new ArrayList<>();
    for (Schedule.Entry entry : entries()) {
      Bound<Solver<Record>> real = entry.solver();
      entries.add(
          new Schedule.Entry(
              new Bound<>(
                  real.name(),
                  real.contribution(),
                  stand.apply(real),
                  real.parameters(),
                  real.origin()),
              entry.wiring()));
    }
    Schedule schedule = new Schedule(entries, plan.schedule().layers());
    return new Bench(plan.with(plan.site(), schedule), surface, materialOf, catalogue);
  }

  /**
   * The same with its steady solvers, but for some, replaced by what they wrote, which is far
   * quicker.
   */
  Bench replaying(Layers written, Predicate<Contribution> spared) {
    return replacing(
        real -> {
          Schedule.Entry entry =
              entries().stream().filter(each -> each.solver() == real).findAny().orElseThrow();
          return !spared.test(real.contribution())
                  && real.call(Solver::isSteady)
                  && entry.keys(Wiring.Use.SUMMED).isEmpty()
              ? new Replay(entry, written)
              : real.instance();
        });
  }

  private record Replay(Schedule.Entry entry, Layers written) implements Solver<Record> {
    @Override
    public Wiring wiring(Record parameters) {
      return entry.wiring();
    }

    @Override
    public Simulation start(Record parameters, Run run) {
      return step -> {
        for (LayerKey key : step.elapsed() == 0 ? entry.outputs() : List.<LayerKey>of()) {
          Layer from = written.get(key);
          MutableLayer to = step.write(key);
          step.forEachTexel(texel -> to.set(texel, from.get(texel)));
        }
      };
    }
  }

  Result run(Workers workers) {
    return run(workers, Optional.empty(), plan.years());
  }

  /** Runs from the start or a checkpoint up to a year, and then through the frames. */
  Result run(Workers workers, Optional<Checkpoint> from, double until) {
    Journal journal = new Journal(Listener.SILENT);
    Weathering weathering = new Weathering(plan, surface, materialOf, workers, journal);
    List<Checkpoint> years = new ArrayList<>();
    try {
      if (from.isPresent()) {
        weathering.restore(
            new DataInputStream(new ByteArrayInputStream(from.get().state())), from.get().layers());
      }
      while (!weathering.isFinished() && weathering.elapsed() < until) {
        weathering.step();
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        weathering.save(new DataOutputStream(state));
        years.add(
            new Checkpoint(
                weathering.elapsed(),
                weathering.copyOfLayers(),
                weathering.metrics(),
                state.toByteArray(),
                weathering.layers().all().stream()
                    .collect(Collectors.toMap(Layer::key, Layer::revision))));
      }
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
    Animating animating = new Animating(plan, weathering, workers, journal);
    List<byte[]> frames = new ArrayList<>();
    while (!animating.isFinished()) {
      frames.add(animating.advance());
    }
    Map<String, Double> metrics = weathering.metrics();
    metrics.putAll(animating.metrics());
    Reel reel = new Reel(animating.index(), frame -> FrameCodec.read(frames.get(frame), catalogue));
    Outcome outcome =
        new Outcome(
            plan,
            surface,
            materialOf,
            weathering.layers(),
            metrics,
            journal.warnings(),
            journal.assumptions(),
            reel);
    return new Result(outcome, years);
  }
}
