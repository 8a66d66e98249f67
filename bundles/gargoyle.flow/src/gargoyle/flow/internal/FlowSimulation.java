package gargoyle.flow.internal;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import gargoyle.geometry.PackedArrays;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/** One run of {@link Flow}. Paths and water are worked out again only when the weather changes. */
final class FlowSimulation implements Simulation {

  private final Flow.Parameters parameters;
  private final Run run;
  private long revision = -1;
  private Dirt dirt;
  private float[] restored = new float[0];
  private double settled;
  private double removed;

  FlowSimulation(Flow.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    run.assume(
        String.format(
            Locale.ROOT,
            "Level surfaces drain unseen, except within %.2f m of an edge, where they spill.",
            parameters.spill()));
    run.assume(
        "The rates at which dirt settles, lifts and sticks are estimates. Trust where the stains"
            + " are and which are worst, and not how dark they are in a given year.");
  }

  @Override
  public void advance(Step step) {
    Layer rain = step.read(CommonLayers.RAIN);
    Optional<Layer> sun = step.find(CommonLayers.SUN);
    long now = rain.revision() + sun.map(Layer::revision).orElse(0L);
    if (now != revision) {
      revision = now;
      Routes routes = new Tracer(parameters, run).trace(rain, step::progress);
      Network network = new Network(routes, run.workers());
      Water water = new Water(parameters, run, network);
      water.pour(rain, sun, step.write(CommonLayers.RUNOFF), step.write(CommonLayers.SATURATION));
      step.metric("flow.water-error", water.imbalance());
      step.metric("flow.rain", water.fallen());
      step.metric("flow.drained", water.drained());
      dirt = new Dirt(parameters, run, network, water.washing(), ingrained());
      restored = new float[0];
    }
    Dirt.Ledger ledger = dirt.advance(step.write(CommonLayers.DIRT), step.years());
    settled += ledger.settled();
    removed += ledger.removed();
    step.metric(
        "flow.deposit-error",
        settled > 0 ? Math.abs(settled - removed - ledger.lying()) / settled : 0);
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeDouble(settled);
    out.writeDouble(removed);
    PackedArrays.write(out, ingrained());
  }

  @Override
  public void restore(DataInput in) throws IOException {
    settled = in.readDouble();
    removed = in.readDouble();
    restored = PackedArrays.readFloats(in);
  }

  private float[] ingrained() {
    if (dirt != null) {
      return dirt.ingrainedByTexel();
    }
    return restored.length > 0 ? restored : new float[run.surface().texels()];
  }
}
