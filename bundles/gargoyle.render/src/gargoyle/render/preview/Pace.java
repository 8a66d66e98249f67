package gargoyle.render.preview;

/** Chooses the size of drafts from how long the last ones took. */
final class Pace {

  /** Seconds for a draft. It leaves time to paint it, and slack, at 15 frames a second. */
  static final double TARGET = 0.05;

  private static final double FEWEST = 12_000;

  /** A size holds while it is within this share of the ideal, since each change shimmers. */
  private static final double STEADY = 0.12;

  private double ideal = 40_000;
  private double pixels = ideal;

  /** The share of a screen's width and height to draw. */
  double scale(Order.Screen screen) {
    return screen.scaleFor(pixels);
  }

  void took(int drawn, double seconds) {
    double change = Math.max(0.4, Math.min(2, TARGET / seconds));
    ideal = Math.max(FEWEST, Math.pow(ideal, 0.6) * Math.pow(drawn * change, 0.4));
    if (Math.abs(ideal / pixels - 1) > STEADY) {
      pixels = ideal;
    }
  }
}
