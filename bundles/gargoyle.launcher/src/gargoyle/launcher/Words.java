package gargoyle.launcher;

import java.util.ArrayList;
import java.util.List;

/** Splits a Windows command line into arguments, by the rules of Microsoft's C runtime. */
public final class Words {

  private Words() {}

  /** The arguments of a line that does not begin with the program's name. */
  public static List<String> of(String line) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      if (isBlank(line.charAt(at))) {
        at++;
      } else {
        StringBuilder word = new StringBuilder();
        at = read(line, at, word);
        words.add(word.toString());
      }
    }
    return words;
  }

  /** Reads one word, and returns where it ends. */
  private static int read(String line, int from, StringBuilder word) {
    boolean quoted = false;
    int at = from;
    while (at < line.length() && (quoted || !isBlank(line.charAt(at)))) {
      int slashes = 0;
      while (line.startsWith("\\", at)) {
        slashes++;
        at++;
      }
      if (line.startsWith("\"", at)) {
        // Only before a quote does a backslash escape anything.
        word.append("\\".repeat(slashes / 2));
        at++;
        if (slashes % 2 == 1) {
          word.append('"');
        } else if (quoted && line.startsWith("\"", at)) {
          word.append(line.charAt(at++));
        } else {
          quoted = !quoted;
        }
      } else if (slashes > 0) {
        word.append("\\".repeat(slashes));
      } else {
        word.append(line.charAt(at++));
      }
    }
    return at;
  }

  private static boolean isBlank(char letter) {
    return letter == ' ' || letter == '\t';
  }
}
