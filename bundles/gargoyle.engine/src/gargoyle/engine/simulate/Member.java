package gargoyle.engine.simulate;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.solver.Animation;
import gargoyle.api.solver.Animator;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring.Use;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Schedule;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;

/** One solver at work, with the layers that its wiring lets it reach. */
final class Member {

  private final Bound<Solver<Record>> solver;
  private final SolverRun run;
  private final Optional<Groundwork.Slot> shared;
  private final LayerBank bank;
  private final Caretaker caretaker;
  private final Map<LayerKey, Layer> required = new HashMap<>();
  private final Map<LayerKey, Optional<Layer>> findable = new HashMap<>();
  private final Map<LayerKey, MutableLayer> outputs;

  /** Its outputs' keys as it declared them. Equal keys may differ in their upkeep. */
  private final Map<LayerKey, LayerKey> declarations = new HashMap<>();

  private final Map<String, Double> metrics = new ConcurrentHashMap<>();
  private final Simulation simulation;

  Member(
      Schedule.Entry entry,
      LayerBank bank,
      Caretaker caretaker,
      SolverRun run,
      Optional<Groundwork.Slot> slot) {
    solver = entry.solver();
    this.run = run;
    this.bank = bank;
    this.caretaker = caretaker;
    entry.keys(Use.REQUIRED).forEach(key -> required.put(key, bank.current(key).orElseThrow()));
    entry.keys(Use.REQUIRED, Use.OPTIONAL).forEach(key -> findable.put(key, bank.current(key)));
    entry.keys(Use.PREVIOUS).forEach(key -> findable.put(key, bank.previous(key)));
    shared = slot.filter(each -> findable.isEmpty());
    outputs = bank.outputs(entry);
    outputs.keySet().forEach(key -> declarations.put(key, key));
    simulation = solver.call((instance, parameters) -> instance.start(parameters, run));
  }

  String name() {
    return solver.name();
  }

  Bound<Solver<Record>> solver() {
    return solver;
  }

  /** Starts it on the second clock, if it has one, with those of the layers that it has wired. */
  Optional<Animation> animate(Layers all) {
    if (!(solver.instance() instanceof Animator<Record> animator)) {
      return Optional.empty();
    }
    Layers wired =
        new Layers(
            all.all().stream()
                .filter(
                    layer -> findable.containsKey(layer.key()) || outputs.containsKey(layer.key()))
                .toList());
    return Optional.of(
        solver.call((instance, parameters) -> animator.animate(parameters, run, wired)));
  }

  Set<LayerKey> outputs() {
    return outputs.keySet();
  }

  Map<String, Double> metrics() {
    return metrics;
  }

  /** Does the upkeep that is due. A share of a sum goes by its own writer's key. */
  void keepUp(double elapsed) {
    outputs.forEach((key, layer) -> caretaker.reset(key, layer, elapsed));
  }

  /**
   * Takes one step.
   *
   * @throws ContributionFailure if the solver throws, or leaves a value that is not finite
   */
  void advance(double elapsed, double years, DoubleConsumer progress) {
    MemberStep step = new MemberStep(elapsed, years, progress);
    Optional<Groundwork.Slot> slot = shared.filter(each -> elapsed == 0 && !run.isParticular());
    Optional<List<float[]>> known = slot.flatMap(Groundwork.Slot::read);
    if (known.isPresent()) {
      Iterator<float[]> values = known.get().iterator();
      outputs.values().forEach(output -> fill(output, values.next()));
      return;
    }
    int remarks = run.remarks();
    try {
      solver.guard(
          () -> {
            simulation.advance(step);
            return step;
          });
      // A solver that swallows a cancellation leaves half a step, which must not be kept.
      run.workers().checkCancelled();
      outputs.values().forEach(this::refuseNonFinite);
    } catch (ContributionFailure failure) {
      throw failure.when("in year " + (int) Math.ceil(elapsed + years));
    }
    if (slot.isPresent()
        && !run.isParticular()
        && run.remarks() == remarks
        && metrics.isEmpty()
        && !step.offered) {
      slot.get().write(outputs.values());
    }
  }

  private void fill(MutableLayer output, float[] values) {
    run.workers().forEach(output.texels(), texel -> output.set(texel, values[texel]));
    output.revise();
  }

  private void refuseNonFinite(Layer layer) {
    AtomicInteger first = new AtomicInteger(layer.texels());
    run.workers()
        .ranges(
            layer.texels(),
            1 << 16,
            (start, end) -> {
              for (int texel = start; texel < end; texel++) {
                if (!Float.isFinite(layer.get(texel))) {
                  first.accumulateAndGet(texel, Math::min);
                  return;
                }
              }
            });
    int texel = first.get();
    if (texel < layer.texels()) {
      throw solver
          .contribution()
          .failure(
              "wrote %s to the layer \"%s\" at texel %s (%s)"
                  .formatted(layer.get(texel), layer.key(), texel, place(texel)));
    }
  }

