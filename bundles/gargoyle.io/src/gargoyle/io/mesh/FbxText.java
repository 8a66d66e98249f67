package gargoyle.io.mesh;

import gargoyle.api.InputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** Parses FBX as text: records of the form {@code Name: value, value { records }}. */
final class FbxText {
  private final Sources sources;
  private final byte[] text;
  private int at;
  private int line = 1;

  FbxText(Sources sources, byte[] text) {
    this.sources = sources;
    this.text = text;
  }

  List<FbxRecord> read() {
    return records(0);
  }

  private List<FbxRecord> records(int depth) {
    List<FbxRecord> records = new ArrayList<>();
    if (depth > Hierarchy.DEEPEST) {
      throw Hierarchy.tooDeep(sources, place());
    }
    while (skipBlanks()) {
      sources.checkCancelled();
      if (text[at] == '}' && depth > 0) {
        at++;
        return records;
      }
      records.add(record(depth));
    }
    if (depth > 0) {
      throw cutOff();
    }
    return records;
  }

  private FbxRecord record(int depth) {
    String place = place();
    int end = wordEnd();
    if (!isName(end)) {
      throw end == text.length
          ? cutOff()
          : sources.error(place, "This is no FBX record.", Sources.EXPORT_AGAIN);
    }
    String name = Encodings.decode(text, at, end);
    at = end + 1;
    List<Object> values = name.equals("a") ? List.of(array()) : values();
    if (at < text.length && text[at] == '{') {
      at++;
      return new FbxRecord(name, place, values, records(depth + 1));
    }
    return new FbxRecord(name, place, values, List.of());
  }

  private List<Object> values() {
    List<Object> values = new ArrayList<>();
    while (hasValue()) {
      if (text[at] == '"') {
        values.add(quoted());
      } else {
        int end = wordEnd();
        String word = Encodings.decode(text, at, end);
        if (Math.abs(Decimals.whole(text, at, end)) >= 0) {
          values.add(Long.valueOf(new BigInteger(word.length() > 21 ? "0" : word).longValue()));
        } else {
          values.add(Double.valueOf(Decimals.parse(text, at, end)));
        }
        at = end;
      }
    }
    return values;
  }

  private Supplier<double[]> array() {
    DoubleStream.Builder builder = DoubleStream.builder();
    while (hasValue() && text[at] != '"') {
      int end = wordEnd();
      builder.add(Decimals.parse(text, at, end));
      at = end;
    }
    double[] numbers = builder.build().toArray();
    return () -> numbers;
  }

  private String quoted() {
    int start = ++at;
    while (at < text.length && text[at] != '"') {
      at++;
    }
    if (at == text.length) {
      throw cutOff();
    }
    return Encodings.decode(text, start, at++).replace("&quot;", "\"");
  }

  /** Values run on over line ends, up to a brace or the next name. */
  private boolean hasValue() {
    return skipBlanks() && text[at] != '{' && text[at] != '}' && !isName(wordEnd());
  }

  private boolean isName(int end) {
    return end < text.length && text[end] == ':';
  }

  private int wordEnd() {
    int end = at;
    while (end < text.length && !isBlank(text[end]) && "{}\":;".indexOf(text[end]) < 0) {
      end++;
    }
    return end;
  }

  /** Passes commas and comments too, and tells whether anything follows. */
  private boolean skipBlanks() {
    boolean comment = false;
    while (at < text.length) {
      if (text[at] == '\n' || text[at] == '\r') {
        at = Words.afterBreak(text, at);
        line++;
        comment = false;
      } else if (comment || text[at] == ';' || isBlank(text[at])) {
        comment |= text[at++] == ';';
      } else {
        return true;
      }
    }
    return false;
  }

  private static boolean isBlank(byte character) {
    return character >= 0 && character <= ' ' || character == ',';
  }

  private String place() {
    return "line " + line;
  }

  private InputException cutOff() {
    return sources.error(place(), "The file is cut off.", Sources.COPY_AGAIN);
  }
}
