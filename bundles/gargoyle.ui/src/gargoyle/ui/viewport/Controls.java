package gargoyle.ui.viewport;

import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;

/** A viewport's mouse and keys. */
final class Controls {

  /** A press that moves less than this, in points, is a click. */
  private static final int SLOP = 4;

  private static final int GRIP = 7;
  private static final int HANDLE = 15;
  private static final double KEY_DEGREES = 7.5;
  private static final double KEY_ZOOM = 0.8;

  /** The distance is multiplied by this for each line of the wheel, of which a notch has three. */
  private static final double WHEEL_ZOOM = 0.94;

  private final Viewport viewport;
  private final Viewport.Listener listener;

  /** The press that is held, or null. */
  private Event press;

  private boolean wiping;
  private boolean moved;
  private Drag drag;
  private Grip grip;
  private Scope.Spot cursor;
  private boolean asking;

  private long began;
  private int frames;
  private double resolutions;

  Controls(Viewport viewport, Viewport.Listener listener) {
    this.viewport = viewport;
    this.listener = listener;
    viewport.addListener(SWT.MouseDown, this::press);
    viewport.addListener(SWT.MouseMove, this::move);
    viewport.addListener(SWT.MouseUp, this::release);
    viewport.addListener(SWT.MouseExit, event -> hover(null));
    viewport.addListener(SWT.MouseWheel, this::wheel);
    viewport.addListener(SWT.MenuDetect, this::detectMenu);
    viewport.addListener(SWT.KeyDown, this::key);
    viewport.addListener(SWT.Traverse, Controls::traverse);
  }

  /** Where the pointer rests on the picture. */
  Optional<Scope.Spot> cursor() {
    return Optional.ofNullable(cursor);
  }

  /** The handle that is held. */
  Optional<Grip> grip() {
    return Optional.ofNullable(grip);
  }

  /** Counts a new frame, for the trace. */
  void painted(double resolution) {
    frames++;
    resolutions += resolution;
  }

  private void press(Event event) {
    viewport.setFocus();
    if (event.button > 3 || press != null && (event.stateMask & SWT.BUTTON_MASK) != 0) {
      return;
    }
    press = event;
    moved = false;
    drag = null;
    grip = event.button == 1 ? takeHandle(event) : null;
    wiping = event.button == 1 && grip == null && onDivider(event);
  }

  private Grip takeHandle(Event event) {
    int index = viewport.markerAt(event.x, event.y);
    return viewport
        .scope()
        .filter(scope -> index >= 0 && scope.scenery().markers().get(index).handle())
        .map(scope -> new Grip(scope, index, event.x, event.y))
        .orElse(null);
  }

  /** Puts a handle back. The rest of its drag does nothing. */
  private void letGo() {
    grip = null;
    press = null;
    viewport.redraw();
  }

  private boolean onDivider(Event event) {
    int reach = Math.abs(event.y - viewport.getClientArea().height / 2) < HANDLE ? HANDLE : GRIP;
    return viewport.scope().filter(scope -> scope.scenery().wipe()).isPresent()
        && Math.abs(event.x - viewport.divider()) <= reach;
  }

  private void move(Event event) {
    if (press != null && (event.stateMask & SWT.BUTTON_MASK) == 0) {
      // The release went elsewhere, as to a dialog that opened meanwhile.
      letGo();
    }
    if (press == null) {
      boolean onDivider = onDivider(event);
      boolean onMarker = viewport.markerAt(event.x, event.y) >= 0;
      point(onMarker ? SWT.CURSOR_HAND : onDivider ? SWT.CURSOR_SIZEWE : SWT.NONE);
      hover(onDivider ? null : new Scope.Spot(event.x, event.y));
      return;
    }
    if (!moved && Math.hypot(event.x - press.x, event.y - press.y) >= SLOP) {
      begin();
    }
    if (moved && wiping) {
      viewport.setDivider(event.x);
    } else if (moved && grip != null) {
      grip.to(
          event.x, event.y, (event.stateMask & SWT.SHIFT) != 0, (event.stateMask & SWT.MOD1) != 0);
      viewport.redraw();
    } else if (drag != null) {
      viewport.lookFrom(drag.to(event.x, event.y));
    }
  }

  private void begin() {
    moved = true;
    hover(null);
    if (!wiping && grip == null) {
      boolean panning = press.button == 2 || (press.stateMask & SWT.SHIFT) != 0;
      drag = grab(press, panning);
      point(panning ? SWT.CURSOR_SIZEALL : SWT.NONE);
      began = System.nanoTime();
      frames = 0;
      resolutions = 0;
    }
  }

  private Drag grab(Event at, boolean panning) {
    return viewport
        .scope()
        .map(scope -> new Drag(scope, viewport.viewpoint(), at.x, at.y, panning))
        .orElse(null);
  }

