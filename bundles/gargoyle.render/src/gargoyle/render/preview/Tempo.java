package gargoyle.render.preview;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Chooses the size of a film's frames. It gives up resolution to draw every frame, but only down to
 * a size at which small things can be made out. After that frames are skipped.
 */
final class Tempo {

  /** The share of a frame's time that may go on drawing it. */
  private static final double BUSY = 0.8;

  private static final double LEGIBLE = 150_000;

  /** The most seconds that are spent for the sake of that size. */
  private static final double SLOWEST = 0.1;

  private static final double FEWEST = 12_000;

  /** A size holds while it is within this factor of the ideal, since each change shimmers. */
  private static final double STEADY = 1.5;

  /** The speed is the median over so many frames, which a hiccup does not move. */
  private static final int REMEMBERED = 9;

  private final Deque<Double> speeds = new ArrayDeque<>();
  private double pixels = 40_000;

  /** The share of a screen's width and height to draw, with so many seconds to a frame. */
  double scale(Order.Screen screen, double period) {
    if (!speeds.isEmpty()) {
      double speed = speeds.stream().sorted().toList().get(speeds.size() / 2);
      double ideal =
          Math.max(Math.max(FEWEST, BUSY * period * speed), Math.min(LEGIBLE, SLOWEST * speed));
      pixels = ideal > STEADY * pixels || pixels > STEADY * ideal ? ideal : pixels;
    }
    return screen.scaleFor(pixels);
  }

  void took(int drawn, double seconds) {
    speeds.add(drawn / seconds);
    if (speeds.size() > REMEMBERED) {
      speeds.remove();
    }
  }
}
