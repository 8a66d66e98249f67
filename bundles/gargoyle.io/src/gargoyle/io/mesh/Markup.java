package gargoyle.io.mesh;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** An element of an XML model. Reading one loads no DTD, entity or URL. */
final class Markup {
  private static final Pattern DECLARATION = Pattern.compile("\\A\\s*<\\?xml\\s[^>]*\\?>");

  /** Exporters copy names into attributes without escaping them. */
  private static final Pattern UNESCAPED =
      Pattern.compile("&(?!#?\\w{1,12};)|[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f]");

  private static final List<String> JDK_LIMITS =
      List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit");

  private final String tag;
  private final int line;
  private final Map<String, String> attributes = new HashMap<>(4);
  private final List<Markup> children = new ArrayList<>(0);
  private final StringBuilder text = new StringBuilder(0);

  private Markup(String tag, int line) {
    this.tag = tag;
    this.line = line;
  }

  /** The root of the model's file. */
  static Markup read(Sources sources) {
    byte[] bytes = Encodings.narrow(sources.read(sources.model()));
    // The declaration goes, since editors change a file's encoding without it.
    String text =
        DECLARATION
            .matcher(Encodings.decode(bytes, 0, bytes.length))
            .replaceFirst(found -> found.group().replaceAll("[^\n]", ""));
    text = UNESCAPED.matcher(text).replaceAll(found -> found.group().equals("&") ? "&amp;" : " ");
    Builder builder = new Builder(sources);
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/lexical-handler", builder);
      parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
      // Java 24 lowered these below what models need. The builder limits the depth itself, and
      // with no DTD an entity is only an escaped character.
      for (String limit : JDK_LIMITS) {
        parser.setProperty("jdk.xml." + limit, "0");
      }
      parser.parse(new InputSource(new StringReader(text)), builder);
    } catch (SAXException malformed) {
      boolean cut = builder.root.isPresent() && !text.contains("</" + builder.root.get().tag + ">");
      throw sources.error(
          "line "
              + (malformed instanceof SAXParseException at ? Math.max(1, at.getLineNumber()) : 1),
          cut
              ? "The file is cut off."
              : "This is not well-formed XML: " + Words.plain(malformed.getMessage()),
          Sources.COPY_AGAIN);
    } catch (ParserConfigurationException | IOException unexpected) {
      throw new IllegalStateException("The JDK's XML parser failed", unexpected);
    }
    return builder.root.orElseThrow();
  }

  String tag() {
    return tag;
  }

  String place() {
    return "line " + line;
  }

  /** Its value, or nothing as an empty text. */
  String attribute(String name) {
    return attributes.getOrDefault(name, "");
  }

  String text() {
    return text.toString().strip();
  }

  List<Markup> children() {
    return children;
  }

  List<Markup> children(String wanted) {
    return children.stream().filter(child -> child.tag.equals(wanted)).toList();
  }

  /** The first element along a path of tags. */
  Optional<Markup> child(String... path) {
    Optional<Markup> reached = Optional.of(this);
    for (String step : path) {
      reached = reached.flatMap(from -> from.children(step).stream().findFirst());
    }
    return reached;
  }

  /** This element and all within it, in the file's order. */
  List<Markup> all() {
    List<Markup> all = new ArrayList<>();
    collect(all);
    return all;
  }

  List<Markup> all(String wanted) {
    return all().stream().filter(each -> each.tag.equals(wanted)).toList();
  }

  private void collect(List<Markup> into) {
    into.add(this);
    for (Markup child : children) {
      child.collect(into);
    }
  }

  /** The words of its text as numbers. One that is none gives NaN. */
  double[] numbers() {
    byte[] bytes = text.toString().getBytes(StandardCharsets.ISO_8859_1);
    DoubleStream.Builder numbers = DoubleStream.builder();
    int start = 0;
    for (int end = 0; end <= bytes.length; end++) {
      if (end == bytes.length || bytes[end] <= ' ') {
        if (end > start) {
          numbers.add(Decimals.parse(bytes, start, end));
        }
        start = end + 1;
      }
    }
    return numbers.build().toArray();
  }

  private static final class Builder extends DefaultHandler2 {
    private final Sources sources;
    private final Deque<Markup> open = new ArrayDeque<>();
    private Optional<Markup> root = Optional.empty();
    private Locator locator;

    Builder(Sources sources) {
      this.sources = sources;
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
      locator = documentLocator;
    }

    /** The parser calls this before it reads or fetches any part of a DTD. */
    @Override
    public void startDTD(String name, String publicId, String systemId) {
      throw sources.error(
          "line " + locator.getLineNumber(),
          "A model may not have a DOCTYPE.",
          "Remove it, and write any entity out.");
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes given) {
      sources.checkCancelled();
      Markup element = new Markup(name.substring(name.indexOf(':') + 1), locator.getLineNumber());
      if (open.size() > Hierarchy.DEEPEST) {
        throw Hierarchy.tooDeep(sources, element.place());
      }
      for (int at = 0; at < given.getLength(); at++) {
        element.attributes.put(given.getQName(at), given.getValue(at));
      }
      if (open.isEmpty()) {
        root = Optional.of(element);
      } else {
        open.peek().children.add(element);
      }
      open.push(element);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
      open.pop();
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      if (open.peek().children.isEmpty()) {
        open.peek().text.append(characters, start, length);
      }
    }
  }
}
