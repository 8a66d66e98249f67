package gargoyle.model.xml;

import gargoyle.api.InputException;
import gargoyle.model.Places;
import gargoyle.model.SceneFiles;
import gargoyle.model.Values;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.emf.ecore.EReference;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Builds a scene from XML, loading no DTD, entity or URL. */
public final class SceneReader extends DefaultHandler2 {

  private final Path file;
  private final Root kind;
  private final TagLines tags;
  private final Scene scene = SceneFactory.eINSTANCE.createScene();
  private final Deque<Node> open = new ArrayDeque<>();
  private final List<String> comments = new ArrayList<>();

  /** A material may be declared below its first use, so references are set last. */
  private final List<Runnable> references = new ArrayList<>();

  private Locator locator;

  private SceneReader(String text, Path file, Root kind) {
    this.file = file;
    this.kind = kind;
    tags = new TagLines(text);
  }

  /**
   * Reads a scene.
   *
   * @throws InputException with the line of the first mistake
   */
  public static Scene read(byte[] bytes, Path file, Root kind) {
    String text = Decoding.text(bytes);
    if (text.isBlank()) {
      throw new InputException(file, "", "The file is empty.", start(kind));
    }
    SceneReader reader = new SceneReader(text, file, kind);
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/lexical-handler", reader);
      parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
      parser.parse(new InputSource(new StringReader(text)), reader);
    } catch (SAXParseException malformed) {
      throw reader.explain(malformed, text);
    } catch (SAXException | ParserConfigurationException | IOException unexpected) {
      throw new IllegalStateException("The JDK's XML parser failed", unexpected);
    }
    reader.references.forEach(Runnable::run);
    reader.scene.getComments().addAll(reader.comments);
    return reader.scene;
  }

  private static String start(Root kind) {
    return "Start it with <" + kind.tag() + " format=\"" + SceneFiles.FORMAT + "\">.";
  }

  private InputException explain(SAXParseException malformed, String text) {
    int line =
        malformed.getLineNumber() > 0 ? malformed.getLineNumber() : (int) text.lines().count();
    if (!open.isEmpty() && !text.contains("</" + kind.tag() + ">")) {
      return new InputException(
          file,
          "line " + line,
          "The file ends before </" + kind.tag() + ">, as if it were cut off.",
          "Restore or close the rest of it.");
    }
    return new InputException(
        file,
        "line " + line,
        "This is not well-formed XML: " + malformed.getMessage().replaceAll("\\s+", " "),
        "Correct the markup there or just above.");
  }

  @Override
  public void setDocumentLocator(Locator documentLocator) {
    locator = documentLocator;
  }

  /** The parser calls this before it reads or fetches any part of a DTD. */
  @Override
  public void startDTD(String name, String publicId, String systemId) {
    throw atLocator(
        "A " + kind.noun() + " may not have a DOCTYPE.", "Remove it, and write any entity out.");
  }

  @Override
  public void startElement(String uri, String localName, String tag, Attributes attributes) {
    Map<String, Integer> lines = tags.next();
    String place = "line " + lines.get(Places.ELEMENT);
    Node node;
    try {
      node = open.isEmpty() ? root(tag, attributes.getValue("format")) : child(tag);
    } catch (InputException misplaced) {
      throw misplaced.at(file, place);
    }
    Places.mark(node, Places.ELEMENT, place);
    node.getComments().addAll(comments);
    comments.clear();
    open.push(node);
    for (int i = 0; i < attributes.getLength(); i++) {
      String name = attributes.getQName(i);
      String text = attributes.getValue(i);
      Runnable assignment = () -> set(node, name, text, "line " + lines.get(name));
      if (node == scene && kind == Root.LIBRARY && !name.equals("format")) {
        throw new InputException(
            file,
            "line " + lines.get(name),
            "<materials> has no attribute \"" + name + "\".",
            "It takes only its format.");
      } else if (node.eClass().getEStructuralFeature(name) instanceof EReference) {
        references.add(assignment);
      } else if (node != scene || !name.equals("format")) {
        assignment.run();
      }
    }
  }

  private void set(Node node, String name, String text, String place) {
    try {
      Values.set(node, name, text, place);
    } catch (InputException wrong) {
      throw wrong.at(file, place);
    }
  }

  private Node root(String tag, String format) {
    if (!tag.equals(kind.tag()) || format == null || !format.strip().matches("[1-9]\\d{0,8}")) {
      throw new InputException(
          tag.equals(kind.tag())
              ? "The " + kind.noun() + " does not give the number of its format."
              : "A " + kind.noun() + " cannot begin with <" + tag + ">.",
          start(kind));
    }
    if (Integer.parseInt(format.strip()) > SceneFiles.FORMAT) {
      throw new InputException(
          "The %s has format %s, and this Gargoyle reads up to format %s."
              .formatted(kind.noun(), format, SceneFiles.FORMAT),
          "Open it with a newer Gargoyle.");
    }
    return scene;
  }

  private Node child(String tag) {
    if (open.size() >= SceneFiles.DEEPEST) {
      throw new InputException(
          "Elements are nested more than " + SceneFiles.DEEPEST + " deep.",
          "Merge some of the groups.");
    }
    if (kind == Root.LIBRARY && open.peek() == scene && !tag.equals("material")) {
      throw new InputException(
          "<" + tag + "> is not an element of <materials>.",
          "A library holds only <material> elements.");
    }
    return Containment.add(open.peek(), tag);
  }

  @Override
  public void endElement(String uri, String localName, String tag) {
    open.pop().getComments().addAll(comments);
    comments.clear();
  }

  @Override
  public void comment(char[] characters, int start, int length) {
    comments.add(new String(characters, start, length));
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    String text = new String(characters, start, length).replaceAll("\\h", " ");
    if (!text.isBlank()) {
      long linesBelow = text.stripLeading().chars().filter(each -> each == '\n').count();
      throw new InputException(
          file,
          "line " + (locator.getLineNumber() - linesBelow),
          "The text \"" + text.strip().lines().findFirst().orElseThrow() + "\" is in no attribute.",
          "Write values as name=\"value\" within a tag, and notes as <!-- comments -->.");
    }
  }

  private InputException atLocator(String problem, String remedy) {
    return new InputException(file, "line " + locator.getLineNumber(), problem, remedy);
  }
}
