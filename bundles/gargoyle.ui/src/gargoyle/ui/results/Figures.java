package gargoyle.ui.results;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers as people read them. */
final class Figures {

  private static final MathContext THREE_DIGITS = new MathContext(3);
  private static final List<String> SIZES = List.of("kB", "MB", "GB", "TB");

  private Figures() {}

  /** Three significant digits, or all the whole ones. Only extremes get an exponent. */
  static String of(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    double size = Math.abs(value);
    return plain(
        size >= 100 && size < 1e7
            ? exact.setScale(0, RoundingMode.HALF_UP)
            : exact.round(THREE_DIGITS));
  }

  /** Every digit but trailing zeros. */
  static String plain(BigDecimal value) {
    BigDecimal bare = value.stripTrailingZeros();
    int exponent = bare.precision() - bare.scale() - 1;
    return exponent < -4 || exponent >= 7
        ? bare.movePointLeft(exponent).toPlainString() + "e" + exponent
        : bare.toPlainString();
  }

  static String withUnit(double value, String unit) {
    return (of(value) + " " + unit).strip();
  }

  static String bytes(long bytes) {
    if (bytes < 1000) {
      return bytes + " B";
    }
    double size = bytes / 1000.0;
    int unit = 0;
    while (size >= 999.5 && unit < SIZES.size() - 1) {
      size /= 1000;
      unit++;
    }
    return String.format(Locale.ROOT, size < 9.95 ? "%.1f %s" : "%.0f %s", size, SIZES.get(unit));
  }
}
