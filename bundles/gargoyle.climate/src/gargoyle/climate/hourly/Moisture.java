package gargoyle.climate.hourly;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;

/**
 * The hourly balance of heat and moisture on the surface. It writes the year's means as layers, and
 * offers the hours to other solvers.
 */
public final class Moisture implements Solver<Moisture.Parameters> {

  /** The parameters of {@link Moisture}. */
  public record Parameters(
      @Parameter(
              byDefault = "800",
              min = 20,
              max = 4000,
              help =
                  "The most groups of like texels that are run hour by hour. Each takes about 4 ms"
                      + " and 120 kB.")
          int groups,
      @Parameter(
              byDefault = "60",
              min = 0,
              max = 10_000,
              help = "Random texels that are also run alone, to measure the error of grouping.")
          int checks) {}

  @Override
  public Wiring wiring(Parameters parameters) {
    return Yearly.WIRING
        .readsPrevious(CommonLayers.ADDED_ABSORPTION)
        .writes(
            CommonLayers.TIME_OF_WETNESS,
            CommonLayers.SURFACE_HUMIDITY,
            CommonLayers.SURFACE_TEMPERATURE);
  }

  @Override
  public Simulation start(Parameters parameters, Run run) {
    run.assume(
        "Surface heat and moisture are those of each material alone, with a sealed back and no snow"
            + " or ice. The model has not been compared with a measured building.");
    return new MoistureSimulation(parameters, run);
  }
}
