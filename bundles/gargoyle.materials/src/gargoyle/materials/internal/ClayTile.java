package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Courses;
import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Hollows;
import gargoyle.api.material.Joints;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Mottle;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/** Pantiles that show 210 by 300 mm, whose rolls run in line down the roof. */
public final class ClayTile implements Material<ClayTile.Parameters> {

  private static final Courses TILES = new Courses(0.3, 0.21, 0.21, 0, 0, 0.004);

  /** In metres. */
  private static final double THICKNESS = 0.016;

  /** The parameters of {@link ClayTile}. */
  public record Parameters(
      @Parameter(byDefault = "#9c5a3e", help = "The mean colour of the tiles.") Colour colour,
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 1,
              help = "How much one tile differs from the next.")
          double variety,
      @Parameter(
              unit = "m",
              byDefault = "0.03",
              min = 0,
              max = 0.2,
              displaces = true,
              help = "The height of a roll above its pan, or 0 for flat tiles.")
          double roll) {}

  @Override
  public Look look(Parameters parameters) {

    Rolls rolls = new Rolls(parameters.roll());
    Look look =
        (point, shade) -> {
          Courses.Place tile = TILES.place(point);
          double blotch = Mottle.at(point, tile.key(), 0.12, 3);
          double grit = Mottle.at(point, 1, 0.006, 2);
          double gap = TILES.mortar(tile.inset(), point);
          double pan = parameters.roll() > 0 ? -rolls.at(point) / parameters.roll() : 0.5;
          double fired = parameters.variety() * (0.3 * tile.trait(0) + 0.25 * blotch);
          shade
              .colour(parameters.colour())
              .tint(1 + 0.7 * fired, 1 + fired, 1 + 0.8 * fired)
              .brighten((1.08 - 0.16 * pan + 0.08 * grit) * (1 - 0.4 * gap))
              .roughness(0.75)
              .porosity(0.7)
              .tooth(1 + 0.2 * tile.trait(1) - 0.4 * grit)
              .bump(0.003 * tile.along() * tile.trait(2) + 0.0001 * grit);
        };
    return look.displaced(List.of(new Laps(TILES, new Joints(TILES, THICKNESS)), rolls));
  }

  /** One wave across each tile, with its crest beside the joint. */
  private record Rolls(double height) implements DisplacementMap {

    @Override
    public double at(SurfacePoint point) {
      // The mean of a wave over a footprint is its value there times a sinc.
      double half = Math.PI * Math.max(1e-6, point.footprint() / TILES.length());
      double kept = half < Math.PI ? Math.sin(half) / half : 0;
      return height * (kept * Math.cos(2 * Math.PI * (TILES.place(point).along() - 0.33)) - 1) / 2;
    }

    /** A pan sees less of the sky than a roll, as the floor of a groove does. */
    @Override
    public void hollows(SurfacePoint point, Hollows hollows) {
      if (height > 0) {
        hollows.shelter(-at(point) / height, Hollows.hiddenInGroove(2 * height / TILES.length()));
      }
    }

    @Override
    public double top() {
      return 0;
    }

    @Override
    public double bottom() {
      return -height;
    }
  }
}
