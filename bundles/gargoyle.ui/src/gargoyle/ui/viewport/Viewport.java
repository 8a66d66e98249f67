package gargoyle.ui.viewport;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.render.preview.Cue;
import gargoyle.render.preview.Frame;
import gargoyle.render.preview.Order;
import gargoyle.render.preview.Preview;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Cursor;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A 3D view that draws on other threads. Its methods are for the display's thread. */
public final class Viewport extends Canvas {

  /** Hears what the user does, on the display's thread. */
  public interface Listener {

    /** A left click without a drag, with the modifier keys that were held. */
    default void clicked(Optional<Hit> hit, int stateMask) {}

    /** A click on one of the scenery's markers. */
    default void markerClicked(int index) {}

    /** A handle has been dragged to a place, and let go. */
    default void markerMoved(int index, Vec3 place) {}

    default void escaped() {}

    /** A look or a shape has thrown. The subject is shown more plainly. */
    default void failed(RuntimeException fault) {}
  }

  private static final Viewpoint FIRST =
      new Viewpoint(Vec3.towards(205, 16).times(10), Vec3.ZERO, 35, false);

  /** No event tells a widget that an ancestor was hidden, so it looks this often while it works. */
  private static final int WATCH_MILLISECONDS = 100;

  private final Easel easel;
  private final Preview preview;
  private final Controls controls;
  private final Pins pins = new Pins();
  private final Runnable watch = this::watch;

  private Scenery scenery;
  private String message = "";
  private String wipeLabel = "Weathered";
  private double wipe = 0.5;
  private boolean busy;
  private Optional<Cue> cue = Optional.empty();
  private double density;
  private Viewpoint viewpoint = FIRST;
  private boolean placed;

  /** The box to keep framed as the size changes, until the camera is moved. It may be null. */
  private Bounds framed;

  private Order order;
  private Frame painted;
  private boolean watching;
  private Cursor ownCursor;
  private Cursor passingCursor;

