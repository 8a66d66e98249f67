package gargoyle.io.export;

/** Appends numbers in plain decimals, several times faster than the JDK's general conversions. */
final class Numerals {

  private static final long[] POWERS = {
    1L,
    10L,
    100L,
    1_000L,
    10_000L,
    100_000L,
    1_000_000L,
    10_000_000L,
    100_000_000L,
    1_000_000_000L,
    10_000_000_000L,
    100_000_000_000L,
    1_000_000_000_000L,
    10_000_000_000_000L,
    100_000_000_000_000L,
    1_000_000_000_000_000L
  };

  /** The least whole number of seven digits, which is as many as a float holds. */
  private static final double SEVEN_DIGITS = 1e6;

  private static final double LARGEST_SCALED = 1e18;

  private Numerals() {}

  /** Appends seven significant digits, or nothing for a value that is not finite. */
  static StringBuilder significant(StringBuilder text, float value) {
    if (!Float.isFinite(value)) {
      return text;
    }
    double size = Math.abs(value);
    for (int decimals = 0; decimals < POWERS.length; decimals++) {
      if (size == 0 || size * POWERS[decimals] >= SEVEN_DIGITS) {
        return fixed(text, value, decimals);
      }
    }
    return text.append(value);
  }

  /** Appends a value rounded to so many decimals, without trailing zeros. */
  static StringBuilder fixed(StringBuilder text, double value, int decimals) {
    double scaled = Math.abs(value) * POWERS[decimals];
    if (!(scaled < LARGEST_SCALED)) {
      return text.append(value);
    }
    long digits = Math.round(scaled);
    if (value < 0 && digits > 0) {
      text.append('-');
    }
    long whole = digits / POWERS[decimals];
    long fraction = digits - whole * POWERS[decimals];
    text.append(whole);
    if (fraction > 0) {
      // A leading 1 holds the fraction's zeros in place, and then gives way to the point.
      int point = text.length();
      text.append(POWERS[decimals] + fraction).setCharAt(point, '.');
      while (text.charAt(text.length() - 1) == '0') {
        text.setLength(text.length() - 1);
      }
    }
    return text;
  }
}
