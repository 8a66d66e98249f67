package gargoyle.model;

import gargoyle.api.InputException;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * The numbers that a value may take.
 *
 * @param aboveMin whether {@code min} itself is left out
 */
public record Interval(double min, boolean aboveMin, double max, String unit) {

  /** The interval that the Ecore model declares for an attribute. */
  public static Optional<Interval> of(EAttribute attribute) {
    String range = EcoreUtil.getAnnotation(attribute, "measure", "range");
    if (range == null) {
      return Optional.empty();
    }
    String[] ends = range.substring(1, range.length() - 1).split(",");
    String unit = EcoreUtil.getAnnotation(attribute, "measure", "unit");
    return Optional.of(
        new Interval(
            Double.parseDouble(ends[0]),
            range.startsWith("("),
            Double.parseDouble(ends[1]),
            Objects.requireNonNullElse(unit, "")));
  }

  /**
   * Refuses a number outside the interval.
   *
   * @throws InputException that states the interval
   */
  public void check(double number) {
    if (number < min || aboveMin && number == min || number > max) {
      String suffix = unit.isEmpty() || unit.equals("°") ? unit : " " + unit;
      throw new InputException(
          Literals.format(number) + " is out of range.", "Keep it " + inWords() + suffix + ".");
    }
  }

  /** Such as "from 0 to 1" or "at least 2", without the unit. Empty if any number will do. */
  public String inWords() {
    if (Double.isInfinite(min)) {
      return Double.isInfinite(max) ? "" : "at most " + Literals.format(max);
    }
    if (Double.isInfinite(max)) {
      return (aboveMin ? "above " : "at least ") + Literals.format(min);
    }
    return aboveMin
        ? "above " + Literals.format(min) + " and at most " + Literals.format(max)
        : "from " + Literals.format(min) + " to " + Literals.format(max);
  }
}
