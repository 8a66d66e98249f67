package gargoyle.ui.session;

import gargoyle.api.layer.Layers;
import gargoyle.engine.Results;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.surface.Surface;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Layers over the years: those of a finished run, or the latest year of one that is going.
 *
 * @param layers gives those of a year by its index, slowly
 * @param reel the frames that follow the last year
 * @param finished whether the run has ended
 */
public record Timeline(
    Surface surface, List<Double> years, IntFunction<Layers> layers, Reel reel, boolean finished) {

  static Timeline of(Results results, Catalogue catalogue) {
    return new Timeline(
        results.surface(), results.years(), results::layers, results.reel(catalogue), true);
  }

  static Timeline of(double year, Surface surface, Layers layers) {
    return new Timeline(surface, List.of(year), only -> layers, Reel.NONE, false);
  }

  public int last() {
    return years.size() - 1;
  }
}
