package gargoyle.geometry;

/** The transfer curve of sRGB (IEC 61966-2-1), on values from 0 to 1. */
public final class Srgb {

  private Srgb() {}

  public static double toLinear(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
  }

  public static double fromLinear(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
  }

  /** An opaque pixel, as {@code 0xAARRGGBB}, from linear values. They are clamped first. */
  public static int pack(double red, double green, double blue) {
    return 0xff000000 | level(red) << 16 | level(green) << 8 | level(blue);
  }

  private static int level(double linear) {
    return (int) (255 * fromLinear(Math.max(0, Math.min(1, linear))) + 0.5);
  }
}
