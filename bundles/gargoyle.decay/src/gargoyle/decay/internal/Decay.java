package gargoyle.decay.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;

/**
 * What the weather does to wood: its {@link WoodMoisture}, the {@link Rot} that follows from that,
 * and {@link Greying}. It also gives the site's {@link Scheffer} index.
 */
public final class Decay implements Solver<Decay.Parameters> {

  /** The parameters of {@link Decay}. */
  public record Parameters(
      @Parameter(
              unit = "h",
              byDefault = "12",
              min = 0,
              max = 1000,
              help =
                  "How far the climate that fungi feel lags behind the surface's, at 20 °C. The"
                      + " default is an estimate for 2 mm under the face. At 0 every shower and dew"
                      + " counts, which is a worst case for end grain.")
          double lag,
      @Parameter(
              unit = "kWh/m²",
              byDefault = "600",
              min = 1,
              help = "The sunlight that takes rain-washed wood 63 % of the way to grey. Estimated.")
          double greyingDose) {}

  @Override
  public Wiring wiring(Parameters parameters) {
    return Wiring.NONE
        .readsClimate()
        .reads(CommonLayers.SUN, CommonLayers.RAIN)
        .writes(DecayLayers.MOISTURE, DecayLayers.MASS_LOSS, DecayLayers.GREYING);
  }

  @Override
  public boolean appliesTo(MaterialProperties materials) {
    return materials.of(Wood.class).stream().anyMatch(Wood::isWood);
  }

  @Override
  public Simulation start(Parameters parameters, Run run) {
    return new DecaySimulation(parameters, run);
  }
}
