package gargoyle.mould.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.Shares;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The order in which colonies take the texels that are fine enough to show them. They are grown
 * once, on an evenly damp surface, until little is bare. Any cover is then a moment of that growth.
 */
final class Succession {

  /** Colonies grow until their summed area is this many times the surface, or for so many days. */
  private static final double EXTENT = 3;

  private static final double LONGEST = 40_000;

  private static final int BINS = 1024;

  /** A texel fills over this range of the cover around it. */
  private static final double FRINGE = 0.1;

  private final char[] bins;

  /** The share of the texels that are taken before each bin. */
  private final double[] before = new double[BINS + 1];

  /** For the texels that a test accepts, all of which are fine. */
  Succession(Mould.Parameters parameters, Run run, List<LifeCycle> cycles, IntPredicate where) {
    Habitat habitat =
        new Habitat(
            parameters,
            run,
            run.properties(Susceptibility.class).stream()
                .mapToDouble(each -> each.isKnown() ? 1 : 0)
                .toArray());
    habitat.update(texel -> 1, 1);
    LifeCycle wettest = cycles.get(LifeCycle.BANDS - 1);
    double day = wettest.sporulation();
    while (day < LONGEST && wettest.extent(day, radius -> 1) < EXTENT) {
      day *= 1.1;
    }
    Colonies colonies = new Colonies(parameters, run, cycles, habitat);
    colonies.advance(0, day);
    Cells cells = colonies.cells();
    bins = new char[run.surface().texels()];
    int count = 0;
    for (int texel = 0; texel < bins.length; texel++) {
      if (where.test(texel)) {
        double taken = 1 - cells.cover(texel) * (1 - cells.since(texel) / day);
        bins[texel] = (char) Math.max(0, Math.min(BINS - 1, BINS * taken));
        before[bins[texel] + 1]++;
        count++;
      }
    }
    for (int bin = 1; bin <= BINS; bin++) {
      before[bin] = before[bin - 1] + before[bin] / count;
    }
  }

  /** A texel's own cover, when the mean around it is a share from 0 to 1. */
  double cover(int texel, double mean) {
    if (mean <= 0 || mean >= 1) {
      return mean;
    }
    double from = before[bins[texel]];
    double to = before[bins[texel] + 1];
    // A fade that stays within the ranks from 0 to 1 keeps the mean.
    double fade = Math.max(to - from, Math.min(FRINGE, 2 * Math.min(mean, 1 - mean)));
    return Shares.clamp(0.5 + (mean - (from + to) / 2) / fade);
  }
}
