package gargoyle.flow.internal;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.microclimate.Absorption;
import gargoyle.api.microclimate.Drying;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * One run of {@link Flow}. Water is worked out again only when weather, height or absorption
 * changes.
 */
final class FlowSimulation implements Simulation {

  private final Run run;
  private final Waterworks waterworks;
  private final Deposits deposits;
  private final Growth growth;
  private Absorption absorption;
  private long revision = -1;

  FlowSimulation(Flow.Parameters parameters, Run run) {
    this.run = run;
    waterworks = new Waterworks(parameters, run);
    deposits = new Deposits(parameters, run);
    absorption = new Absorption(run);
    growth = new Growth(run.surface(), parameters.reroute());
  }

  @Override
  public void advance(Step step) {
    Layer rain = step.read(CommonLayers.RAIN);
    long now = rain.revision() + Drying.revision(step);
    boolean grown = step.find(CommonLayers.HEIGHT).map(growth::follow).orElse(false);
    Absorption before = absorption;
    absorption = before.following(step);
    if (now != revision || grown || absorption != before) {
      revision = now;
      Waterworks.Outcome water =
          waterworks.pour(
              step,
              rain,
              new Drying(run.site()).during(step, run.surface()),
              growth.followed(),
              absorption);
      deposits.follow(water.catchment(), water.washing(), step);
    }
    deposits.advance(step);
  }

  @Override
  public void save(DataOutput out) throws IOException {
    deposits.save(out);
    growth.save(out);
    deposits.saveLying(out);
    absorption.save(out);
  }

  @Override
  public void restore(DataInput in) throws IOException {
    deposits.restore(in);
    growth.restore(in);
    deposits.restoreLying(in);
    absorption = absorption.restored(in);
  }
}