  private String place(int texel) {
    Vec3 at = run.surface().position(texel);
    return String.format(Locale.ROOT, "%.2f %.2f %.2f", at.x(), at.y(), at.z());
  }

  /** Writes its metrics, its shares of sums and the simulation's own state. */
  void save(DataOutput out, Layers layers) throws IOException {
    out.writeInt(metrics.size());
    for (Map.Entry<String, Double> metric : new TreeMap<>(metrics).entrySet()) {
      out.writeUTF(metric.getKey());
      out.writeDouble(metric.getValue());
    }
    for (MutableLayer output : outputs.values()) {
      if (output != layers.get(output.key())) {
        PackedArrays.write(out, output.toArray(), run.workers());
      }
    }
    // A length goes first, so that a solver that reads too little cannot derail the next one.
    ByteArrayOutputStream state = new ByteArrayOutputStream();
    guarded(() -> simulation.save(new DataOutputStream(state)));
    out.writeInt(state.size());
    out.write(state.toByteArray());
  }

  /** Reads what {@link #save} wrote, and takes the layers that it alone writes from stored ones. */
  void restore(DataInput in, Layers layers, Layers stored) throws IOException {
    for (int left = in.readInt(); left > 0; left--) {
      metrics.put(in.readUTF(), in.readDouble());
    }
    for (MutableLayer output : outputs.values()) {
      boolean share = output != layers.get(output.key());
      fill(output, share ? PackedArrays.readFloats(in) : stored.get(output.key()).toArray());
    }
    byte[] state = new byte[in.readInt()];
    in.readFully(state);
    guarded(() -> simulation.restore(new DataInputStream(new ByteArrayInputStream(state))));
  }

  private interface Transfer {
    void run() throws IOException;
  }

  /** The streams are in memory, so any failure is the solver's. */
  private void guarded(Transfer transfer) {
    solver.guard(
        () -> {
          try {
            transfer.run();
            return transfer;
          } catch (IOException failed) {
            throw solver.contribution().failure(failed);
          }
        });
  }

  private final class MemberStep implements Step {

    private final double elapsed;
    private final double years;
    private final DoubleConsumer progress;
    private final Set<LayerKey> written = ConcurrentHashMap.newKeySet();
    private boolean offered;

    MemberStep(double elapsed, double years, DoubleConsumer progress) {
      this.elapsed = elapsed;
      this.years = years;
      this.progress = progress;
    }

    @Override
    public double years() {
      return years;
    }

    @Override
    public double elapsed() {
      return elapsed;
    }

    @Override
    public double age(LayerKey key, int material) {
      LayerKey declared = declarations.get(key);
      if (declared == null) {
        declared = bank.current(key).map(Layer::key).orElse(key);
      }
      return caretaker.age(declared, material, elapsed);
    }

    @Override
    public Layer read(LayerKey key) {
      return declared(required, key, "reads");
    }

    @Override
    public Optional<Layer> find(LayerKey key) {
      return declared(findable, key, "readsIfPresent or readsPrevious");
    }

    @Override
    public MutableLayer write(LayerKey key) {
      MutableLayer layer = declared(outputs, key, "writes or addsTo");
      if (written.add(key)) {
        layer.revise();
      }
      return layer;
    }

    @Override
    public SurfaceClimate climate() {
      declared(findable, CommonLayers.SURFACE_HUMIDITY, "reads or readsIfPresent");
      return bank.climate()
          .orElseThrow(
              () -> solver.contribution().failure("asked for hourly series that no solver offers"));
    }

    @Override
    public void offer(SurfaceClimate climate) {
      write(CommonLayers.SURFACE_HUMIDITY);
      offered = true;
      bank.offer(climate);
    }

    private <T> T declared(Map<LayerKey, T> layers, LayerKey key, String method) {
      T layer = layers.get(key);
      if (layer == null) {
        throw solver
            .contribution()
            .failure("used the layer \"" + key + "\" without " + method + " in its wiring");
      }
      return layer;
    }

    @Override
    public void metric(String id, double value) {
      if (!Double.isFinite(value)) {
        throw solver.contribution().failure("gave " + value + " for the metric \"" + id + "\"");
      }
      metrics.put(id, value);
    }

    @Override
    public void progress(double share) {
      run.workers().checkCancelled();
      progress.accept(Shares.clamp(share));
    }

    @Override
    public void forEachTexel(IntConsumer action) {
      run.workers().forEach(run.surface().texels(), action);
    }
  }
}
