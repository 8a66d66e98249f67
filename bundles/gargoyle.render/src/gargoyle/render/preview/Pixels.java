package gargoyle.render.preview;

/** Arithmetic on opaque pixels, as {@code 0xAARRGGBB}. */
final class Pixels {

  private Pixels() {}

  /** Lays a share of one colour, from 0 to 255, over another. */
  static int blend(int under, int over, int share) {
    int part = share + (share >> 7);
    int redBlue = (under & 0xff00ff) * (256 - part) + (over & 0xff00ff) * part >>> 8 & 0xff00ff;
    int green = (under & 0xff00) * (256 - part) + (over & 0xff00) * part >>> 8 & 0xff00;
    return 0xff000000 | redBlue | green;
  }
}
