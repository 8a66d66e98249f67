package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;

/** Mineral-faced roofing felt in strips 1 m wide, with a bead of bitumen at each lap. */
public final class Bitumen implements Material<Bitumen.Parameters> {

  private static final Courses STRIPS = new Courses(0.92, 7.4, 7.4, 0.25, 0.1, 0.016);

  /** The parameters of {@link Bitumen}. */
  public record Parameters(
      @Parameter(byDefault = "#4d4f50", help = "The colour of the mineral facing.")
          Colour colour) {}

  @Override
  public Look look(Parameters parameters) {

    return (point, shade) -> {
      Courses.Place strip = STRIPS.place(point);
      double squeezed = 0.012 * Mottle.at(point, 3, 0.08, 2);
      double bead = Math.max(0, STRIPS.mortar(Math.abs(strip.inset() + squeezed), point));
      double chips = Mottle.at(point, 1, 0.007, 2);
      double cloud = Mottle.at(point, strip.key(), 0.35, 3);
      shade
          .colour(parameters.colour())
          .brighten((1 + 0.08 * strip.trait(0) + 0.14 * cloud + 0.7 * chips) * (1 - 0.85 * bead))
          .roughness(0.9 - 0.55 * bead)
          .porosity(0.3)
          .tooth(Math.max(0.1, 1 - 0.6 * chips))
          .bump(0.002 * cloud + 0.0004 * chips * (1 - bead) + 0.001 * bead);
    };
  }
}
