package gargoyle.engine.simulate;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.material.Displacement;
import gargoyle.api.solver.Run;
import gargoyle.api.weather.Site;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.PropertyTable;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** What one solver sees of a run. */
final class SolverRun implements Run {

  private final Plan plan;
  private final Surface surface;
  private final int[] materialOf;
  private final Models models;
  private final Displacement displacement;
  private final long seed;
  private final Workers workers;
  private final Listener listener;
  private final Flags flags;

  /** Whether the solver has asked for more than the surface and the site. */
  private boolean particular;

  private final AtomicInteger remarks = new AtomicInteger();

  SolverRun(
      Plan plan,
      Surface surface,
      int[] materialOf,
      Models models,
      Displacement displacement,
      long seed,
      Workers workers,
      Listener listener,
      Flags flags) {
    this.plan = plan;
    this.surface = surface;
    this.materialOf = materialOf;
    this.models = models;
    this.displacement = displacement;
    this.seed = seed;
    this.workers = workers;
    this.listener = listener;
    this.flags = flags;
  }

  /** Whether anything that the solver has seen could differ on the same surface and site. */
  boolean isParticular() {
    return particular;
  }

  /** How many warnings and assumptions it has given. */
  int remarks() {
    return remarks.get();
  }

  @Override
  public Surface surface() {
    return surface;
  }

  @Override
  public Site site() {
    return plan.site();
  }

  @Override
  public long seed() {
    particular = true;
    return seed;
  }

  @Override
  public double effort() {
    return plan.effort();
  }

  @Override
  public Workers workers() {
    return workers;
  }

  @Override
  public int material(int texel) {
    // Threads that only read it do not contend for it.
    if (!particular) {
      particular = true;
    }
    return materialOf[surface.triangle(texel)];
  }

  @Override
  public <G extends Record> List<G> properties(Class<G> group) {
    PropertyTable table = table(group);
    flags.read(group);
    for (int index = 0; index < table.rows().size(); index++) {
      if (table.rows().get(index).assumed() && isWeathered(index)) {
        assume(
            PropertyTable.assumption(
                plan.presentation().materialNames().get(index), table.group().id()));
      }
    }
    return table.rows().stream().map(row -> group.cast(row.values())).toList();
  }

  @Override
  public <G extends Record> G properties(Class<G> group, String material) {
    int index = plan.presentation().materialNames().indexOf(material);
    if (index < 0) {
      throw new IllegalArgumentException("No parameter refers to the material " + material);
    }
    return group.cast(table(group).rows().get(index).values());
  }

  private PropertyTable table(Class<? extends Record> group) {
    particular = true;
    return plan.properties().stream()
        .filter(each -> each.type() == group)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "No bundle contributes " + group.getName() + " as <properties>"));
  }

  @Override
  public Mesh object(String name) {
    particular = true;
    return models.object(plan.taken(), name);
  }

  @Override
  public Displacement displacement() {
    particular = true;
    return displacement;
  }

  private boolean isWeathered(int index) {
    return IntStream.range(0, surface.texels()).anyMatch(texel -> material(texel) == index);
  }

  @Override
  public void assume(String assumption) {
    remarks.incrementAndGet();
    listener.assume(assumption);
  }

  @Override
  public void warn(String warning) {
    remarks.incrementAndGet();
    listener.warn(warning);
  }

  @Override
  public void flag(LayerKey key, String note) {
    flags.add(key, note);
    warn(note);
  }

  @Override
  public void flag(LayerKey key, int material, String note) {
    flags.add(key, material, note);
    if (isWeathered(material)) {
      assume(note);
    }
  }
}
