package gargoyle.engine;

import gargoyle.api.layer.Layers;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Stopwatch.Stage;
import gargoyle.engine.simulate.Animating;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.Checkpoint;
import gargoyle.engine.store.StateWriter;
import gargoyle.engine.store.StoredRun;
import gargoyle.engine.store.Texts;
import gargoyle.engine.verdict.Assessor;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.Literals;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Simulates into a draft, from the beginning or from a checkpoint, and leaves checkpoints. */
final class Recording {

  /** What is left of a run, wherever it was taken up. */
  private interface Rest {
    Outcome run() throws IOException;
  }

  private final Simulating stages;
  private final Plan plan;
  private final Workers workers;
  private final Journal journal;
  private final Path draft;
  private final Checkpoint checkpoint;
  private final Pace pace;
  private final Resuming resuming;
  private final Cadence cadence;

  /** How much had been said of the scene itself, which a later command says again. */
  private final int earlierWarnings;

  private final int earlierAssumptions;

  /** Where the last checkpoint stands, as in "after year 3". */
  private Optional<String> kept = Optional.empty();

  Recording(Simulating stages, Path draft, Checkpoint checkpoint, Pace pace, Resuming resuming) {
    this.stages = stages;
    this.draft = draft;
    this.checkpoint = checkpoint;
    this.pace = pace;
    this.resuming = resuming;
    plan = stages.plan();
    workers = stages.workers();
    journal = stages.journal();
    cadence = new Cadence(resuming.every());
    earlierWarnings = journal.warnings().size();
    earlierAssumptions = journal.assumptions().size();
  }

  /** Only the layers outlive this call, so the solvers' memory is free for the pictures. */
  Outcome run() throws IOException {
    pace.layingOut(stages.assembly().mesh().triangles());
    return (resuming.afresh() ? begin(Optional.empty()) : resume()).run();
  }

  /**
   * Tells the user of a run that has failed or been stopped what is left of it.
   *
   * @param bundles those that must not change. A fault in one cannot be mended without that.
   */
  void stopped(Throwable cause, Set<String> bundles) throws IOException {
    if (cause instanceof ContributionFailure fault && bundles.contains(fault.culprit().bundle())) {
      checkpoint.clear();
    } else {
      kept.ifPresent(place -> journal.note("The same run will carry on " + place + "."));
    }
  }

  /** A scene that is refused for its texels leaves the checkpoint of another as it was. */
  private Rest begin(Optional<String> reason) throws IOException {
    Surface surface = stages.surface();
    checkpoint.clear();
    reason.ifPresent(text -> journal.note("Starting afresh: " + text));
    workers.checkCancelled();
    Years years = new Years(surface);
    stages.stopwatch().enter(Stage.STORE);
    years.state.mesh(surface.mesh(), stages.assembly().materialOf());
    years.state.surface(
        surface, stages.groundwork()::copySurface, stages.groundwork()::keepSurface);
    years.take();
    return years;
  }

  private Rest resume() throws IOException {
    Checkpoint.Found found = checkpoint.find(workers);
    if (found == Checkpoint.Found.SOUND) {
      try {
        return checkpoint.read(plan.schedule().layers(), this::restore);
      } catch (IOException | ContributionFailure unreadable) {
        kept = Optional.empty();
        return begin(Optional.of("the checkpoint cannot be read. " + unreadable.getMessage()));
      }
    }
    return begin(
        switch (found) {
          case DAMAGED -> Optional.of("the checkpoint of the unfinished run here is damaged.");
          case ANOTHER ->
              Optional.of(
                  "the unfinished run here had another scene, other files or other bundles.");
          default -> Optional.empty();
        });
  }

  private Rest restore(DataInput in, Layers layers) throws IOException {
    String place = Texts.read(in);
    List<String> warnings = Texts.readAll(in);
    List<String> assumptions = Texts.readAll(in);
    kept = Optional.of(place);
    journal.note("Resuming " + place + ".");
    stages.stopwatch().enter(Stage.STORE);
    Surface surface = StateWriter.surface(draft, stages.assembly().mesh());
    Rest rest = in.readBoolean() ? ended(in, surface) : new Years(surface).restore(in, layers);
    warnings.forEach(journal::warn);
    assumptions.forEach(journal::assume);
    return rest;
  }

