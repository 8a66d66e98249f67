package gargoyle.engine.catalogue;

import gargoyle.api.InputException;
import gargoyle.model.Literals;
import gargoyle.model.Spelling;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How stored values of the version before become those of a version: one {@code <migration>}.
 *
 * @param note the contributor's words for the user, or empty
 * @param edits in the order in which they apply
 */
public record Migration(int to, String note, List<Edit> edits) {

  /** What an edit does, with the attributes that it takes besides {@code name} and {@code in}. */
  public enum Verb {
    /** Gives a parameter, or a list's elements, another name. */
    RENAME("to"),
    /** Multiplies a number or a vector, and then adds to it. */
    SCALE("by", "plus"),
    /** Puts one text in the place of another. */
    REPLACE("value", "with"),
    /** Gives a new parameter the value under which an old scene behaves as it did. */
    ADD("value"),
    /** Drops a parameter, or a list's elements. */
    REMOVE;

    private final List<String> attributes;

    Verb(String... attributes) {
      this.attributes = List.of(attributes);
    }
  }

  /**
   * One change to a parameter.
   *
   * @param in the list whose elements have the parameter, or empty for the contribution's own
   * @param arguments the verb's attributes, in its order
   */
  public record Edit(Verb verb, String in, String name, List<String> arguments) {

    /** What a value's text becomes. Text that it cannot read stays, for the binder to refuse. */
    public String rewrite(String text) {
      if (verb == Verb.REPLACE) {
        return text.strip().equals(arguments.get(0)) ? arguments.get(1) : text;
      }
      try {
        return verb != Verb.SCALE
            ? text
            : Stream.of(text.strip().split("[\\s,]+"))
                .map(this::scale)
                .collect(Collectors.joining(" "));
      } catch (InputException | NumberFormatException noNumber) {
        return text;
      }
    }

    /** In decimal, so that 0.07 times 100 is 7. */
    private String scale(String number) {
      return Literals.format(
          BigDecimal.valueOf(Literals.parse(Double.class, number))
              .multiply(new BigDecimal(arguments.get(0)))
              .add(new BigDecimal(arguments.get(1)))
              .doubleValue());
    }
  }

  /**
   * Reads those of a contribution, from the oldest.
   *
   * @throws IllegalArgumentException if one is malformed
   */
  static List<Migration> of(Markup contribution, int version) {
    SortedMap<Integer, Migration> all = new TreeMap<>();
    for (Markup each : contribution.children("migration")) {
      String text = each.text("to");
      int to = text.matches("\\d{1,6}") ? Integer.parseInt(text) : 0;
      if (to < 2 || to > version) {
        throw new IllegalArgumentException(
            "it has version %s and a <migration> to \"%s\", which is not from 2 to that"
                .formatted(version, text));
      }
      List<Edit> edits = each.children().stream().map(Migration::edit).toList();
      if (all.put(to, new Migration(to, each.text("note"), edits)) != null) {
        throw new IllegalArgumentException("it has two <migration> elements to version " + to);
      }
    }
    return List.copyOf(all.values());
  }

  private static Edit edit(Markup markup) {
    String tag = "<" + markup.tag() + ">";
    Verb verb =
        Stream.of(Verb.values())
            .filter(each -> Spelling.kebab(each.name()).equals(markup.tag()))
            .findAny()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "a <migration> holds rename, scale, replace, add and remove, and no "
                            + tag));
    Map<String, String> given = new TreeMap<>(markup.attributes());
    String in = Objects.requireNonNullElse(given.remove("in"), "");
    if (verb == Verb.SCALE) {
      given.putIfAbsent("by", "1");
      given.putIfAbsent("plus", "0");
    }
    List<String> wanted = Stream.concat(Stream.of("name"), verb.attributes.stream()).toList();
    if (!given.keySet().equals(Set.copyOf(wanted))) {
      throw new IllegalArgumentException("its " + tag + " takes " + String.join(", ", wanted));
    }
    List<String> arguments = verb.attributes.stream().map(given::get).toList();
    if (verb == Verb.SCALE
        && !arguments.stream().allMatch(text -> text.matches("-?\\d*\\.?\\d+([eE]-?\\d{1,2})?"))) {
      throw new IllegalArgumentException("its " + tag + " takes numbers, and has " + arguments);
    }
    return new Edit(verb, in, given.get("name"), arguments);
  }
}
