package gargoyle.ui.importing;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Sketch;
import gargoyle.engine.sketch.Sketcher;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.model.scene.Scene;
import gargoyle.ui.viewport.Hit;
import gargoyle.ui.viewport.Scenery;
import gargoyle.ui.viewport.Viewport;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** Shows the scene that the answers so far would make. It is sketched on another thread. */
final class Preview {
  private static final int NO_SOURCE = -1;

  /** A sketch, and for each of its triangles an index into the survey's sources. */
  private record Shown(Scenery scenery, int[] sourceOf) {}

  private final Survey survey;
  private final Catalogue catalogue;
  private final Sketcher sketcher;
  private final Viewport viewport;
  private final Display display;
  private final ExecutorService sketching = Executors.newSingleThreadExecutor(Preview::daemon);
  private Workers latest;
  private Optional<Shown> shown = Optional.empty();
  private List<Source> highlighted = List.of();

  /** A click gives the source under it, if there is one. */
  Preview(Composite parent, Survey survey, Catalogue catalogue, Consumer<Optional<Source>> picked) {
    this.survey = survey;
    this.catalogue = catalogue;
    sketcher = new Sketcher(catalogue);
    display = parent.getDisplay();
    viewport =
        new Viewport(
            parent,
            new Viewport.Listener() {
              @Override
              public void clicked(Optional<Hit> hit, int stateMask) {
                picked.accept(hit.flatMap(each -> sourceAt(each.triangle())));
              }
            });
    viewport.showMessage("Drawing the model…");
    viewport.addDisposeListener(
        event -> {
          cancel();
          sketching.shutdown();
        });
  }

  Control control() {
    return viewport;
  }

  /** The scene must not change afterwards. */
  void show(Scene scene, Path file) {
    cancel();
    Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
    latest = workers;
    Draft draft = new Draft(scene, file, catalogue);
    sketching.execute(() -> sketch(scene, draft, workers));
  }

  void highlight(List<Source> sources) {
    // With one source, the highlight would only hide the model.
    highlighted = survey.sources().size() > 1 ? sources : List.of();
    shown.ifPresent(this::paint);
  }

  private void cancel() {
    if (latest != null) {
      latest.cancel();
    }
  }

  private void sketch(Scene scene, Draft draft, Workers workers) {
    try (workers) {
      Sketch sketch = sketcher.sketch(draft, workers);
      Optional<Shown> next =
          sketch
              .subject()
              .map(
                  subject ->
                      new Shown(
                          Scenery.of(subject, sketch.bounds(), sketch.north(), sketch.daylight()),
                          sources(
                              subject.surface().mesh(),
                              sketch.triangles(scene.getObjects().get(0)))));
      Optional<String> error =
          sketch.findings().stream()
              .filter(finding -> finding.severity() == Finding.Severity.ERROR)
              .map(Finding::text)
              .findFirst();
      workers.checkCancelled();
      display.asyncExec(() -> arrived(workers, next, error));
    } catch (CancellationException outdated) {
      // A later sketch is waiting, or the dialog has closed.
      return;
    }
  }

  private int[] sources(Mesh mesh, BitSet ofModel) {
    Map<String, Integer> byName = new HashMap<>();
    for (int index = 0; index < survey.sources().size(); index++) {
      for (String name : survey.sources().get(index).names()) {
        byName.put(name, index);
      }
    }
    int[] ofMaterial =
        mesh.materials().stream()
            .mapToInt(own -> byName.getOrDefault(own.name(), NO_SOURCE))
            .toArray();
    int[] sourceOf = new int[mesh.triangles()];
    Arrays.setAll(
        sourceOf,
        triangle -> ofModel.get(triangle) ? ofMaterial[mesh.material(triangle)] : NO_SOURCE);
    return sourceOf;
  }

  private void arrived(Workers from, Optional<Shown> next, Optional<String> error) {
    if (viewport.isDisposed() || from != latest) {
      return;
    }
    if (error.isPresent() || next.isEmpty()) {
      shown = Optional.empty();
      viewport.showMessage(error.orElse("There is nothing to show."));
      return;
    }
    Scenery scenery = next.get().scenery();
    boolean moved =
        shown.filter(last -> last.scenery().bounds().equals(scenery.bounds())).isEmpty();
    shown = next;
    paint(next.get());
    if (moved) {
      viewport.frame(scenery.bounds());
    }
  }

  private void paint(Shown what) {
    BitSet rows = new BitSet();
    highlighted.forEach(source -> rows.set(survey.sources().indexOf(source)));
    BitSet triangles = new BitSet();
    int[] sourceOf = what.sourceOf();
    for (int triangle = 0; triangle < sourceOf.length && !rows.isEmpty(); triangle++) {
      triangles.set(triangle, sourceOf[triangle] != NO_SOURCE && rows.get(sourceOf[triangle]));
    }
    viewport.show(what.scenery().withHighlight(triangles));
  }

  private Optional<Source> sourceAt(int triangle) {
    return shown
        .map(Shown::sourceOf)
        .filter(sourceOf -> triangle < sourceOf.length && sourceOf[triangle] != NO_SOURCE)
        .map(sourceOf -> survey.sources().get(sourceOf[triangle]));
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "Sketching a model");
    thread.setDaemon(true);
    return thread;
  }
}
