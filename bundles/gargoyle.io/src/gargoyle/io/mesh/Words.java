package gargoyle.io.mesh;

import gargoyle.api.InputException;
import java.nio.file.Path;

/**
 * A cursor over the words of a text file, line by line. It allocates nothing for keywords and
 * ordinary numbers. Lines may end in any way, and a backslash may continue one.
 */
final class Words {

  private static final int QUOTED_LENGTH = 40;

  private final Path file;
  private final byte[] text;
  private int start;
  private int end;
  private int line = 1;

  /** The {@code text} has been through {@link Encodings#narrow}. */
  Words(Path file, byte[] text) {
    this.file = file;
    this.text = text;
  }

  /** Moves to the next word on this line. At the end of it, or at a comment, there is none. */
  boolean next() {
    skipBlanks();
    start = end;
    if (end < text.length && text[end] != '#') {
      while (end < text.length && !isBreak(end) && blankWidth(end) == 0 && !continues(end)) {
        end++;
      }
    }
    return end > start;
  }

  /** Moves to the next word on this line or a later one. */
  boolean nextAnywhere() {
    while (!next()) {
      if (end == text.length) {
        return false;
      }
      skipLine();
    }
    return true;
  }

  /** Moves past the end of this line and of any that continue it. A comment is never continued. */
  void skipLine() {
    skipToBreak();
    if (end < text.length) {
      passBreak();
    }
  }

  private void skipToBreak() {
    boolean comment = false;
    while (end < text.length && !isBreak(end)) {
      comment |= text[end] == '#';
      if (!comment && continues(end)) {
        passBreak();
      } else {
        end++;
      }
    }
  }

  /** The rest of the line as a name, which may hold spaces, backslashes and "#25". */
  String rest() {
    skipBlanks();
    int from = end;
    skipToBreak();
    String name = Encodings.decode(text, from, end).replace('\u00a0', ' ');
    return name.replaceAll("[ \\t]?\\\\[ \\t]*+[\\r\\n]\\s*+", " ")
        .replaceFirst("(^|\\s)#\\s.*", "")
        .trim();
  }

  /** Whether the word is a keyword, which is given in lower case. */
  boolean is(String keyword) {
    if (end - start != keyword.length()) {
      return false;
    }
    for (int at = start; at < end; at++) {
      if (Character.toLowerCase(text[at]) != keyword.charAt(at - start)) {
        return false;
      }
    }
    return true;
  }

  String word() {
    return Encodings.decode(text, start, end);
  }

  /** The word in quotation marks, short and printable enough for a message. */
  String quoted() {
    return quote(Encodings.decode(text, start, Math.min(end, start + QUOTED_LENGTH)));
  }

  /** Any text of a file in that form. */
  static String quote(String text) {
    return "\"" + plain(text.substring(0, Math.min(text.length(), QUOTED_LENGTH))) + "\"";
  }

  /** The text with nothing that would break a line or steer a terminal. */
  static String plain(String text) {
    return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
  }

  /** The word as a number, or NaN. */
  double value() {
    return Decimals.parse(text, start, end);
  }

  /** Moves to the next word on this line, which must be a finite number. */
  double nextNumber() {
    if (!next()) {
      throw isAtEnd() ? cutOff() : error("A number is missing.", "Complete the line.");
    }
    double value = value();
    if (!Double.isFinite(value)) {
      throw isAtEnd()
          ? cutOff()
          : error(quoted() + " is not a finite number.", "Correct it, or export the model again.");
    }
    return value;
  }

  /** Whether a field of a word such as {@code 4//7} is filled. Fields count from zero. */
  boolean hasField(int field) {
    int from = fieldStart(field);
    return from < end && text[from] != '/';
  }

  /** The whole number in a field, or NaN. */
  double field(int field) {
    int from = fieldStart(field);
    int to = from;
    while (to < end && text[to] != '/') {
      to++;
    }
    return Decimals.whole(text, from, to);
  }

  private int fieldStart(int field) {
    int at = start;
    for (int passed = 0; passed < field && at < end; at++) {
      if (text[at] == '/') {
        passed++;
      }
    }
    return at;
  }

  /** Whether nothing follows, not even a line end. */
  boolean isAtEnd() {
    return end == text.length;
  }

  /** Whether the last line of the file holds something other than a comment, and has no end. */
  boolean endsInMidLine() {
    boolean filled = false;
    for (int at = text.length - 1; at >= 0 && !isBreak(at); at--) {
      if (text[at] == '#') {
        return false;
      }
      filled |= text[at] > ' ';
    }
    return filled;
  }

  /** The index of the first byte that has not been passed. */
  int offset() {
    return end;
  }

  String place() {
    return "line " + line;
  }

  InputException error(String problem, String remedy) {
    return new InputException(file, place(), problem, remedy);
  }

  InputException cutOff() {
    return error("The file is cut off.", Sources.COPY_AGAIN);
  }

  private void skipBlanks() {
    while (end < text.length) {
      int width = blankWidth(end);
      if (width > 0) {
        end += width;
      } else if (continues(end)) {
        passBreak();
      } else {
        return;
      }
    }
  }

  /** Blanks include the DOS end-of-file mark, and the no-break space of text from a web page. */
  private int blankWidth(int at) {
    byte first = text[at];
    if (first == ' ' || first == '\t' || first == '\f' || first == 0x1a) {
      return 1;
    }
    return first == (byte) 0xc2 && at + 1 < text.length && text[at + 1] == (byte) 0xa0 ? 2 : 0;
  }

  private boolean isBreak(int at) {
    return text[at] == '\n' || text[at] == '\r';
  }

  private void passBreak() {
    while (!isBreak(end)) {
      end++;
    }
    end = afterBreak(text, end);
    line++;
  }

  /** The index after the line end at another, even one that was converted for Windows twice. */
  static int afterBreak(byte[] text, int at) {
    int feed = at;
    while (feed < text.length && feed < at + 2 && text[feed] == '\r') {
      feed++;
    }
    return Math.min(text.length, feed < text.length && text[feed] == '\n' ? feed + 1 : at + 1);
  }

  /**
   * Whether a backslash here joins two lines. One that touches a word may be the end of a name, so
   * it joins only when a number follows.
   */
  private boolean continues(int at) {
    if (text[at] != '\\') {
      return false;
    }
    int after = at + 1;
    while (after < text.length && (text[after] == ' ' || text[after] == '\t')) {
      after++;
    }
    if (after == text.length || !isBreak(after)) {
      return false;
    }
    if (at > 0 && blankWidth(at - 1) > 0) {
      return true;
    }
    while (after < text.length && Character.isWhitespace(text[after])) {
      after++;
    }
    return after < text.length && "0123456789+-.".indexOf(text[after]) >= 0;
  }
}
