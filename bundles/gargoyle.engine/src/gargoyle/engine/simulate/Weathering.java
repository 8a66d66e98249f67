package gargoyle.engine.simulate;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Displacement;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Schedule;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.io.Cache;
import gargoyle.model.Literals;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A plan's solvers on a surface. The caller takes the steps, and may look or store in between. */
public final class Weathering {

  private static final int CHECKPOINT_FORMAT = 1;

  private final double years;
  private final Workers workers;
  private final Listener listener;
  private final String task;
  private final LayerBank bank;
  private final Flags flags = new Flags();
  private final List<Member> members = new ArrayList<>();
  private double elapsed;

  /**
   * Starts every solver. All layers are zero.
   *
   * @param materialOf for each triangle of the surface's mesh, an index into the plan's materials
   */
  public Weathering(
      Plan plan, Surface surface, int[] materialOf, Workers workers, Listener listener) {
    this(
        plan,
        surface,
        materialOf,
        new Models(listener),
        new Groundwork(Cache.NONE),
        workers,
        listener);
  }

  /** The same, with the models that have been read and the groundwork that gave the surface. */
  public Weathering(
      Plan plan,
      Surface surface,
      int[] materialOf,
      Models models,
      Groundwork groundwork,
      Workers workers,
      Listener listener) {
    years = plan.years();
    this.workers = workers;
    this.listener = listener;
    task = "Weathering for " + Literals.format(years) + (years == 1 ? " year" : " years");
    listener.progress(task, 0);
    bank = new LayerBank(plan.schedule(), surface.texels(), workers);
    Displacement relief = new SceneDisplacement(plan.presentation(), materialOf);
    Caretaker caretaker = new Caretaker(plan, surface, materialOf, workers);
    Map<String, Integer> instances = new HashMap<>();
    for (Schedule.Entry entry : plan.schedule().entries()) {
      workers.checkCancelled();
      String id = entry.solver().contribution().id();
      long seed = mix(plan.seed(), id + instances.merge(id, 1, Integer::sum));
      SolverRun run =
          new SolverRun(plan, surface, materialOf, models, relief, seed, workers, listener, flags);
      members.add(
          new Member(entry, bank, caretaker, run, groundwork.slot(entry.solver(), plan, listener)));
    }
  }

  /** Steps of SplitMix64, written out since a library's generator may change between releases. */
  private static long mix(long seed, String text) {
    long z = seed;
    for (char letter : text.toCharArray()) {
      z += 0x9e3779b97f4a7c15L * letter;
      z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
      z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
      z ^= z >>> 31;
    }
    return z;
  }

  List<Member> members() {
    return members;
  }

  public boolean isFinished() {
    return elapsed >= years;
  }

  /** The years that have been simulated. */
  public double elapsed() {
    return elapsed;
  }

  /** Does the upkeep that is due, and moves on to the next whole year or to the end. */
  public void step() {
    double start = elapsed;
    double end = Math.min(years, Math.floor(start) + 1);
    double length = end - start;
    members.forEach(member -> member.keepUp(start));
    members.forEach(member -> bank.addUp(member.outputs()));
    bank.remember();
    for (int index = 0; index < members.size(); index++) {
      workers.checkCancelled();
      int done = index;
      Member member = members.get(index);
      member.advance(
          start,
          length,
          share ->
              listener.progress(task, (start + length * (done + share) / members.size()) / years));
      bank.addUp(member.outputs());
    }
    elapsed = end;
    listener.progress(task, elapsed / years);
  }

  /** The live layers. The next step changes them. */
  public Layers layers() {
    return bank.layers();
  }

  /** The layers as they stand, which no step changes. */
  public Layers copyOfLayers() {
    return new Layers(
        layers().all().stream()
            .<Layer>map(layer -> new MutableLayer(layer.key(), layer.toArray()))
            .toList());
  }

  /** What the solvers have said of their verdicts. */
  public Flags flags() {
    return flags;
  }

  /** The last value of each metric. */
  public SortedMap<String, Double> metrics() {
    SortedMap<String, Double> metrics = new TreeMap<>();
    members.forEach(member -> metrics.putAll(member.metrics()));
    return metrics;
  }

  /** Writes all the state that is not in {@link #layers}. */
  public void save(DataOutput out) throws IOException {
    out.writeInt(CHECKPOINT_FORMAT);
    out.writeDouble(elapsed);
    out.writeUTF(roll());
    for (Member member : members) {
      member.save(out, layers());
    }
  }

  /** Goes on from a checkpoint of the same solvers on the same surface, and its exact layers. */
  public void restore(DataInput in, Layers stored) throws IOException {
    if (in.readInt() != CHECKPOINT_FORMAT) {
      throw new IOException("The checkpoint is of another format");
    }
    elapsed = in.readDouble();
    if (!in.readUTF().equals(roll())) {
      throw new IOException("The checkpoint is of other solvers");
    }
    for (Member member : members) {
      member.restore(in, layers(), stored);
      bank.addUp(member.outputs());
    }
  }

  private String roll() {
    return members.stream().map(Member::name).collect(Collectors.joining("\n"));
  }
}
