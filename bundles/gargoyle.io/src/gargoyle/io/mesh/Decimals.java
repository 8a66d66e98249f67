package gargoyle.io.mesh;

import java.nio.charset.StandardCharsets;

/** Parses decimal numbers straight from bytes, correctly rounded and in any locale. */
final class Decimals {

  /** All the powers of ten that a double holds exactly. */
  private static final double[] POWERS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  private static final long EXACT = 1L << 53;

  private Decimals() {}

  /** The number that a text is, or NaN. */
  static double parse(String text) {
    byte[] bytes = text.strip().getBytes(StandardCharsets.ISO_8859_1);
    return parse(bytes, 0, bytes.length);
  }

  /** The number in a range of bytes, or NaN. Its decimal mark is a point or a comma. */
  static double parse(byte[] text, int from, int to) {
    int at = afterSign(text, from, to);
    long digits = 0;
    int count = 0;
    int beforeMark = -1;
    for (; at < to; at++) {
      if (isDigit(text[at])) {
        digits = Math.min(EXACT, 10 * digits + text[at] - '0');
        count++;
      } else if (beforeMark < 0 && (text[at] == '.' || text[at] == ',')) {
        beforeMark = count;
      } else {
        break;
      }
    }
    double exponent = beforeMark < 0 ? 0 : beforeMark - count;
    if (at < to) {
      exponent += text[at] == 'e' || text[at] == 'E' ? whole(text, at + 1, to) : Double.NaN;
    }
    if (count == 0 || Double.isNaN(exponent)) {
      return Double.NaN;
    }
    if (digits == EXACT || Math.abs(exponent) >= POWERS.length) {
      return Double.parseDouble(
          new String(text, from, to - from, StandardCharsets.ISO_8859_1).replace(',', '.'));
    }
    // Clinger (1990): one operation on two exact values rounds correctly.
    double size = exponent < 0 ? digits / POWERS[(int) -exponent] : digits * POWERS[(int) exponent];
    return text[from] == '-' ? -size : size;
  }

  /** The whole number in a range of bytes, or NaN. */
  static double whole(byte[] text, int from, int to) {
    int first = afterSign(text, from, to);
    double size = first < to ? 0 : Double.NaN;
    for (int at = first; at < to; at++) {
      size = isDigit(text[at]) ? 10 * size + (text[at] - '0') : Double.NaN;
    }
    return first > from && text[from] == '-' ? -size : size;
  }

  private static int afterSign(byte[] text, int from, int to) {
    return from < to && (text[from] == '-' || text[from] == '+') ? from + 1 : from;
  }

  private static boolean isDigit(byte character) {
    return character >= '0' && character <= '9';
  }
}
