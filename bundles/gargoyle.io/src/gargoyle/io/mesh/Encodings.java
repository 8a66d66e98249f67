package gargoyle.io.mesh;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Text as editors save it. */
final class Encodings {

  static final Charset WESTERN = Charset.forName("windows-1252");

  private Encodings() {}

  /** The text with one byte for each ASCII character, and without a byte-order mark. */
  static byte[] narrow(byte[] bytes) {
    if (bytes.length < 4) {
      return bytes;
    }
    int mark = (bytes[0] & 255) << 8 | bytes[1] & 255;
    if (mark == 0xefbb && bytes[2] == (byte) 0xbf) {
      return Arrays.copyOfRange(bytes, 3, bytes.length);
    }
    if (mark == 0xfeff || mark == 0xfffe) {
      return recode(bytes, StandardCharsets.UTF_16);
    }
    if (bytes[0] == 0 && bytes[1] > 0 && bytes[2] == 0 && bytes[3] > 0) {
      return recode(bytes, StandardCharsets.UTF_16BE);
    }
    if (bytes[0] > 0 && bytes[1] == 0 && bytes[2] > 0 && bytes[3] == 0) {
      return recode(bytes, StandardCharsets.UTF_16LE);
    }
    return bytes;
  }

  private static byte[] recode(byte[] bytes, Charset charset) {
    return new String(bytes, charset).getBytes(StandardCharsets.UTF_8);
  }

  /** UTF-8 where the bytes are valid as that, and otherwise what Western Windows writes. */
  static String decode(byte[] bytes, int from, int to) {
    return decode(bytes, from, to, WESTERN);
  }

  static String decode(byte[] bytes, int from, int to, Charset otherwise) {
    String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
    return text.indexOf('\ufffd') < 0 ? text : new String(bytes, from, to - from, otherwise);
  }
}
