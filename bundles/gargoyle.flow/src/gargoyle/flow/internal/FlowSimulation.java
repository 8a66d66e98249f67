package gargoyle.flow.internal;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/** One run of {@link Flow}. Paths and water are worked out again only when the weather changes. */
final class FlowSimulation implements Simulation {

  private final Flow.Parameters parameters;
  private final Run run;
  private final Deposits deposits;
  private long revision = -1;

  FlowSimulation(Flow.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    run.assume(
        String.format(
            Locale.ROOT,
            "Level surfaces drain unseen, except within %.2f m of an edge, where they spill.",
            parameters.spill()));
    deposits = new Deposits(parameters, run);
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
      deposits.follow(network, water.washing(), step);
    }
    deposits.advance(step);
  }

  @Override
  public void save(DataOutput out) throws IOException {
    deposits.save(out);
  }

  @Override
  public void restore(DataInput in) throws IOException {
    deposits.restore(in);
  }
}
