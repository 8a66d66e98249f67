package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Bricks of 215 by 65 mm with recessed 10 mm joints. Each has its own tone from the kiln. */
public final class Brick implements Material<Brick.Parameters> {

  private static final double RECESS = 0.0025;

  /** How the bricks are laid. */
  public enum Bond {
    STRETCHER(new Courses(0.075, 0.225, 0.225, 0.25, 0.01, 0.01)),
    FLEMISH(new Courses(0.075, 0.225, 0.1125, 0.5, 0.02, 0.01)),
    SOLDIER(new Courses(0.225, 0.075, 0.075, 0, 0, 0.01));

    private final Courses courses;

    Bond(Courses courses) {
      this.courses = courses;
    }
  }

  /** The parameters of {@link Brick}. */
  public record Parameters(
      @Parameter(byDefault = "#b06f52", help = "The mean colour of the bricks.") Colour colour,
      @Parameter(byDefault = "#c4bcab", help = "The colour of the joints.") Colour mortar,
      @Parameter(byDefault = "stretcher", help = "How the bricks are laid.") Bond bond,
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 1,
              help = "How much one brick differs from the next.")
          double variety) {}

  @Override
  public Look look(Parameters parameters) {
    Courses courses = parameters.bond().courses;
    return (point, shade) -> {
      Courses.Place brick = courses.place(point);
      double blotch = Grain.of(point, brick.key(), 0.05, 2);
      double grit = Grain.of(point, 1, 0.011, 3);
      double mortar = courses.mortar(brick.inset() - 0.002 * blotch - 0.0012 * grit, point);
      double tone = parameters.variety() * (brick.trait(0) + brick.trait(1));
      double burnt = parameters.variety() * Grain.ramp(0.6, 1, brick.trait(2));
      double warmth = parameters.variety() * 0.16 * brick.trait(3) + 0.07 * blotch;
      double tilt = brick.along() * brick.trait(4) + 0.5 * brick.up() * brick.trait(5);
      shade
          .colour(parameters.colour())
          .tint(
              1 + 0.4 * warmth - 0.4 * burnt,
              1 - 0.4 * warmth - 0.5 * burnt,
              1 - warmth - 0.45 * burnt)
          .brighten(1 + 0.2 * tone + 0.2 * blotch)
          .cover(parameters.mortar(), mortar)
          // The brick above shades the top of a joint.
          .brighten(
              1 + 0.2 * grit - mortar * (brick.up() > 0.4 ? 0.1 : brick.up() < -0.4 ? 0.35 : 0.15))
          .roughness(0.9)
          .tooth(
              Math.max(
                  0.1,
                  1
                      + 0.25 * brick.trait(6) * (1 - mortar)
                      + 0.5 * mortar
                      - 0.5 * blotch
                      - 0.6 * grit))
          .height(
              (1 - mortar) * (RECESS + 0.0012 * tilt + 0.0012 * blotch) + 0.0004 * grit - RECESS);
    };
  }
}
