package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Joints;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.geometry.Shares;
import java.util.List;

/** Concrete as it comes from panels of 2.4 by 1.2 m, with their seams and its own blowholes. */
public final class Concrete implements Material<Concrete.Parameters> {

  private static final Courses PANELS = new Courses(1.2, 2.4, 2.4, 0, 0, 0.004);

  /** The parameters of {@link Concrete}. */
  public record Parameters(
      @Parameter(byDefault = "#b5b3ac", help = "The mean colour.") Colour colour,
      @Parameter(
              byDefault = "true",
              displaces = true,
              help = "Whether flat walls show the seams of their formwork.")
          boolean panels,
      @Parameter(
              unit = "m",
              byDefault = "0",
              min = 0,
              max = 0.2,
              displaces = true,
              help = "How deep the seams between panels are.")
          double jointDepth) {}

  @Override
  public Look look(Parameters parameters) {
    double depth = parameters.panels() ? parameters.jointDepth() : 0;
    Look look =
        (point, shade) -> {
          double grit = Mottle.at(point, 1, 0.014, 2);
          double hole = Shares.ramp(0.62, 0.8, grit);
          shade
              .colour(parameters.colour())
              .bump(0.00012 * grit - 0.001 * hole)
              .roughness(0.8)
              .tooth(1 + 0.4 * grit + hole);
          long key = 0;
          if (parameters.panels() && Courses.isWall(point)) {
            Courses.Place panel = PANELS.place(point);
            key = panel.key();
            shade.brighten(1 + 0.05 * panel.trait(0) - 0.3 * PANELS.mortar(panel.inset(), point));
          }
          shade.brighten(1 + 0.11 * Mottle.at(point, key, 0.5, 4) + 0.04 * grit - 0.45 * hole);
        };
    return look.displaced(List.of(new Joints(PANELS, depth).only(Courses::isWall)));
  }
}
