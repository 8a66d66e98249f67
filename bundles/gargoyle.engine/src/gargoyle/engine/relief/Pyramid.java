package gargoyle.engine.relief;

import java.util.ArrayList;
import java.util.List;

/** A grid with ever coarser copies, so that any footprint takes a few reads (Williams 1983). */
final class Pyramid {

  private final Grid[] grids;
  private final double cells;

  Pyramid(Grid finest) {
    List<Grid> all = new ArrayList<>(List.of(finest));
    for (Grid grid = finest; grid.values().length > 1; all.add(grid)) {
      grid = grid.halved();
    }
    grids = all.toArray(Grid[]::new);
    cells = Math.sqrt(finest.values().length);
  }

  List<Grid> grids() {
    return List.of(grids);
  }

  double mean() {
    return grids[grids.length - 1].values()[0];
  }

  /** The index among the grids, with a fraction, that suits a footprint on the unit square. */
  double level(double footprint) {
    double covered = Math.max(1, footprint * cells);
    int whole = Math.getExponent(covered);
    return Math.min(grids.length - 1, whole + Math.scalb(covered, -whole) - 1);
  }

  /** The mean about a place. It and the footprint are in widths of the unit square. */
  double at(double u, double v, double footprint) {
    double level = level(footprint);
    int whole = (int) level;
    double fine = whole == 0 ? grids[0].smooth(u, v) : grids[whole].linear(u, v);
    return level == whole ? fine : fine + (level - whole) * (grids[whole + 1].linear(u, v) - fine);
  }
}
