package org.example.erosion;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;

/** Rain weakens the stone ever deeper. When that reaches the next flaw, all above it falls. */
public final class Flaking implements Solver<Flaking.Parameters> {

  /** The defaults are invented. */
  public record Parameters(
      @Parameter(unit = "mm", byDefault = "3", min = 0.1, max = 50, help = "A flake's mean depth.")
          double thickness,
      @Parameter(unit = "m", byDefault = "0.1", min = 0.001, max = 10, help = "A flake's width.")
          double width) {}

  @Override
  public Wiring wiring(Parameters given) {
    return Wiring.NONE.reads(CommonLayers.RAIN).addsTo(CommonLayers.HEIGHT);
  }

  @Override
  public boolean appliesTo(MaterialProperties materials) {
    return materials.of(Weakness.class).stream().anyMatch(each -> each.weakening() > 0);
  }

  @Override
  public Simulation start(Parameters given, Run run) {
    return new FlakingSimulation(given, run);
  }
}
