package gargoyle.ui.editor;

import gargoyle.api.render.Picture;
import gargoyle.api.render.Subject;
import gargoyle.engine.Exports;
import gargoyle.engine.plan.View;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Workers;
import gargoyle.ui.session.Faults;
import gargoyle.ui.session.Latest;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.widgets.Pixels;
import java.util.Optional;
import java.util.function.IntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/**
 * Shows the film as one of the scene's views draws it, with that view's renderer and camera. Frames
 * that fall due while one is being drawn are skipped.
 */
public final class Screen extends Canvas {

  /** All that a picture depends on but its frame. */
  private record Film(View view, Subject subject, Reel reel, int longSide) {}

  private record Request(Film film, int frame) {}

  private final Session session;
  private Latest drawer;
  private Projection projection;
  private Optional<Request> asked = Optional.empty();
  private Optional<Request> answered = Optional.empty();
  private Optional<Film> failed = Optional.empty();
  private Image image;

  Screen(Composite parent, Session session) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.session = session;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> refresh());
    addListener(SWT.MouseDown, event -> setFocus());
    // A canvas takes the focus only if it listens to keys.
    addListener(SWT.KeyDown, event -> {});
    addListener(SWT.Traverse, event -> event.doit = true);
    addListener(SWT.Dispose, event -> clear());
  }

  /** Whether the frame that was last asked for is up. */
  public boolean isSettled() {
    return asked.equals(answered);
  }

  void refresh() {
    Showing showing = session.showing();
    Rectangle area = getClientArea();
    Optional<View> view = showing.screenedView().filter(each -> !area.isEmpty());
    if (view.isEmpty()) {
      clear();
      return;
    }
    Subject still = showing.shown().flatMap(Showing.Shown::subject).orElseThrow();
    Film film = new Film(view.get(), still, showing.playback().reel(), fitting(view.get(), area));
    Request request = new Request(film, showing.playback().frame());
    if (asked.equals(Optional.of(request)) || failed.equals(Optional.of(film))) {
      return;
    }
    if (!asked.map(Request::film).equals(Optional.of(film))) {
      begin(film);
    }
    asked = Optional.of(request);
    Projection from = projection;
    drawer.submit(
        workers -> Pixels.of(from.draw(request.frame(), workers)),
        data -> show(request, data),
        fault -> fail(film, fault));
  }

  /** Closing the last drawer cancels a picture that may take minutes. */
  private void begin(Film film) {
    if (drawer != null) {
      drawer.close();
    }
    drawer = new Latest("view", session.host());
    projection = new Projection(film);
  }

  private static int fitting(View view, Rectangle area) {
    if (view.width() == 0 || view.height() == 0) {
      return Math.min(area.width, area.height * 3 / 2);
    }
    double scale =
        Math.min((double) area.width / view.width(), (double) area.height / view.height());
    return (int) Math.max(1, scale * Math.max(view.width(), view.height()));
  }

  private void show(Request request, ImageData data) {
    put(Pixels.stretchable(getDisplay(), data));
    answered = Optional.of(request);
  }

  private void fail(Film film, Throwable fault) {
    if (!failed.equals(Optional.of(film))) {
      failed = Optional.of(film);
      put(null);
      session.say(Faults.explain(fault, session.host()));
    }
  }

  private void put(Image next) {
    if (image != null) {
      image.dispose();
    }
    image = next;
    redraw();
  }

  private void clear() {
    if (drawer != null) {
      drawer.close();
      drawer = null;
      projection = null;
      asked = Optional.empty();
      answered = Optional.empty();
      failed = Optional.empty();
      put(null);
    }
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    if (image == null) {
      String words = failed.isPresent() ? "This view cannot be drawn." : "Drawing…";
      gc.drawText(words, (area.width - gc.textExtent(words).x) / 2, area.height / 2, true);
      return;
    }
    Rectangle size = image.getBounds();
    double scale = Math.min((double) area.width / size.width, (double) area.height / size.height);
    // Stretching by a pixel or two would only blur it.
    scale = Math.abs(scale - 1) < 0.01 ? 1 : scale;
    int width = (int) (scale * size.width);
    int height = (int) (scale * size.height);
    gc.drawImage(
        image,
        0,
        0,
        size.width,
        size.height,
        (area.width - width) / 2,
        (area.height - height) / 2,
        width,
        height);
  }

  /** The frames of one film, for its drawer's thread alone. */
  private static final class Projection {
    private final Film film;
    private IntFunction<Picture> frames;

    Projection(Film film) {
      this.film = film;
    }

    Picture draw(int frame, Workers workers) {
      if (frames == null) {
        frames =
            Exports.frames(
                film.view().sized(film.longSide(), 0), film.subject(), film.reel(), workers);
      }
      return frames.apply(frame);
    }
  }
}