  public Viewport(Composite parent, Listener listener) {
    super(parent, SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED);
    easel = new Easel(getDisplay(), this::arrive);
    density = easel.density();
    preview =
        new Preview(
            Runtime.getRuntime().availableProcessors(),
            easel::offer,
            fault -> easel.post(() -> listener.failed(fault)));
    controls = new Controls(this, listener);
    // Otherwise GTK holds back each press while it waits to see whether a drag and drop begins.
    setDragDetect(false);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> resize());
    addListener(SWT.ZoomChanged, event -> resize());
    addListener(
        SWT.Dispose,
        event -> {
          preview.close();
          easel.dispose();
        });
  }

  /** Shows a scenery. The first is framed, unless a camera has been set. */
  public void show(Scenery next) {
    show(next, Optional.empty());
  }

  /** Shows a scenery as a frame of a film. */
  public void show(Scenery next, Optional<Cue> at) {
    checkWidget();
    if (!next.equals(scenery)) {
      pins.clear();
      redraw();
    }
    cue = at;
    scenery = next;
    if (!placed) {
      frame(Scope.extent(next));
    }
    order();
  }

  /** Shows some words in place of a scenery. The camera stays where it is. */
  public void showMessage(String text) {
    checkWidget();
    message = text;
    scenery = null;
    order = null;
    painted = null;
    pins.clear();
    preview.clear();
    easel.clear();
    redraw();
  }

  /** While something else needs the processor, the picture is refined only a little. */
  public void setBusy(boolean next) {
    checkWidget();
    busy = next;
    order();
  }

  /** The words to the right of the wipe's divider. */
  public void setWipeLabel(String label) {
    checkWidget();
    if (!label.equals(wipeLabel)) {
      wipeLabel = label;
      redraw();
    }
  }

  /** Moves the camera, without turning it, until a box fills the picture. */
  public void frame(Bounds bounds) {
    checkWidget();
    if (!bounds.isEmpty()) {
      lookFrom(Moves.frame(viewpoint, aspect(), bounds));
      framed = bounds;
    }
  }

  /** Looks at a point on the surface from as far before it as nothing hides it. */
  public void face(Vec3 position, Vec3 normal) {
    checkWidget();
    if (scenery != null) {
      lookFrom(Moves.facing(viewpoint, position, normal, scenery));
    }
  }

  public Viewpoint viewpoint() {
    return viewpoint;
  }

  /**
   * Sets the camera. Whatever moves it sends an {@link SWT#Modify} event.
   *
   * @throws gargoyle.api.InputException if its eye is at its target
   */
  public void lookFrom(Viewpoint next) {
    checkWidget();
    next.lens(1);
    viewpoint = next;
    placed = true;
    framed = null;
    order();
    notifyListeners(SWT.Modify, new Event());
  }

  /** Frames the scenery from a side, in degrees clockwise from true north and above the horizon. */
  public void lookFrom(double bearing, double elevation) {
    checkWidget();
    viewpoint = Moves.from(viewpoint, bearing + (scenery == null ? 0 : scenery.north()), elevation);
    if (scenery != null) {
      frame(Scope.extent(scenery));
    }
  }

  /** What is at a point of the widget. */
  public Optional<Hit> pick(int x, int y) {
    return scope().flatMap(scope -> scope.pick(x, y));
  }

  /** The point of the widget at which a position is, hidden or not, if it is in the picture. */
  public Optional<Point> locate(Vec3 position) {
    return scope().flatMap(scope -> scope.locate(position)).map(at -> new Point(at.x(), at.y()));
  }

  /** Whether the last scenery and camera are painted at full resolution, or there is no scenery. */
  public boolean isSettled() {
    return scenery == null
        || painted != null && painted.order() == order && painted.stage() != Frame.Stage.DRAFT;
  }

  @Override
  public void setCursor(Cursor cursor) {
    ownCursor = cursor;
    super.setCursor(passingCursor == null ? cursor : passingCursor);
  }

  /** Shows a cursor in place of the owner's, until it is called with null. */
  void overrideCursor(Cursor cursor) {
    if (cursor != passingCursor) {
      passingCursor = cursor;
      setCursor(ownCursor == null || ownCursor.isDisposed() ? null : ownCursor);
    }
  }

  Optional<Scope> scope() {
    Rectangle area = getClientArea();
    return scenery == null || area.isEmpty()
        ? Optional.empty()
        : Optional.of(new Scope(scenery, viewpoint.lens(aspect()), area.width, area.height));
  }

  int divider() {
    return (int) Math.round(wipe * getClientArea().width);
  }

  /** It stops short of the sides, where it could not be taken hold of again. */
  void setDivider(int x) {
    wipe = Math.max(0.01, Math.min(0.99, (double) x / getClientArea().width));
    redraw();
  }

  /** The index of the uppermost marker at a point, or -1. */
  int markerAt(int x, int y) {
    return pins.at(x, y);
  }

  private double aspect() {
    Rectangle area = getClientArea();
    return area.isEmpty() ? 1.5 : (double) area.width / area.height;
  }

  private void resize() {
    density = easel.density();
    if (framed != null) {
      frame(framed);
    }
    order();
  }

  private void order() {
    Optional<Scope> scope = scope();
    if (scope.isEmpty()) {
      preview.setPaused(true);
      return;
    }
    Order next =
        new Order(
            new Order.Content(
                scenery.subject(),
                Scope.extent(scenery),
                scenery.daylight(),
                scenery.layer(),
                scenery.scaleFrom(),
                scenery.wipe()),
            new Order.Screen(
                scope.get().lens(),
                (int) Math.round(density * scope.get().width()),
                (int) Math.round(density * scope.get().height()),
                density),
            scenery.highlight(),
            busy,
            cue);
    boolean changed = !next.equals(order);
    order = changed ? next : order;
    resume();
    if (changed) {
      preview.draw(order);
    }
  }

  /** Lets the preview work if it can be seen. A paint calls this when it is uncovered. */
  private void resume() {
    boolean seen = isVisible() && !getShell().getMinimized() && !getClientArea().isEmpty();
    preview.setPaused(!seen);
    Frame frame = easel.frame();
    boolean idle =
        order == null
            || frame != null && frame.order() == order && frame.stage() == Frame.Stage.FINAL;
    if (seen && !watching && !idle) {
      watching = true;
      getDisplay().timerExec(WATCH_MILLISECONDS, watch);
    }
  }

  private void watch() {
    watching = false;
    if (!isDisposed()) {
      resume();
    }
  }

  private void arrive() {
    if (easel.take()) {
      if (scenery == null) {
        easel.clear();
      }
      redraw();
    }
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    Frame frame = easel.frame();
    pins.clear();
    if (frame == null) {
      paintMessage(gc, area);
    } else {
      easel.paint(gc, area.width, area.height, divider());
      // The frame's own lens keeps pins on their places while the picture trails the camera.
      Scope scope = new Scope(scenery, frame.order().screen().lens(), area.width, area.height);
      paintOverlays(gc, scope, frame);
      if (frame != painted) {
        controls.painted(frame.resolution());
      }
      painted = frame;
    }
    resume();
  }

  private void paintMessage(GC gc, Rectangle area) {
    gc.setBackground(getBackground());
    gc.setForeground(getForeground());
    gc.fillRectangle(area);
    TextLayout layout = new TextLayout(getDisplay());
    layout.setFont(getFont());
    layout.setText(message);
    layout.setAlignment(SWT.CENTER);
    layout.setWidth(Math.max(1, Math.min(520, area.width - 40)));
    int top = Math.max(0, (area.height - layout.getBounds().height) / 2);
    layout.draw(gc, (area.width - layout.getWidth()) / 2, top);
    layout.dispose();
  }

  private void paintOverlays(GC gc, Scope scope, Frame frame) {
    gc.setFont(getFont());
    Overlays overlays = new Overlays(gc, scope.width(), scope.height());
    pins.paint(overlays, scope, controls.grip());
    boolean wiped = frame.before().isPresent();
    if (wiped) {
      overlays.divider(divider(), wipeLabel);
    }
    overlays.compass(scope.lens(), scenery.north());
    int bottom = frame.key().map(key -> overlays.legend(key).y).orElse(scope.height());
    controls
        .cursor()
        .ifPresent(
            at ->
                scope
                    .point(at.x(), at.y())
                    .map(point -> Readout.of(scenery, point, wiped && at.x() < divider()))
                    .ifPresent(
                        readout ->
                            overlays.readout(
                                readout, at, wiped ? overlays.labelsHeight() : 0, bottom)));
  }
}
