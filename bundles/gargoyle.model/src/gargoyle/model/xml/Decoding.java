package gargoyle.model.xml;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a file's bytes into text, however an editor saved them. */
final class Decoding {

  private static final Pattern DECLARATION = Pattern.compile("\\A\\s*<\\?xml\\s[^>]*\\?>");
  private static final Pattern ENCODING =
      Pattern.compile("encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

  private Decoding() {}

  /**
   * The text with line feeds for line ends. The XML declaration is blanked: editors change a file's
   * encoding without it, and people put empty lines above it.
   */
  static String text(byte[] bytes) {
    String text = decode(bytes).replaceFirst("\\A\uFEFF+", "").replaceAll("\r+\n|\r", "\n");
    text = text.replaceFirst("\u001a\\s*\\z", "");
    return DECLARATION.matcher(text).replaceFirst(found -> found.group().replaceAll("[^\n]", ""));
  }

  private static String decode(byte[] bytes) {
    if (bytes.length >= 2) {
      if (bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe || bytes[0] != 0 && bytes[1] == 0) {
        return new String(bytes, StandardCharsets.UTF_16LE);
      }
      if (bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff || bytes[0] == 0 && bytes[1] != 0) {
        return new String(bytes, StandardCharsets.UTF_16BE);
      }
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException legacy) {
      return new String(bytes, legacyCharset(bytes));
    }
  }

  private static Charset legacyCharset(byte[] bytes) {
    String head = new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1);
    Matcher declared = ENCODING.matcher(head);
    boolean usable =
        declared.find()
            && !declared.group(1).matches("(?i)utf.*")
            && Charset.isSupported(declared.group(1));
    return Charset.forName(usable ? declared.group(1) : "windows-1252");
  }
}
