package gargoyle.api;

import gargoyle.geometry.Srgb;
import java.util.Locale;

/** A colour in linear sRGB. Scenes write it as {@code #rrggbb}, encoded as a colour picker does. */
public record Colour(double red, double green, double blue) {

  /**
   * Reads {@code #rrggbb}.
   *
   * @throws InputException if the text has another form
   */
  public static Colour parse(String text) {
    if (!text.matches("#\\p{XDigit}{6}")) {
      throw new InputException(
          "\"" + text + "\" is not a colour.", "Write it as #rrggbb, such as #a05a3c.");
    }
    int bits = Integer.parseInt(text.substring(1), 16);
    return new Colour(channel(bits >> 16), channel(bits >> 8), channel(bits));
  }

  private static double channel(int bits) {
    return Srgb.toLinear((bits & 0xff) / 255.0);
  }

  /** Its lightness, from 0 for black to 1 for white. */
  public double luminance() {
    return luminance(red, green, blue);
  }

  /** The same for linear channels, by the weights of Rec. 709. */
  public static double luminance(double red, double green, double blue) {
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  /** The colour as {@code #rrggbb}. */
  public String hex() {
    return String.format(Locale.ROOT, "#%06x", Srgb.pack(red, green, blue) & 0xffffff);
  }
}
