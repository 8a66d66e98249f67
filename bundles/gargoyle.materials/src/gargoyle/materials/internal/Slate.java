package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Riven slates, 250 mm wide and showing 200 mm, each course lapping the one below. */
public final class Slate implements Material<Slate.Parameters> {

  private static final Courses SLATES = new Courses(0.2, 0.25, 0.25, 0.25, 0.02, 0.007);
  private static final double THICKNESS = 0.006;

  /** The parameters of {@link Slate}. */
  public record Parameters(
      @Parameter(byDefault = "#565b63", help = "The mean colour of the slates.") Colour colour) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      Courses.Place slate = SLATES.place(point);
      double riven = Grain.of(point, slate.key(), 0.09, 3);
      double gap = SLATES.mortar(slate.inset() + 0.003 * riven, point);
      double purple = 0.05 * slate.trait(0);
      shade
          .colour(parameters.colour())
          .tint(1 + purple, 1 - purple / 2, 1)
          .brighten((1 + 0.22 * slate.trait(1) + 0.15 * riven) * (1 - 0.8 * gap))
          .roughness(0.55 + 0.08 * slate.trait(2))
          .porosity(0.3)
          .height(
              (1 - gap) * THICKNESS * (0.5 - slate.up() + 0.4 * slate.along() * slate.trait(3))
                  + 0.001 * riven);
    };
  }
}
