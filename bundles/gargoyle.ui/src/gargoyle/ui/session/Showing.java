package gargoyle.ui.session;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.render.Subject;
import gargoyle.engine.sketch.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What the viewport is to show: which layer and year, and the subject that follows from them. */
public final class Showing {
  /**
   * A subject that is ready to draw.
   *
   * @param sketch whose triangle numbers are the subject's
   * @param year empty if no results fit the scene's present shape
   * @param last the layers of the last year, which set the colour scale
   */
  public record Shown(
      Sketch sketch, Optional<Subject> subject, Optional<Double> year, Layers last) {}

  private record Request(Sketch sketch, Optional<Timeline> timeline, int snapshot) {}

  private final Latest dresser;
  private final Runnable changed;
  private final Consumer<Throwable> failed;
  private Optional<String> layer = Optional.empty();
  private boolean wipe;
  private Optional<Request> request = Optional.empty();
  private Optional<Shown> shown = Optional.empty();

  Showing(Host host, Runnable changed, Consumer<Throwable> failed) {
    dresser = new Latest("viewport's subject", host);
    this.changed = changed;
    this.failed = failed;
  }

  /** Follows a new sketch or new years. New years are shown at their end. */
  void follow(Sketch sketch, Optional<Timeline> timeline) {
    boolean sameYears = request.filter(old -> old.timeline().equals(timeline)).isPresent();
    ask(
        new Request(
            sketch, timeline, sameYears ? snapshot() : timeline.map(Timeline::last).orElse(0)));
  }

  /** Shows one of the timeline's years, by its index. */
  public void setSnapshot(int snapshot) {
    request.ifPresent(
        old -> {
          int last = old.timeline().map(Timeline::last).orElse(0);
          ask(new Request(old.sketch(), old.timeline(), Math.max(0, Math.min(last, snapshot))));
          changed.run();
        });
  }

  public int snapshot() {
    return request.map(Request::snapshot).orElse(0);
  }

  /** The layer in false colour, if one is chosen and the results have it. */
  public Optional<String> layer() {
    return layer.filter(id -> keys().stream().anyMatch(key -> key.id().equals(id)));
  }

  /** Chooses a layer, or none for the weathered look. */
  public void setLayer(Optional<String> id) {
    layer = id;
    changed.run();
  }

  /** The layers to choose from. */
  public List<LayerKey> keys() {
    return shown.map(each -> each.last().all()).orElse(List.of()).stream().map(Layer::key).toList();
  }

  public boolean isWipe() {
    return wipe && isWeathered();
  }

  public void setWipe(boolean on) {
    wipe = on;
    changed.run();
  }

  public Optional<Shown> shown() {
    return shown;
  }

  /** Whether results are on show. */
  public boolean isWeathered() {
    return shown.flatMap(Shown::year).isPresent();
  }

  boolean isSettled() {
    return dresser.isIdle();
  }

  private void ask(Request next) {
    if (!request.equals(Optional.of(next))) {
      request = Optional.of(next);
      dresser.submit(
          workers -> dress(next),
          done -> show(done),
          fault -> {
            show(unweathered(next.sketch()));
            failed.accept(fault);
          });
    }
  }

  private void show(Shown next) {
    shown = Optional.of(next);
    changed.run();
  }

  private static Shown dress(Request request) {
    Sketch sketch = request.sketch();
    if (request.timeline().isEmpty()) {
      return unweathered(sketch);
    }
    Timeline timeline = request.timeline().get();
    Optional<Subject> subject =
        sketch.dress(timeline.surface(), timeline.layers().apply(request.snapshot()));
    return subject.isEmpty()
        ? unweathered(sketch)
        : new Shown(
            sketch,
            subject,
            Optional.of(timeline.years().get(request.snapshot())),
            timeline.layers().apply(timeline.last()));
  }

  private static Shown unweathered(Sketch sketch) {
    return new Shown(sketch, sketch.subject(), Optional.empty(), Layers.NONE);
  }

  void close() {
    dresser.close();
  }
}
