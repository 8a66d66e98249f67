package gargoyle.engine;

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

  /**
   * Draws the first of some views that shows the building's look, at several years.
   *
   * @param layers those of the last year
   * @param dress gives the subject of any year's layers
   */
  Illustrations illustrate(
      StoredRun stored, List<View> views, Layers layers, Function<Layers, Subject> dress) {
    Subject last = dress.apply(layers);
    int end = stored.years().size() - 1;
    List<Illustrations.Still> stills = new ArrayList<>();
    Optional<View> shown = views.stream().filter(View::drawsBefore).findFirst();
    if (shown.isPresent() && end > 0 && !stored.keys().isEmpty()) {
      View view = shown.get();
      for (int snapshot :
          IntStream.rangeClosed(0, PARTS).map(part -> part * end / PARTS).distinct().toArray()) {
        listener.progress("Drawing the years for " + PAGE, (double) snapshot / end);
        Subject subject =
            snapshot == end
                ? last
                : snapshot == 0 ? last.pristine() : dress.apply(stored.layers(snapshot));
        View small = view.sized(Math.min(view.longerSide(), snapshot == end ? LARGE : SMALL), 1);
        Picture picture = Exports.frames(small, subject, Reel.NONE, workers).apply(0);
        stills.add(new Illustrations.Still(stored.years().get(snapshot), picture));
      }
    }
    return new Illustrations(last, stored.north(), stills);
  }

  void write(Findings findings, Cover cover, Optional<Illustrations> pictures, Path folder)
      throws IOException {
    listener.progress("Writing " + PAGE, 0);
    Findings present = Unconfirmed.less(findings, cover.confirmed());
    Report.html(present, cover, pictures, folder.resolve(PAGE), workers);
    Report.csv(present, folder.resolve(TABLE));
  }
}
