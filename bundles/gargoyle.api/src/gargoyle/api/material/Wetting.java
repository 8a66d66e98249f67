package gargoyle.api.material;

import gargoyle.api.Parameter;
import gargoyle.geometry.Provided;

/** How a material takes water and holds dirt (Dorsey, Pedersen and Hanrahan 1996, table 2). */
@Provided
public record Wetting(
    @Parameter(
            unit = "l/m²",
            byDefault = "2.6",
            min = 0,
            max = 1000,
            help = "The most water that its outer 20 mm can hold.")
        double absorption,
    @Parameter(
            unit = "l/m² per √h",
            byDefault = "1.5",
            min = 0,
            max = 1000,
            help = "How fast it drinks when dry: 60 times its coefficient Aw in kg/m² per √s.")
        double absorptivity,
    @Parameter(
            byDefault = "0.5",
            min = 0,
            max = 10,
            help = "How much it turns drops aside: 0 for none, 1 for brick. Estimated.")
        double roughness,
    @Parameter(
            byDefault = "1",
            min = 0,
            max = 1000,
            help = "How readily it gives up dirt, where brick is 1. Estimated.")
        double release) {

  /**
   * The litres that a dry square metre takes while it is kept wet. Uptake slows by (a − w)/a, as in
   * their table 3, and runs on the root of time, as capillary suction does.
   */
  public double uptake(double hours) {
    return uptake(hours, absorption);
  }

  /** The same where weathering has given it another absorption. */
  public double uptake(double hours, double holds) {
    return holds > 0 ? -holds * Math.expm1(-absorptivity * Math.sqrt(hours) / holds) : 0;
  }
}
