package gargoyle.ui.properties;

import gargoyle.api.InputException;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns what a person types into what a scene file writes. */
public final class Typed {
  private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}([,.'\\h]\\d{3})+");
  private static final Pattern THOUSAND_OR_FRACTION = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<=\\d),(?=\\d)");

  private final boolean commaIsDecimal;

  /** The locale only decides what "1,500" is. */
  public Typed(Locale locale) {
    commaIsDecimal = DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',';
  }

  /**
   * The written form of a field's text, or of one of a vector's three. The unit may be typed too.
   *
   * @throws InputException for a number that could be read in two ways
   */
  public String written(Field field, String typed) {
    String text = typed.strip();
    return switch (field.form()) {
      case NUMBER, VECTOR, POINT -> number(withoutUnit(text, field.unit()));
      case WHOLE -> whole(withoutUnit(text, field.unit()));
      case PROFILE -> profile(text);
      case COLOUR -> text.matches("\\p{XDigit}{6}") ? "#" + text : text;
      default -> text;
    };
  }

  private static String withoutUnit(String text, String unit) {
    return text.length() > unit.length() && text.endsWith(unit)
        ? text.substring(0, text.length() - unit.length()).strip()
        : text;
  }

  private String number(String text) {
    if (!commaIsDecimal && THOUSAND_OR_FRACTION.matcher(text).matches()) {
      throw new InputException(
          "\"" + text + "\" could be read in two ways.",
          "Write " + text.replace(",", "") + " or " + text.replace(',', '.') + ".");
    }
    return text.matches("[^,.]*,[^,.]*") ? text.replace(',', '.') : text;
  }

  /** Commas are between points if that makes pairs of all the numbers. */
  private static String profile(String text) {
    return Stream.of(text.split(",")).allMatch(point -> point.strip().split("\\s+").length == 2)
        ? text.replace(",", ", ")
        : DECIMAL_COMMA.matcher(text).replaceAll(".");
  }

  private static String whole(String text) {
    return GROUPED.matcher(text).matches()
        ? text.replaceAll("[,.'\\h]", "")
        : text.replace(',', '.');
  }
}
