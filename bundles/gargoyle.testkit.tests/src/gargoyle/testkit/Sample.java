package gargoyle.testkit;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import java.util.function.Function;

/** A solver that a test writes as a lambda. It writes {@link #DEPTH}, unless told otherwise. */
record Sample(Wiring wiring, Function<Run, Simulation> starter) implements Solver<Given.None> {

  static final LayerKey DEPTH = LayerKey.of("depth", "mm", "How far it has got.");

  static Trial trial(Function<Run, Simulation> starter) {
    return trial(Wiring.NONE.writes(DEPTH), starter);
  }

  static Trial trial(Wiring wiring, Function<Run, Simulation> starter) {
    return Trial.of(new Sample(wiring, starter)).on(Specimen.TILE).set("scene.texel-size=0.25");
  }

  @Override
  public Wiring wiring(Given.None none) {
    return wiring;
  }

  @Override
  public Simulation start(Given.None none, Run run) {
    return starter.apply(run);
  }
}
