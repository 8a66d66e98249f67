package gargoyle.io.internal.ifc;

import gargoyle.geometry.SourceMaterial;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.ifc.IfcModel.Facts;
import gargoyle.io.ifc.IfcModel.Setting;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the parts and materials of a model, so that a zone can select by any of their fields. */
final class Labels {

  private record Key(Facts facts, Style style) {}

  private final Map<String, Long> namesakes;
  private final Map<Key, SourceMaterial> materials = new HashMap<>();

  /** By name in lower case, since zones do not mind the case. */
  private final Map<String, Facts> facts = new HashMap<>();

  Labels(List<Element> elements) {
    namesakes =
        elements.stream().collect(Collectors.groupingBy(Labels::plain, Collectors.counting()));
  }

  /** Storey, class and name, and the GlobalId if those do not tell the element from all others. */
  String part(Element element) {
    String plain = plain(element);
    return namesakes.get(plain) > 1 ? plain + IfcModel.SEPARATOR + field(element.guid()) : plain;
  }

  private static String plain(Element element) {
    return join(Stream.of(element.storey(), element.ifcClass(), element.name()));
  }

  /** Class, style, material and the element's name without its numbers. */
  SourceMaterial material(Element element, Setting setting, Style style, boolean lastLayer) {
    Makeup makeup = element.makeup();
    List<String> names =
        Stream.of(element.name(), element.typeName(), makeup.set())
            .map(name -> stem(field(name)))
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    Facts known =
        new Facts(
            setting,
            element.ifcClass(),
            style.name(),
            style.clear(),
            makeup.shown(lastLayer),
            makeup.layered(),
            names,
            makeup.beneath(lastLayer));
    return materials.computeIfAbsent(new Key(known, style), this::create);
  }

  private SourceMaterial create(Key key) {
    Facts known = key.facts();
    String style = known.style().isEmpty() && known.clear() ? "transparent" : known.style();
    String name =
        join(Stream.of(
                known.ifcClass(),
                style,
                String.join(", ", known.materials()),
                known.names().stream().findFirst().orElse("unnamed")))
            // A pattern has no escapes, and a zone must be able to name exactly this material.
            .replaceAll("[*?|]", "-");
    String unique = name;
    for (int n = 2; !facts.computeIfAbsent(lower(unique), free -> known).equals(known); n++) {
      unique = name + IfcModel.SEPARATOR + n;
    }
    return new SourceMaterial(unique, key.style().colour(), Optional.empty());
  }

  Facts facts(SourceMaterial material) {
    return facts.get(lower(material.name()));
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** Like elements differ in their numbers only: "Sparren-12", or "Basic Wall:Brick:138062". */
  private static String stem(String name) {
    return name.replaceAll("\\d[\\d.,]*+", " ")
        .replaceAll("\\s+", " ")
        .replaceFirst("(?<![ :#_-])[ :#_-]++$", "")
        .strip();
  }

  private static String join(Stream<String> fields) {
    return fields
        .map(Labels::field)
        .filter(field -> !field.isEmpty())
        .collect(Collectors.joining(IfcModel.SEPARATOR));
  }

  private static String field(String text) {
    return text.replace(IfcModel.SEPARATOR, "-")
        .replaceAll("[\\p{Cntrl}\\p{Cs}\\uFFFE\\uFFFF]", " ")
        .strip();
  }
}
