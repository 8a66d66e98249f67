package gargoyle.engine;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Subject;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Reel;
import gargoyle.engine.store.StoredRun;
import gargoyle.geometry.Workers;
import gargoyle.report.Cover;
import gargoyle.report.Findings;
import gargoyle.report.Illustrations;
import gargoyle.report.Report;
import gargoyle.report.Unconfirmed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes {@code report.html} and {@code verdicts.csv} from a run's findings. */
final class Reporting {

  static final String PAGE = "report.html";
  static final String TABLE = "verdicts.csv";

  /** The pictures of the years have so many pixels on their longer side, and the last has more. */
  private static final int SMALL = 620;

  private static final int LARGE = 1000;

  /** The years are shown new and after so many equal parts of the run. */
  private static final int PARTS = 3;

  private final Workers workers;
  private final Listener listener;

  Reporting(Workers workers, Listener listener) {
    this.workers = workers;
    this.listener = listener;
  }

  /** The first of some views that shows the building's look. */
  static Optional<View> view(List<View> views) {
    return views.stream().filter(View::drawsBefore).findFirst();
  }

  /** That view's pictures at the sizes that it would draw them. A pair for two eyes is wider. */
  static Pictures.Pair reduced(Pictures.Pair pair, View view, Workers workers) {
    int drawn = Math.max(pair.last().width(), pair.last().height());
    return new Pictures.Pair(
        Shrinking.to((int) ((long) drawn * LARGE / side(view)), pair.last(), workers),
        Shrinking.to((int) ((long) drawn * SMALL / side(view)), pair.pristine(), workers));
  }

  private static int side(View view) {
    int given = Math.max(view.width(), view.height());
    return given > 0 ? given : view.longSide();
  }

  /**
   * Draws that view at several years.
   *
   * @param layers those of the last year
   * @param dress gives the subject of any year's layers
   */
  Illustrations illustrate(
      StoredRun stored, List<View> views, Layers layers, Function<Layers, Subject> dress) {
    return illustrate(stored, views, layers, dress, Optional.empty());
  }

  /** The same, with the last year and the first if they have been drawn. */
  Illustrations illustrate(
      StoredRun stored,
      List<View> views,
      Layers layers,
      Function<Layers, Subject> dress,
      Optional<Pictures.Pair> drawn) {
    Subject last = dress.apply(layers);
    int end = stored.years().size() - 1;
    List<Illustrations.Still> stills = new ArrayList<>();
    Optional<View> shown = view(views);
    if (shown.isPresent() && end > 0 && !stored.keys().isEmpty()) {
      View view = shown.get();
      for (int snapshot :
          IntStream.rangeClosed(0, PARTS).map(part -> part * end / PARTS).distinct().toArray()) {
        listener.progress("Drawing the years for " + PAGE, (double) snapshot / end);
        Picture picture;
        if (snapshot == end) {
          picture = drawn.map(Pictures.Pair::last).orElseGet(() -> draw(view, LARGE, last));
        } else if (snapshot == 0) {
          picture =
              drawn
                  .map(Pictures.Pair::pristine)
                  .orElseGet(() -> draw(view, SMALL, last.pristine()));
        } else {
          picture = draw(view, SMALL, dress.apply(earlier(stored, snapshot, layers)));
        }
        stills.add(new Illustrations.Still(stored.years().get(snapshot), picture));
      }
    }
    return new Illustrations(last, stored.north(), stills);
  }

  private Picture draw(View view, int mostPixels, Subject subject) {
    View small = view.sized(Math.min(side(view), mostPixels), 1);
    return Exports.frames(small, subject, Reel.NONE, workers).apply(0);
  }

  /** Reads only the layers that differ from those of the last year. */
  private Layers earlier(StoredRun stored, int snapshot, Layers last) {
    Layer[] layers = new Layer[stored.keys().size()];
    workers.ranges(
        layers.length,
        1,
        (index, next) -> {
          LayerKey key = stored.keys().get(index);
          layers[index] =
              stored.isFinal(snapshot, key) ? last.get(key) : stored.layer(snapshot, key);
        });
    return new Layers(List.of(layers));
  }

  void write(Findings findings, Cover cover, Optional<Illustrations> pictures, Path folder)
      throws IOException {
    listener.progress("Writing " + PAGE, 0);
    Findings present = Unconfirmed.less(findings, cover.confirmed());
    Report.html(present, cover, pictures, folder.resolve(PAGE), workers);
    Report.csv(present, folder.resolve(TABLE));
  }
}
