package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.SurfacePoint;

/** Through-coloured sheets in a grid, with open joints. */
public final class FibreCement implements Material<FibreCement.Parameters> {

  /** In metres. */
  private static final double THICKNESS = 0.008;

  /** The parameters of {@link FibreCement}. */
  public record Parameters(
      @Parameter(byDefault = "#8e9394", help = "The colour of the sheets.") Colour colour,
      @Parameter(
              unit = "m",
              byDefault = "0.6",
              min = 0.02,
              max = 100,
              displaces = true,
              help = "The height of a sheet.")
          double course,
      @Parameter(
              unit = "m",
              byDefault = "1.2",
              min = 0.02,
              max = 100,
              displaces = true,
              help = "The length of a sheet.")
          double length,
      @Parameter(
              unit = "m",
              byDefault = "0.008",
              min = 0,
              max = 0.1,
              displaces = true,
              help = "The width of a joint, or 0 for none.")
          double joint) {}

  @Override
  public Look look(Parameters parameters) {

    Courses sheets =
        new Courses(
            parameters.course(),
            parameters.length(),
            parameters.length(),
            0,
            0,
            parameters.joint());
    return new Blocks(sheets, 0.05, 0.85).look(parameters.colour(), THICKNESS, FibreCement::fabric);
  }

  private static void fabric(SurfacePoint point, long key, Shade shade) {
    double fibres = Grain.bedded(point, key, 0.005, 8);
    shade
        .brighten(1 + 0.07 * Mottle.at(point, key, 0.3, 3) + 0.07 * fibres)
        .roughness(0.75)
        .porosity(0.6)
        .bump(shade.bump() + 0.00005 * fibres);
  }
}
