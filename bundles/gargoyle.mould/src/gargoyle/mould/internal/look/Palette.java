package gargoyle.mould.internal.look;

import gargoyle.api.Colour;
import gargoyle.geometry.Shares;
import java.util.List;

/**
 * Colour by age, along a cubic spline that passes through each given colour and never overshoots
 * one. It is drawn through the roots of the channels, in which equal steps look nearly equal.
 */
final class Palette {

  private static final int STEPS = 255;

  private final Colour[] table = new Colour[STEPS + 1];

  /**
   * Joins colours.
   *
   * @param ages where each colour lies, rising from 0 to at most 1
   */
  Palette(double[] ages, List<Colour> colours) {
    double[] reds = colours.stream().mapToDouble(each -> Math.sqrt(each.red())).toArray();
    double[] greens = colours.stream().mapToDouble(each -> Math.sqrt(each.green())).toArray();
    double[] blues = colours.stream().mapToDouble(each -> Math.sqrt(each.blue())).toArray();
    for (int step = 0; step <= STEPS; step++) {
      double age = Math.min(ages[ages.length - 1], (double) step / STEPS);
      table[step] =
          new Colour(
              channel(ages, reds, age), channel(ages, greens, age), channel(ages, blues, age));
    }
  }

  /** The colour at an age from 0 to 1. */
  Colour at(double age) {
    return table[(int) (0.5 + STEPS * Shares.clamp(age))];
  }

  private static double channel(double[] ages, double[] roots, double age) {
    int from = 0;
    while (age > ages[from + 1]) {
      from++;
    }
    double span = ages[from + 1] - ages[from];
    double t = (age - ages[from]) / span;
    double root =
        roots[from]
            + t * t * (3 - 2 * t) * (roots[from + 1] - roots[from])
            + span
                * t
                * (1 - t)
                * ((1 - t) * slope(ages, roots, from) - t * slope(ages, roots, from + 1));
    return root * root;
  }

  /** The harmonic mean of the slopes on either side keeps the spline between its knots. */
  private static double slope(double[] ages, double[] roots, int knot) {
    if (knot == ages.length - 1) {
      return 0;
    }
    double after = (roots[knot + 1] - roots[knot]) / (ages[knot + 1] - ages[knot]);
    double before =
        knot == 0 ? after : (roots[knot] - roots[knot - 1]) / (ages[knot] - ages[knot - 1]);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
  }
}
