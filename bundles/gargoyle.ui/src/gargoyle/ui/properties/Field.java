package gargoyle.ui.properties;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One value of an element, as a form shows it. Values are texts, written as in a scene file.
 *
 * @param name as a scene file writes it
 * @param range in words, or empty
 * @param byDefault what holds when the element gives nothing; empty if that is nothing at all
 * @param choices all that a choice may be, or suggestions for a text
 */
public record Field(
    String name,
    Form form,
    String unit,
    String range,
    String help,
    Optional<String> byDefault,
    List<Choice> choices,
    boolean readOnly) {

  /** How a value is entered. */
  public enum Form {
    NUMBER,
    WHOLE,
    TEXT,
    /** Three numbers. */
    VECTOR,
    /** Three numbers that are a place, which a click on a surface can give. */
    POINT,
    PROFILE,
    FLAG,
    CHOICE,
    COLOUR,
    FILE
  }

  /**
   * One of a list.
   *
   * @param value empty for leaving the field unset
   */
  public record Choice(String value, String label) {
    static Choice plain(String value) {
      return new Choice(value, value);
    }
  }

  /** Its name as words, such as "Field of view". */
  public String label() {
    return words(name);
  }

  String labelWithUnit() {
    return unit.isEmpty() || unit.equals(name) ? label() : label() + " (" + unit + ")";
  }

  /** A name from a scene file as words. */
  public static String words(String name) {
    String spaced = name.replace('-', ' ');
    return spaced.isEmpty()
        ? ""
        : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
  }

  /** Its help, then its range and default. */
  public String explanation() {
    String suffix = unit.isEmpty() || unit.equals("°") ? unit : " " + unit;
    String limits =
        range.isEmpty() ? "" : words(range.substring(0, 1)) + range.substring(1) + suffix + ".";
    String usual =
        byDefault
            .filter(text -> !text.isEmpty())
            .map(text -> "Default: " + shown(text) + suffix + ".")
            .orElse("");
    return (help + "\n" + (limits + " " + usual).strip()).strip();
  }

  private String shown(String value) {
    if (form == Form.FLAG) {
      return Boolean.parseBoolean(value) ? "on" : "off";
    }
    return choices.stream()
        .filter(choice -> choice.value().equals(value))
        .map(Choice::label)
        .findFirst()
        .orElse(value);
  }

  /** Whether one row can stand for both. */
  boolean isLike(Field other) {
    return name.equals(other.name)
        && form == other.form
        && unit.equals(other.unit)
        && readOnly == other.readOnly
        && (form != Form.CHOICE || choices.equals(other.choices));
  }

  Field with(Form next, List<Choice> offered, Optional<String> usual) {
    return new Field(name, next, unit, range, help, usual, offered, readOnly);
  }
}
