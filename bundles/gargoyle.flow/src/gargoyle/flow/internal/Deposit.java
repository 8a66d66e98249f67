package gargoyle.flow.internal;

import gargoyle.api.Colour;
import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import java.util.List;
import java.util.Optional;

/** A deposit as a scene gives it: its attributes in the paper's table 1, and what lays it down. */
public record Deposit(
    @Parameter(
            byDefault = "soot",
            help =
                "What it is, in lower case. Soot, rust, verdigris and lime have stock values. Any"
                    + " other word starts from those of soot.")
        String substance,
    @Parameter(help = "The colour of a thick layer. Unset, it is the substance's own.")
        Optional<Colour> colour,
    @Parameter(
            unit = "g/m²",
            min = 0.01,
            max = 100_000,
            help = "The amount that would just cover a surface. Unset, it is the substance's own.")
        Optional<Double> hiding,
    @Parameter(
            unit = "m²/l",
            min = 0,
            max = 10,
            help =
                "The share that a litre of rain lifts from a square metre: more washes off sooner."
                    + " Unset, it is the substance's own.")
        Optional<Double> solubility,
    @Parameter(
            unit = "1/m",
            min = 0,
            max = 100,
            help =
                "The share that water leaves on each metre of brick: more gives shorter, stronger"
                    + " streaks. Unset, it is the substance's own.")
        Optional<Double> adhesion,
    @Parameter(help = "Lays it evenly on every surface.") List<Uniform> uniform,
    @Parameter(help = "Blows it in from one side, as from a road or a chimney.")
        List<Directional> directional,
    @Parameter(help = "Lays it where an image says.") List<DepositMap> map) {

  /** The same amount everywhere. */
  public record Uniform(
      @Parameter(
              unit = "g/m²",
              byDefault = "0",
              min = 0,
              max = 100_000,
              help = "What lies there at the start.")
          double coat,
      @Parameter(
              unit = "g/m² a year",
              byDefault = "0",
              min = 0,
              max = 100_000,
              help = "What is added as time passes.")
          double rate) {}

  public Deposit {
    checkName(substance);
  }

  /** The name goes into the ids of layers, and so into the names of files. */
  static void checkName(String substance) {
    if (substance.length() > 40 || !substance.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
      throw new InputException(
          "\"" + substance + "\" cannot name a substance.",
          "Use up to 40 lower-case letters, digits and hyphens, such as \"red-dust\".");
    }
    if (substance.equals(Substance.DIRT)) {
      throw new InputException(
          "\"dirt\" is the airborne dirt that the solver's own parameters describe.",
          "Set those, or name another substance, such as \"soot\".");
    }
  }
}
