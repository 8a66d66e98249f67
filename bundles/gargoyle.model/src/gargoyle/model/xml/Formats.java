package gargoyle.model.xml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the format of a file that this release may be unable to read. */
public final class Formats {

  private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");
  private static final Pattern ROOT = Pattern.compile("<(?:scene|materials)(?=\\s)");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s++([^\\s=>]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)')");

  private Formats() {}

  /** The number that a scene or a library gives for its format, or 0 if it gives none. */
  public static int stated(byte[] bytes) {
    String text = COMMENT.matcher(Decoding.text(bytes)).replaceAll("");
    Matcher root = ROOT.matcher(text);
    Matcher attribute = ATTRIBUTE.matcher(text);
    int at = root.find() ? root.end() : text.length();
    for (; attribute.region(at, text.length()).lookingAt(); at = attribute.end()) {
      String value = attribute.group(attribute.group(2) == null ? 3 : 2).strip();
      if (attribute.group(1).equals("format") && value.matches("\\d{1,9}")) {
        return Integer.parseInt(value);
      }
    }
    return 0;
  }
}
