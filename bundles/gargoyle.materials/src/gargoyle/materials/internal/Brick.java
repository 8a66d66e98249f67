package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Joints;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/** Bricks of 215 by 65 mm with recessed 10 mm joints. Each has its own tone from the kiln. */
public final class Brick implements Material<Brick.Parameters> {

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
      @Parameter(byDefault = "stretcher", displaces = true, help = "How the bricks are laid.")
          Bond bond,
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 1,
              help = "How much one brick differs from the next.")
          double variety,
      @Parameter(
              unit = "m",
              byDefault = "0.004",
              min = 0,
              max = 0.2,
              displaces = true,
              help = "How far the mortar lies behind the face: 0 is flush, 0.012 raked.")
          double jointDepth) {}

  @Override
  public Look look(Parameters parameters) {
    Courses courses = parameters.bond().courses;
    Joints joints =
        new Joints(courses, parameters.jointDepth())
            .wandering((point, brick) -> wander(blotch(point, brick), grit(point)), 0.004);
    Look look =
        (point, shade) -> {
          Courses.Place brick = courses.place(point);
          double blotch = blotch(point, brick);
          double grit = grit(point);
          double mortar = courses.mortar(brick.inset() + wander(blotch, grit), point);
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
              .brighten(1 + 0.2 * grit)
              .roughness(0.9)
              .tooth(
                  Math.max(
                      0.1,
                      1
                          + 0.25 * brick.trait(6) * (1 - mortar)
                          + 0.5 * mortar
                          - 0.5 * blotch
                          - 0.6 * grit))
              .height((1 - mortar) * 0.0012 * (tilt + blotch) + 0.0004 * grit);
        };
    return look.displaced(List.of(joints));
  }

  private static double blotch(SurfacePoint point, Courses.Place brick) {
    return Grain.of(point, brick.key(), 0.05, 2);
  }

  private static double grit(SurfacePoint point) {
    return Grain.of(point, 1, 0.011, 3);
  }

  private static double wander(double blotch, double grit) {
    return -0.002 * blotch - 0.0012 * grit;
  }
}
