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

/** Flagstones of two lengths in rows along X, none quite level with the next. */
public final class Paving implements Material<Paving.Parameters> {

  /** The parameters of {@link Paving}. */
  public record Parameters(
      @Parameter(byDefault = "#8a867d", help = "The mean colour of the flags.") Colour colour,
      @Parameter(
              unit = "m",
              byDefault = "0.6",
              min = 0.03,
              max = 100,
              displaces = true,
              help = "The width of a row.")
          double width,
      @Parameter(
              unit = "m",
              byDefault = "0.004",
              min = 0,
              max = 0.2,
              displaces = true,
              help = "How far the joints lie below the flags.")
          double jointDepth) {}

  @Override
  public Look look(Parameters parameters) {
    double width = parameters.width();
    Courses rows = new Courses(width, 1.5 * width, 1.1 * width, 0, 1, 0.012);
    Joints joints =
        new Joints(rows, parameters.jointDepth())
            .wandering((point, flag) -> 0.004 * cloud(point, flag), 0.006);
    Look look =
        (point, shade) -> {
          Courses.Place flag = rows.place(point);
          double cloud = cloud(point, flag);
          double joint = rows.mortar(flag.inset() + 0.004 * cloud, point);
          double warmth = 0.05 * flag.trait(0);
          shade
              .colour(parameters.colour())
              .tint(1 + warmth, 1, 1 - warmth)
              .brighten((1 + 0.13 * flag.trait(1) + 0.17 * cloud) * (1 - 0.65 * joint))
              .roughness(0.8)
              .bump(0.002 * cloud + 0.005 * flag.along() * flag.trait(2));
        };
    return look.displaced(List.of(joints));
  }

  private static double cloud(SurfacePoint point, Courses.Place flag) {
    return Mottle.at(point, flag.key(), 0.35, 5);
  }
}
