package gargoyle.engine;

import gargoyle.api.layer.Layers;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Stopwatch;
import gargoyle.engine.progress.Stopwatch.Stage;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.engine.simulate.Animating;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.FrameCodec;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.Literals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/** The stages that every simulation of a checked scene goes through, and what they work with. */
record Simulating(
    Plan plan,
    Assembly assembly,
    Allowance allowance,
    Catalogue catalogue,
    Models models,
    Groundwork groundwork,
    Workers workers,
    Journal journal,
    Stopwatch stopwatch) {

  /** Goes through them all, and writes no file. */
  Outcome inMemory() {
    Surface surface = surface();
    Weathering weathering = start(surface);
    while (!weathering.isFinished()) {
      weathering.step();
    }
    Animating animating = new Animating(plan, weathering, workers, journal);
    List<byte[]> frames = new ArrayList<>();
    while (!animating.isFinished()) {
      frames.add(animating.advance());
    }
    Reel reel = new Reel(animating.index(), frame -> FrameCodec.read(frames.get(frame), catalogue));
    return outcome(surface, weathering.layers(), metrics(weathering, animating), reel);
  }

  Surface surface() {
    stopwatch.enter(Stage.SURFACE);
    journal.progress("Laying out texels on " + assembly.mesh().triangles() + " triangles", 0);
    return groundwork.surface(assembly, plan.texels(), allowance, workers, journal);
  }

  Weathering start(Surface surface) {
    stopwatch.enter(Stage.SIMULATE);
    journal.assume(Summary.WEATHER + plan.site().weather().description());
    assembly.shortfall(plan.texels(), surface).ifPresent(journal::warn);
    if (plan.effort() < 1) {
      journal.assume(
          ("This is a draft, with %s %% of the full sampling on texels of %s m. It shows the broad"
                  + " pattern, and not fine streaks or peak values.")
              .formatted(
                  Literals.rounded(100 * plan.effort(), 2),
                  Literals.rounded(surface.texelSize(), 2)));
    }
    return new Weathering(
        plan, surface, assembly.materialOf(), models, groundwork, workers, journal);
  }

  static SortedMap<String, Double> metrics(Weathering weathering, Animating animating) {
    SortedMap<String, Double> metrics = weathering.metrics();
    metrics.putAll(animating.metrics());
    return metrics;
  }

  Outcome outcome(Surface surface, Layers layers, SortedMap<String, Double> metrics, Reel reel) {
    return new Outcome(
        plan,
        surface,
        assembly.materialOf(),
        layers,
        Collections.unmodifiableMap(metrics),
        journal.warnings(),
        journal.assumptions(),
        reel);
  }
}
