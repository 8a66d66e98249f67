package gargoyle.render.internal;

/** The curve from exposed light to the linear tones of a picture. */
public final class Tone {

  /** How sharply highlights roll off. */
  private static final double SHOULDER = 1.6;

  private static final double KNEE = 0.5;

  private Tone() {}

  /** A toe, a straight part and a long shoulder, as film has. It keeps mid grey near mid grey. */
  public static double filmic(double light) {
    double raised = Math.pow(Math.max(0, light), 1.25);
    return raised / Math.pow(Math.pow(raised, SHOULDER) + KNEE, 1 / SHOULDER);
  }
}
