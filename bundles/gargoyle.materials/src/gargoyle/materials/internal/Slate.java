package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Joints;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/** Riven slates, 250 mm wide and showing 200 mm, each course lapping the one below. */
public final class Slate implements Material<Slate.Parameters> {

  private static final Courses SLATES = new Courses(0.2, 0.25, 0.25, 0.25, 0.02, 0.007);

  /** The parameters of {@link Slate}. */
  public record Parameters(
      @Parameter(byDefault = "#565b63", help = "The mean colour of the slates.") Colour colour,
      @Parameter(
              unit = "m",
              byDefault = "0.006",
              min = 0,
              max = 0.2,
              displaces = true,
              help = "The thickness of a slate, which is the depth of its gaps and laps.")
          double jointDepth) {}

  @Override
  public Look look(Parameters parameters) {
    Joints gaps =
        new Joints(SLATES, parameters.jointDepth())
            .wandering((point, slate) -> 0.003 * riven(point, slate), 0.004);
    Look look =
        (point, shade) -> {
          Courses.Place slate = SLATES.place(point);
          double riven = riven(point, slate);
          double gap = SLATES.mortar(slate.inset() + 0.003 * riven, point);
          double purple = 0.05 * slate.trait(0);
          shade
              .colour(parameters.colour())
              .tint(1 + purple, 1 - purple / 2, 1)
              .brighten((1 + 0.22 * slate.trait(1) + 0.15 * riven) * (1 - 0.8 * gap))
              .roughness(0.55 + 0.08 * slate.trait(2))
              .porosity(0.3)
              .bump((1 - gap) * 0.0024 * slate.along() * slate.trait(3) + 0.001 * riven);
        };
    return look.displaced(List.of(new Laps(SLATES, gaps)));
  }

  private static double riven(SurfacePoint point, Courses.Place slate) {
    return Mottle.at(point, slate.key(), 0.09, 3);
  }
}
