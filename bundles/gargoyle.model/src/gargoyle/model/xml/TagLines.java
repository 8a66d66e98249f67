package gargoyle.model.xml;

import gargoyle.model.Places;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the line of each start tag and attribute. SAX tells only where a tag ends, which in a file
 * of one value a line is far from the value at fault. It follows a parser that has found the text
 * well formed so far.
 */
final class TagLines {

  private final String text;
  private int index;
  private int line = 1;

  TagLines(String text) {
    this.text = text;
  }

  /** The lines of the next start tag's attributes, and its own under {@link Places#ELEMENT}. */
  Map<String, Integer> next() {
    skipToStartTag();
    Map<String, Integer> lines = new HashMap<>();
    lines.put(Places.ELEMENT, line);
    word();
    for (String name = word(); !name.isEmpty(); name = word()) {
      lines.put(name, line);
      while (text.charAt(index) != '"' && text.charAt(index) != '\'') {
        moveTo(index + 1);
      }
      moveTo(text.indexOf(text.charAt(index), index + 1) + 1);
    }
    return lines;
  }

  private void skipToStartTag() {
    while (true) {
      moveTo(text.indexOf('<', index) + 1);
      if (text.startsWith("!--", index)) {
        moveTo(text.indexOf("-->", index + 3));
      } else if (text.startsWith("![", index)) {
        moveTo(text.indexOf("]]>", index));
      } else if (text.startsWith("?", index)) {
        moveTo(text.indexOf("?>", index));
      } else if (!text.startsWith("/", index)) {
        return;
      }
    }
  }

  /** The next name in the tag, or empty at its end. */
  private String word() {
    while (text.charAt(index) <= ' ') {
      moveTo(index + 1);
    }
    int start = index;
    while (text.charAt(index) > ' ' && "=/>".indexOf(text.charAt(index)) < 0) {
      index++;
    }
    return text.substring(start, index);
  }

  private void moveTo(int end) {
    for (; index < end; index++) {
      line += text.charAt(index) == '\n' ? 1 : 0;
    }
  }
}