  private Rest ended(DataInput in, Surface surface) throws IOException {
    SortedMap<String, Double> metrics = new TreeMap<>();
    for (String id : Texts.readAll(in)) {
      metrics.put(id, in.readDouble());
    }
    return () -> {
      StoredRun stored = new StoredRun(draft);
      int last = stored.years().size() - 1;
      Layers layers =
          new Layers(
              plan.schedule().layers().parallelStream().map(k -> stored.layer(last, k)).toList());
      pace.starting(surface);
      journal.year(plan.years(), surface, () -> layers);
      return stages.outcome(surface, layers, metrics, stored.reel(stages.catalogue()));
    };
  }

  /** A run that has room for its results does not fail for want of room for a checkpoint. */
  private void keep(String place, Layers layers, List<String> files, Checkpoint.Content content) {
    stages.stopwatch().enter(Stage.STORE);
    try {
      checkpoint.write(
          layers,
          files,
          workers,
          out -> {
            Texts.write(out, place);
            Texts.write(out, journal.warnings().stream().skip(earlierWarnings).toList());
            Texts.write(out, journal.assumptions().stream().skip(earlierAssumptions).toList());
            content.write(out);
          });
      kept = Optional.of(place);
    } catch (IOException unwritten) {
      journal.note("Going on without a new checkpoint: " + unwritten.getMessage() + ".");
    }
  }

  /** The solvers at work, and all that follows them from year to year. */
  private final class Years implements Rest {

    private final Surface surface;
    private final StateWriter state;
    private final Readings readings;
    private final Weathering weathering;
    private final Assessor assessor;

    Years(Surface surface) throws IOException {
      this.surface = surface;
      pace.starting(surface);
      state = new StateWriter(draft, plan, surface.texels(), workers);
      readings = new Readings(plan, surface, workers, journal);
      weathering = stages.start(surface);
      assessor = new Assessor(plan, stages.assembly(), surface, workers);
    }

    void take() {
      assessor.take(weathering.elapsed(), weathering.layers());
      readings.take(weathering.elapsed(), weathering.layers());
    }

    @Override
    public Outcome run() throws IOException {
      journal.year(weathering.elapsed(), surface, weathering::copyOfLayers);
      long values = (long) surface.texels() * plan.schedule().layers().size();
      while (!weathering.isFinished()) {
        pace.stepping(weathering.elapsed());
        stages.stopwatch().enter(Stage.STORE);
        state.year(weathering.elapsed(), weathering.layers());
        stages.stopwatch().enter(Stage.SIMULATE);
        weathering.step();
        take();
        boolean moreToCome = !weathering.isFinished() || plan.schedule().moves();
        if (moreToCome && cadence.isDue(weathering.elapsed(), values)) {
          String place =
              "after year %s of %s"
                  .formatted(Literals.format(weathering.elapsed()), Literals.format(plan.years()));
          cadence.time(() -> keep(place, weathering.layers(), state.files(), this::save));
        }
        journal.year(weathering.elapsed(), surface, weathering::copyOfLayers);
      }
      return finish();
    }

    private void save(DataOutput out) throws IOException {
      out.writeBoolean(false);
      state.save(out);
      readings.save(out);
      assessor.save(out);
      weathering.flags().save(out);
      weathering.save(out);
    }

    Years restore(DataInput in, Layers layers) throws IOException {
      state.restore(in);
      readings.restore(in);
      assessor.restore(in);
      weathering.flags().restore(in);
      weathering.restore(in, layers);
      return this;
    }

    private Outcome finish() throws IOException {
      stages.stopwatch().enter(Stage.SIMULATE);
      pace.animating();
      Animating animating = new Animating(plan, weathering, workers, journal);
      state.frames(animating);
      stages.stopwatch().enter(Stage.STORE);
      state.findings(assessor.findings(weathering, journal));
      state.finish(weathering);
      readings.write(draft);
      SortedMap<String, Double> metrics = Simulating.metrics(weathering, animating);
      List<String> files = new ArrayList<>(state.files());
      if (!plan.probes().isEmpty()) {
        files.add(Readings.FILE);
      }
      keep(
          "from the finished simulation",
          Layers.NONE,
          files,
          out -> {
            out.writeBoolean(true);
            Texts.write(out, metrics.keySet());
            for (double value : metrics.values()) {
              out.writeDouble(value);
            }
          });
      state.dropSuperseded();
      return stages.outcome(
          surface, weathering.layers(), metrics, new StoredRun(draft).reel(stages.catalogue()));
    }
  }
}
