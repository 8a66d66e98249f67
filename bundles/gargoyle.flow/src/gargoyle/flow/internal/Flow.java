package gargoyle.flow.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Upkeep;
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
 * along it ({@link Water}), and the water carries {@link Deposits}. The paper gives no constants,
 * so the pattern of stains is a prediction and their strength is not.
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
                  "A level surface with a part this far from all of its borders is a roof. It"
                      + " spills over an edge within this distance, and has drains farther in.")
          double spill,
      @Parameter(
              byDefault = "true",
              help =
                  "Whether flat roofs, and hollows over 0.4 m deep, have drains that the"
                      + " model does not show. If not, they fill and overflow.")
          boolean roofDrains,
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 3,
              help =
                  "The share of the site's wind that blows beside the building, and"
                      + " pushes running water and drips. Estimated.")
          double wind,
      @Parameter(
              byDefault = "1",
              min = 0,
              max = 10,
              help =
                  "How strongly a heavy stream spreads itself out. 0 for not at all."
                      + " Estimated.")
          double repulsion,
      @Parameter(
              byDefault = "1",
              min = 0,
              max = 10,
              help =
                  "How strongly water is drawn into paths that are already wet. 0 for not"
                      + " at all. Estimated.")
          double reinforcement,
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 1,
              help = "The share of running water that an obstacle turns aside. Estimated.")
          double ricochet,
      @Parameter(
              unit = "°",
              byDefault = "45",
              min = 32,
              max = 180,
              help =
                  "Where the surface turns by more than this, a strong stream leaves an"
                      + " edge, and any stream ricochets from an obstacle. Estimated.")
          double criticalAngle,
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 1,
              help =
                  "The share of rain and drips that bounces off the ground and off"
                      + " ledges. Estimated.")
          double splash,
      @Parameter(
              unit = "m",
              byDefault = "0.12",
              min = 0.01,
              max = 1,
              help = "The mean height at which that water meets a wall. Estimated.")
          double splashHeight,
      @Parameter(
              byDefault = "3",
              min = 0,
              max = 1000,
              help =
                  "Paths are found again when the layer \"height\" has changed by this many times"
                      + " what it was, and by 2 mm widely or 10 mm anywhere. Less is slower.")
          double reroute,
      @Parameter(
              byDefault = "0",
              min = 0,
              max = 100_000,
              help = "How many moving drops to show in pictures, with their tails.")
          int shownDrops,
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
      @Parameter(
              unit = "mg/l",
              byDefault = "30",
              min = 0,
              max = 100_000,
              help = "The dirt in water that splashes up from the ground and ledges. Estimated.")
          double mud,
      @Parameter(help = "Substances besides dirt that water moves, such as soot from traffic.")
          List<Deposit> deposit,
      @Parameter(help = "Pipes and leaks.") List<Source> source,
      @Parameter(help = "Places at which to count the water that passes.")
          List<Collector> collector,
      @Parameter(help = "Dams in gutters.") List<Blockage> blockage,
      @Parameter(help = "The mouths of downpipes.") List<Outlet> outlet,
      @Parameter(help = "Drip grooves that the model does not show.") List<Groove> groove) {}

  @Override
  public Wiring wiring(Parameters parameters) {
    Wiring wiring =
        Wiring.NONE
            .reads(CommonLayers.RAIN)
            .readsIfPresent(CommonLayers.SUN, CommonLayers.DRYING)
            .readsPrevious(CommonLayers.HEIGHT, CommonLayers.ADDED_ABSORPTION)
            .writes(
                CommonLayers.RUNOFF,
                CommonLayers.SATURATION,
                CommonLayers.STANDING_WATER,
                CommonLayers.DIRT.withAssessment(Staining.ASSESSMENT).resetBy(Upkeep.CLEANING));
    return parameters.shownDrops() > 0 ? wiring.writes(Snapshot.DROPS) : wiring;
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
