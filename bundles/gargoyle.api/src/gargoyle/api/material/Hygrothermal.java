package gargoyle.api.material;

import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.geometry.Provided;

/** How a material takes heat and vapour. Its liquid water is in {@link Wetting}. */
@Provided
public record Hygrothermal(
    @Parameter(
            byDefault = "0.6",
            min = 0,
            max = 1,
            help =
                "The share of sunlight that it absorbs: about 0.3 when white and 0.9 when black. It"
                    + " does not follow the colour in pictures.")
        double absorptance,
    @Parameter(
            byDefault = "0.9",
            min = 0,
            max = 1,
            help = "How well it radiates heat to the sky: about 0.9, except for bare metal.")
        double emissivity,
    @Parameter(
            unit = "m",
            byDefault = "0.1",
            min = 0.0002,
            max = 1,
            help =
                "How thick it is, as far as insulation or a cavity. A thin skin cools at night and"
                    + " gathers dew.")
        double thickness,
    @Parameter(
            unit = "W/(m² K)",
            byDefault = "0",
            min = 0,
            max = 10,
            help = "The U-value from its back to a room at 20 °C. At 0 no heat comes from within.")
        double heatLoss,
    @Parameter(unit = "kg/m³", byDefault = "2200", min = 10, max = 25_000, help = "When dry.")
        double density,
    @Parameter(
            unit = "J/(kg K)",
            byDefault = "1000",
            min = 100,
            max = 5000,
            help = "Its specific heat capacity.")
        double specificHeat,
    @Parameter(
            unit = "W/(m K)",
            byDefault = "1.7",
            min = 0.01,
            max = 500,
            help = "Its thermal conductivity.")
        double conductivity,
    @Parameter(
            byDefault = "140",
            min = 1,
            max = 1e6,
            help = "The factor μ by which it resists vapour more than still air, when damp.")
        double vapourResistance,
    @Parameter(
            unit = "kg/m³",
            byDefault = "3",
            min = 0,
            max = 1000,
            help = "The water that it holds in air of 80 % humidity.")
        double sorption,
    @Parameter(
            unit = "kg/m³",
            byDefault = "20",
            min = 0,
            max = 1000,
            help =
                "The most water that it takes from humid air, such as wood's fibre saturation. With"
                    + " more it counts as wet.")
        double sorptionLimit) {

  /** Refuses a material that holds less water in damper air. */
  public Hygrothermal {
    if (sorption > sorptionLimit) {
      throw new InputException(
          "The material's sorption is above its sorption-limit.",
          "Lower the one or raise the other. Both are in kg/m³.");
    }
  }
}