  private void release(Event event) {
    if (press == null || press.button != event.button) {
      return;
    }
    Event start = press;
    Grip held = grip;
    press = null;
    grip = null;
    point(SWT.NONE);
    if (moved && held != null) {
      viewport.redraw();
      if (viewport.scope().filter(scope -> held.isOf(scope.scenery().markers())).isPresent()) {
        listener.markerMoved(held.index(), held.place());
      }
    } else if (moved) {
      trace();
    } else if (event.button == 3 || isMacMenuClick(start)) {
      openMenu(viewport.toDisplay(start.x, start.y));
    } else if (event.button == 1 && viewport.markerAt(start.x, start.y) >= 0) {
      listener.markerClicked(viewport.markerAt(start.x, start.y));
    } else if (event.button == 1 && !wiping && viewport.scope().isPresent()) {
      listener.clicked(viewport.pick(start.x, start.y), start.stateMask);
    }
    drag = null;
  }

  private static boolean isMacMenuClick(Event click) {
    return SWT.MOD1 != SWT.CTRL && click.button == 1 && (click.stateMask & SWT.CTRL) != 0;
  }

  private void trace() {
    if (drag != null && frames > 0 && Boolean.getBoolean("gargoyle.trace")) {
      double seconds = (System.nanoTime() - began) / 1e9;
      System.err.printf(
          Locale.ROOT,
          "viewport: %.1f frames a second at %.0f %% resolution, over %.1f s%n",
          frames / seconds,
          100 * resolutions / frames,
          seconds);
    }
  }

  /** The system asks at a press or a release, drag or not. The menu waits for a plain click. */
  private void detectMenu(Event event) {
    if (!asking && event.detail == SWT.MENU_MOUSE) {
      event.doit = false;
      // No other listener hears of it.
      event.type = SWT.None;
    }
  }

  private void openMenu(Point at) {
    Event request = new Event();
    request.x = at.x;
    request.y = at.y;
    request.detail = SWT.MENU_MOUSE;
    asking = true;
    try {
      viewport.notifyListeners(SWT.MenuDetect, request);
    } finally {
      asking = false;
    }
    Menu menu = viewport.isDisposed() ? null : viewport.getMenu();
    if (request.doit && menu != null && !menu.isDisposed()) {
      menu.setLocation(request.x, request.y);
      menu.setVisible(true);
    }
  }

  private void wheel(Event event) {
    event.doit = false;
    if (grip != null) {
      return;
    }
    zoom(event.x, event.y, Math.pow(WHEEL_ZOOM, event.count));
    if (press != null && drag != null) {
      drag = grab(event, drag.isPanning());
    }
  }

  private void zoom(int x, int y, double factor) {
    viewport
        .scope()
        .ifPresent(
            scope -> viewport.lookFrom(Drag.zoom(scope, viewport.viewpoint(), x, y, factor)));
  }

  private void key(Event event) {
    if (grip != null) {
      if (event.keyCode == SWT.ESC) {
        letGo();
      }
      return;
    }
    if ((event.stateMask & (SWT.MOD1 | SWT.ALT)) != 0) {
      return;
    }
    Point size = viewport.getSize();
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> orbit(-KEY_DEGREES, 0);
      case SWT.ARROW_RIGHT -> orbit(KEY_DEGREES, 0);
      case SWT.ARROW_UP -> orbit(0, -KEY_DEGREES);
      case SWT.ARROW_DOWN -> orbit(0, KEY_DEGREES);
      case SWT.ESC -> listener.escaped();
      default -> {
        if (event.character == '+' || event.character == '=') {
          zoom(size.x / 2, size.y / 2, KEY_ZOOM);
        } else if (event.character == '-') {
          zoom(size.x / 2, size.y / 2, 1 / KEY_ZOOM);
        }
      }
    }
  }

  /** An arrow turns the model as a drag that way would. */
  private void orbit(double around, double up) {
    Viewpoint view = viewport.viewpoint();
    viewport
        .scope()
        .ifPresent(
            scope ->
                viewport.lookFrom(Drag.orbit(scope, view, Drag.pivot(scope, view), around, up)));
  }

  /** A canvas that listens to keys keeps them all, unless it lets these go. */
  private static void traverse(Event event) {
    switch (event.detail) {
      case SWT.TRAVERSE_ARROW_NEXT, SWT.TRAVERSE_ARROW_PREVIOUS, SWT.TRAVERSE_ESCAPE ->
          event.doit = false;
      default -> event.doit = true;
    }
  }

  private void hover(Scope.Spot spot) {
    if (spot != null || cursor != null) {
      cursor = spot;
      viewport.redraw();
    }
  }

  /** Shows a system cursor for a while, or with {@code SWT.NONE} the one that the owner set. */
  private void point(int style) {
    viewport.overrideCursor(
        style == SWT.NONE ? null : viewport.getDisplay().getSystemCursor(style));
  }
}
