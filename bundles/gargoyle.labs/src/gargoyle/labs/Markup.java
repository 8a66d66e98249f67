package gargoyle.labs;

import gargoyle.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * What a {@code plugin.xml} gives to Gargoyle. It is read here, and not by the registry, since the
 * registry takes a bundle in before it looks, and only logs what is wrong.
 *
 * @param values phrases that name the physical values which it attaches to materials
 * @param mistakes what Gargoyle would have to ignore
 */
record Markup(List<Element> elements, List<String> values, List<InputException> mistakes) {

  static final Markup NONE = new Markup(List.of(), List.of(), List.of());

  private static final Map<String, Set<String>> TAGS =
      Map.of(
          "gargoyle.api.solvers", Set.of("solver"),
          "gargoyle.api.materials", Set.of("material", "properties", "values"),
          "gargoyle.api.renderers", Set.of("renderer", "appearance"));

  /** A contribution. */
  record Element(String tag, String id, String className) {

    String phrase() {
      return (tag.equals("properties") ? "property group" : tag) + " \"" + id + "\"";
    }
  }

  /** Phrases for all that only one bundle can have. */
  List<String> claims() {
    List<String> claims = new ArrayList<>(elements.stream().map(Element::phrase).toList());
    claims.addAll(values);
    return claims;
  }

  static Markup read(InputStream in) throws IOException {
    Reader reader = new Reader();
    try {
      SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      parsers.newSAXParser().parse(in, reader);
    } catch (SAXParseException malformed) {
      reader.mistake(malformed.getLineNumber(), malformed.getMessage());
    } catch (SAXException | ParserConfigurationException unsupported) {
      throw new IllegalStateException(unsupported);
    }
    return new Markup(
        List.copyOf(reader.elements), List.copyOf(reader.values), List.copyOf(reader.mistakes));
  }

  private static final class Reader extends DefaultHandler {

    private final List<Element> elements = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final List<InputException> mistakes = new ArrayList<>();
    private final Deque<String> open = new ArrayDeque<>();
    private Locator locator;
    private String point = "";
    private String group = "";
    private String material = "";

    @Override
    public void setDocumentLocator(Locator given) {
      locator = given;
    }

    @Override
    public void startElement(String uri, String local, String tag, Attributes attributes) {
      if (open.size() == 1) {
        point = tag.equals("extension") ? text(attributes, "point") : "";
        if (point.startsWith("gargoyle.api.") && !TAGS.containsKey(point)) {
          mistake(
              locator.getLineNumber(),
              "There is no extension point %s. There are %s."
                  .formatted(point, String.join(", ", new TreeSet<>(TAGS.keySet()))));
        }
      } else if (open.size() == 2 && TAGS.containsKey(point)) {
        contribution(tag, attributes);
      } else if (TAGS.containsKey(point) && tag.equals("value") && "values".equals(open.peek())) {
        values.add(
            "value of %s.%s for \"%s\"".formatted(group, text(attributes, "name"), material));
      }
      open.push(tag);
    }

    @Override
    public void endElement(String uri, String local, String tag) {
      open.pop();
    }

    private void contribution(String tag, Attributes attributes) {
      int line = locator.getLineNumber();
      if (!TAGS.get(point).contains(tag)) {
        mistake(line, point + " takes no <" + tag + ">.");
        return;
      }
      if (tag.equals("values")) {
        group = text(attributes, "properties");
        material = text(attributes, "material");
        return;
      }
      Element element = new Element(tag, text(attributes, "id"), text(attributes, "class"));
      if (!element.id().matches("[a-z][a-z0-9]*([.-][a-z0-9]+)*")) {
        mistake(
            line,
            "The id \"" + element.id() + "\" is not lower-case words joined by dots or hyphens.");
      }
      if (elements.stream().anyMatch(other -> other.phrase().equals(element.phrase()))) {
        mistake(line, "It has the " + element.phrase() + " twice.");
      }
      elements.add(element);
    }

    private void mistake(int line, String what) {
      mistakes.add(
          new InputException(
              "Its plugin.xml has a mistake on line " + line + ": " + what,
              "Mend that, and build it again."));
    }

    private static String text(Attributes attributes, String name) {
      return Objects.toString(attributes.getValue(name), "").strip();
    }
  }
}
