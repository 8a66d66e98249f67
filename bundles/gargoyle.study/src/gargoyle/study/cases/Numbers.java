package gargoyle.study.cases;

import gargoyle.engine.plan.Designs;
import java.math.BigDecimal;
import java.util.Optional;

/** The values of sweeps, which are text and are often numbers. */
public final class Numbers {

  private Numbers() {}

  /** Empty for other text. */
  public static Optional<Double> parse(String value) {
    try {
      return Optional.of(new BigDecimal(value).doubleValue()).filter(Double::isFinite);
    } catch (NumberFormatException text) {
      return Optional.empty();
    }
  }

  /**
   * A sweep at one value, such as "overhang 0.6 m". A file goes by its name, if no other has it.
   */
  public static String setting(Designs.Sweep sweep, String value) {
    String unit = sweep.unit().isEmpty() || sweep.unit().equals("°") ? "" : " ";
    boolean alone =
        name(value).equals(value)
            || sweep.values().stream().filter(other -> name(other).equals(name(value))).count() < 2;
    return sweep.name() + " " + (alone ? name(value) : value) + unit + sweep.unit();
  }

  private static String name(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}
