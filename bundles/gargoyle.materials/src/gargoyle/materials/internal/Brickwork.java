package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Joints;
import gargoyle.api.material.Look;
import gargoyle.api.material.Mottle;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/**
 * Bricks in mortar, each with its own tone from the kiln.
 *
 * @param variety from 0 to 1, how much one brick differs from the next
 */
record Brickwork(Courses courses, Colour colour, Colour mortarColour, double variety, Face face) {

  /**
   * The surface of a brick.
   *
   * @param wear how ragged its edges are, and {@code mottle} how blotched it is; 1 for plain brick
   */
  record Face(double wear, double mottle, double roughness, double porosity) {
    static final Face PLAIN = new Face(1, 1, 0.9, 1);
  }

  /** With the mortar so many metres behind the face. */
  Look look(double depth) {
    Joints joints =
        new Joints(courses, depth)
            .wandering(
                (point, brick) -> wander(blotch(point, brick), grit(point)), 0.004 * face.wear());
    Look look =
        (point, shade) -> {
          Courses.Place brick = courses.place(point);
          double blotch = blotch(point, brick);
          double grit = grit(point);
          double mortar = courses.mortar(brick.inset() + wander(blotch, grit), point);
          double tone = variety * (brick.trait(0) + brick.trait(1));
          double burnt = variety * Shares.ramp(0.6, 1, brick.trait(2));
          double warmth = variety * 0.16 * brick.trait(3) + 0.07 * face.mottle() * blotch;
          double tilt = brick.along() * brick.trait(4) + 0.5 * brick.up() * brick.trait(5);
          shade
              .colour(colour)
              .tint(
                  1 + 0.4 * warmth - 0.4 * burnt,
                  1 - 0.4 * warmth - 0.5 * burnt,
                  1 - warmth - 0.45 * burnt)
              .brighten(1 + 0.2 * tone + 0.2 * face.mottle() * blotch)
              .cover(mortarColour, mortar)
              .brighten(1 + 0.2 * Math.min(1, face.mottle() + mortar) * grit)
              .roughness(face.roughness() + (0.9 - face.roughness()) * mortar)
              .porosity(face.porosity() + (1 - face.porosity()) * mortar)
              .tooth(
                  Math.max(
                      0.1,
                      1
                          + 0.25 * brick.trait(6) * (1 - mortar)
                          + 0.5 * mortar
                          - 0.5 * blotch
                          - 0.6 * grit))
              .bump((1 - mortar) * 0.0012 * face.wear() * (tilt + blotch) + 0.0004 * grit);
        };
    return look.displaced(List.of(joints));
  }

  private static double blotch(SurfacePoint point, Courses.Place brick) {
    return Mottle.at(point, brick.key(), 0.05, 2);
  }

  private static double grit(SurfacePoint point) {
    return Mottle.at(point, 1, 0.011, 3);
  }

  private double wander(double blotch, double grit) {
    return face.wear() * (-0.002 * blotch - 0.0012 * grit);
  }
}
