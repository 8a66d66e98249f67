package gargoyle.io.mesh;

import gargoyle.api.InputException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over the pairs of a group code and a value that make a DXF file, in text or binary. */
final class DxfTags {
  private static final String BINARY = "AutoCAD Binary DXF\r\n\u001a\0";
  private static final Pattern ESCAPE = Pattern.compile("\\\\U\\+(\\p{XDigit}{4})");

  /** The first code of each range in the DXF reference, and how binary files store its values. */
  private static final NavigableMap<Integer, Character> KINDS =
      kinds(
          "0 t 10 d 60 s 90 i 100 t 110 d 160 l 170 s 210 d 270 s 290 b 300 t 310 c 320 t 370 s"
              + " 390 t 400 s 410 t 420 i 430 t 440 i 460 d 470 t 1004 c 1005 t 1010 d 1060 s"
              + " 1071 i");

  private final Sources sources;
  private final boolean binary;

  /** Binary files before release 13 give most codes one byte. */
  private final boolean shortCodes;

  private final ByteBuffer bytes;
  private int line;
  private int code = -1;
  private int start;
  private int end;
  private double number;
  private Charset codePage = Encodings.WESTERN;

  DxfTags(Sources sources) {
    this.sources = sources;
    byte[] file = sources.read(sources.model());
    int head = BINARY.length();
    binary =
        file.length > head + 1
            && new String(file, 0, head, StandardCharsets.ISO_8859_1).equals(BINARY);
    shortCodes = binary && file[head + 1] != 0;
    bytes = ByteBuffer.wrap(binary ? file : Encodings.narrow(file)).order(ByteOrder.LITTLE_ENDIAN);
    bytes.position(binary ? head : 0);
  }

  private static NavigableMap<Integer, Character> kinds(String table) {
    NavigableMap<Integer, Character> kinds = new TreeMap<>();
    String[] words = table.split(" ");
    for (int at = 0; at < words.length; at += 2) {
      kinds.put(Integer.valueOf(words[at]), words[at + 1].charAt(0));
    }
    return Collections.unmodifiableNavigableMap(kinds);
  }

  /** Moves to the next pair, and tells whether it belongs to the same entity. */
  boolean next() {
    try {
      if (binary) {
        nextInBinary();
      } else {
        nextInText();
      }
    } catch (BufferUnderflowException ended) {
      throw sources.error(
          "byte " + bytes.limit(), "The file is cut off before \"EOF\".", Sources.COPY_AGAIN);
    }
    return code != 0;
  }

  private void nextInText() {
    do {
      nextLine();
    } while (start == end);
    double whole = Decimals.whole(bytes.array(), start, end);
    if (!(Math.abs(whole) < Short.MAX_VALUE)) {
      throw error(Words.quote(text()) + " is no DXF group code.");
    }
    code = (int) whole;
    nextLine();
    if (!bytes.hasRemaining() && !text().equalsIgnoreCase("EOF")) {
      throw new BufferUnderflowException();
    }
  }

  private void nextLine() {
    if (!bytes.hasRemaining()) {
      throw new BufferUnderflowException();
    }
    byte[] text = bytes.array();
    start = bytes.position();
    end = start;
    while (end < text.length && text[end] != '\n' && text[end] != '\r') {
      end++;
    }
    bytes.position(Words.afterBreak(text, end));
    line++;
    while (start < end && text[start] >= 0 && text[start] <= ' ') {
      start++;
    }
    while (start < end && text[end - 1] >= 0 && text[end - 1] <= ' ') {
      end--;
    }
  }

  private void nextInBinary() {
    code = shortCodes ? Byte.toUnsignedInt(bytes.get()) : Short.toUnsignedInt(bytes.getShort());
    code = shortCodes && code == 255 ? Short.toUnsignedInt(bytes.getShort()) : code;
    start = bytes.position();
    end = start;
    switch (KINDS.floorEntry(code).getValue()) {
      case 'd' -> number = bytes.getDouble();
      case 's' -> number = bytes.getShort();
      case 'i' -> number = bytes.getInt();
      case 'l' -> number = bytes.getLong();
      case 'b' -> number = bytes.get();
      case 'c' -> bytes.get(new byte[Byte.toUnsignedInt(bytes.get())]);
      default -> {
        while (bytes.get() != 0) {
          end++;
        }
      }
    }
  }

  int code() {
    return code;
  }

  /** Takes the value, such as {@code ANSI_1251}, as the encoding of all text that is not UTF-8. */
  void useCodePage() {
    String name = text().replaceFirst("(?i)^ANSI_", "windows-");
    if (name.matches("windows-\\d+") && Charset.isSupported(name)) {
      codePage = Charset.forName(name);
    }
  }

  String text() {
    String text = Encodings.decode(bytes.array(), start, end, codePage);
    return text.indexOf('\\') < 0
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(found.group(1), 16))));
  }

  /** The value, which must be a finite number. */
  double number() {
    double value = binary ? number : Decimals.parse(bytes.array(), start, end);
    if (!Double.isFinite(value)) {
      throw error((binary ? "A value" : Words.quote(text())) + " is not a finite number.");
    }
    return value;
  }

  String place() {
    return binary ? "byte " + bytes.position() : "line " + line;
  }

  private InputException error(String problem) {
    return sources.error(place(), problem, Sources.EXPORT_AGAIN);
  }
}
