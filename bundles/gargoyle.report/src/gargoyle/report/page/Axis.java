package gargoyle.report.page;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** A range from a round value to a round value. */
public record Axis(double low, double high, double step) {

  private static final int STEPS = 5;

  /** The least that holds both values. */
  public static Axis over(double least, double greatest) {
    double span = greatest > least ? greatest - least : 1;
    double power = Math.pow(10, Math.floor(Math.log10(span / STEPS)));
    double lead = span / STEPS / power;
    double step = power * (lead <= 1.001 ? 1 : lead <= 2.001 ? 2 : lead <= 5.001 ? 5 : 10);
    double low = step * Math.floor(least / step + 1e-9);
    return new Axis(low, step * Math.ceil((least + span) / step - 1e-9), step);
  }

  /** A value's place, from 0 to 1 within the range. */
  public double share(double value) {
    return (value - low) / (high - low);
  }

  /** A value's place between two coordinates. */
  public int at(double value, int from, int to) {
    return (int) Math.round(from + (to - from) * share(value));
  }

  /** Its round values, between two coordinates. */
  public List<Page.Tick> ticks(int from, int to) {
    List<Page.Tick> ticks = new ArrayList<>();
    for (long count = Math.round(low / step); count * step <= high + step / 2; count++) {
      BigDecimal value = BigDecimal.valueOf(count * step).round(new MathContext(6));
      ticks.add(
          new Page.Tick(at(count * step, from, to), value.stripTrailingZeros().toPlainString()));
    }
    return ticks;
  }
}
