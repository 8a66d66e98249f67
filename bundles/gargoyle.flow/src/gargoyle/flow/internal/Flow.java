package gargoyle.flow.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import java.util.List;

/**
 * Rain that runs over a surface, soaks in, and moves dirt (Dorsey, Pedersen and Hanrahan 1996).
 *
 * <p>Drops find the paths ({@link Drop}), which become a {@link Network}. Storms then send water
 * along it ({@link Water}), and the water carries {@link Deposits}. The paper gives no constants, so
 * the pattern of stains is a prediction and their strength is not.
 */
public final class Flow implements Solver<Flow.Parameters> {

  /** The parameters of {@link Flow}. */
  public record Parameters(
      @Parameter(
              byDefault = "300000",
              min = 1000,
              max = 2_000_000,
              help = "Drops that trace the paths of water. More sharpen the result.")
          int drops,
      @Parameter(
              byDefault = "8",
              min = 1,
              max = 32,
              help = "Classes of storm, from light to heavy, that stand for a year's rain.")
          int storms,
      @Parameter(
              unit = "m",
              byDefault = "0.04",
              min = 0.005,
              max = 1,
              help =
                  "The usual distance between rivulets, and between drips on an edge. Estimated.")
          double spacing,
      @Parameter(
              unit = "m",
              byDefault = "0.15",
              min = 0.001,
              max = 2,
              help = "How far water clings to a level underside, on average. Estimated.")
          double cling,
      @Parameter(
              unit = "m",
              byDefault = "0.5",
              min = 0,
              max = 1000,
              help =
                  "Level surfaces spill over an edge within this distance. Farther in they are"
                      + " taken to have drains.")
          double spill,
      @Parameter(
              unit = "cm/s",
              byDefault = "0.09",
              min = 0,
              max = 100,
              help = "How fast airborne particles reach any surface. An order of magnitude.")
          double deposition,
      @Parameter(
              unit = "cm/s",
              byDefault = "1",
              min = 0,
              max = 100,
              help = "How fast dust also settles on what faces up. An order of magnitude.")
          double settling,
      @Parameter(
              unit = "m²/l",
              byDefault = "0.007",
              min = 0,
              max = 10,
              help =
                  "The share of loose dirt that a litre of rain lifts from a square metre."
                      + " Estimated.")
          double solubility,
      @Parameter(
              byDefault = "11",
              min = 1,
              max = 1000,
              help = "How many times harder it is to lift dirt that water has laid. Estimated.")
          double grip,
      @Parameter(
              unit = "1/m",
              byDefault = "0.25",
              min = 0,
              max = 100,
              help = "The share of its dirt that water leaves on each metre of wall. Estimated.")
          double adhesion,
      @Parameter(help = "Substances besides dirt that water moves, such as soot from traffic.")
          List<Deposit> deposit) {}

  @Override
  public Wiring wiring(Parameters parameters) {
    return Wiring.NONE
        .reads(CommonLayers.RAIN)
        .readsIfPresent(CommonLayers.SUN)
        .writes(CommonLayers.RUNOFF, CommonLayers.SATURATION, CommonLayers.DIRT);
  }

  @Override
  public Wiring wiring(Parameters parameters, MaterialProperties materials) {
    return Deposits.wire(wiring(parameters), parameters, materials);
  }

  @Override
  public Simulation start(Parameters parameters, Run run) {
    return new FlowSimulation(parameters, run);
  }
}
