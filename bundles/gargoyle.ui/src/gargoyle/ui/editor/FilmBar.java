package gargoyle.ui.editor;

import gargoyle.engine.store.Reel;
import gargoyle.ui.session.Playback;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.Verb;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Tree;

/** Under the viewport, while the results have frames: their buttons and slider, and the clock. */
final class FilmBar extends Composite {
  private final Showing showing;
  private final Playback playback;
  private final FilmVerbs verbs;
  private final Scale slider;
  private final Label place;

  /** Timers come before posted work, so on a slow machine they would keep the pictures waiting. */
  private final Runnable tick = () -> getDisplay().asyncExec(this::tick);

  private Reel measured = Reel.NONE;
  private boolean ticking;

  /**
   * Starts hidden.
   *
   * @param editor within which the keys work, but for boxes and buttons
   */
  FilmBar(Composite parent, Session session, Composite editor) {
    super(parent, SWT.NONE);
    showing = session.showing();
    playback = showing.playback();
    verbs = new FilmVerbs(() -> Optional.of(session));
    GridDataFactory.fillDefaults().span(2, 1).exclude(true).applyTo(this);
    setVisible(false);
    GridLayoutFactory.fillDefaults()
        .numColumns(3)
        .extendedMargins(2, 6, 0, 0)
        .spacing(6, 0)
        .applyTo(this);
    ToolBarManager bar = new ToolBarManager(SWT.FLAT);
    verbs.all().forEach(bar::add);
    GridDataFactory.swtDefaults().applyTo(bar.createControl(this));
    slider = new Scale(this, SWT.HORIZONTAL);
    slider.setToolTipText("Frames, which follow the last year");
    slider.setIncrement(1);
    slider.addListener(SWT.Selection, event -> playback.seek(slider.getSelection()));
    Forms.stretched(slider);
    place = new Label(this, SWT.RIGHT);
    GridDataFactory.swtDefaults().applyTo(place);
    Listener keys = event -> key(event, editor);
    getDisplay().addFilter(SWT.KeyDown, keys);
    Lifetime.listen(this, playback.moved(), this::showFrame);
    addListener(
        SWT.Dispose,
        event -> {
          bar.dispose();
          getDisplay().removeFilter(SWT.KeyDown, keys);
          getDisplay().timerExec(-1, tick);
        });
  }

  private void key(Event event, Composite editor) {
    boolean free =
        event.widget instanceof Canvas
            || event.widget instanceof Scale
            || event.widget instanceof Tree;
    if (free
        && showing.hasFilm()
        && (event.stateMask & (SWT.MOD1 | SWT.ALT)) == 0
        && isWithin((Control) event.widget, editor)) {
      verbs
          .of(event.character)
          .ifPresent(
              verb -> {
                event.doit = false;
                verb.run();
              });
    }
  }

  private static boolean isWithin(Control control, Composite outer) {
    return control != null && (control == outer || isWithin(control.getParent(), outer));
  }

  void refresh() {
    boolean film = showing.hasFilm();
    if (film && playback.reel() != measured) {
      measure(playback.reel());
    }
    if (film != getVisible()) {
      Forms.show(this, film);
      getParent().layout();
    }
    verbs.all().forEach(Verb::refresh);
    showFrame();
    if (playback.isPlaying() && !ticking) {
      ticking = true;
      getDisplay().timerExec(0, tick);
    } else if (!playback.isPlaying() && ticking) {
      ticking = false;
      getDisplay().timerExec(-1, tick);
    }
  }

  /** Makes room for the longest words, so that the slider holds still. */
  private void measure(Reel reel) {
    measured = reel;
    slider.setMaximum(reel.frames() - 1);
    slider.setPageIncrement((int) Math.max(1, Math.min(reel.frames() / 4.0, reel.rate())));
    GC gc = new GC(place);
    ((GridData) place.getLayoutData()).widthHint =
        gc.textExtent(words(reel, reel.frames() - 1).replaceAll("[0-9]", "0") + " ").x;
    gc.dispose();
    layout();
  }

  private void showFrame() {
    if (showing.hasFilm()) {
      slider.setSelection(playback.frame());
      place.setText(words(playback.reel(), playback.frame()));
      place.setEnabled(showing.showsFrame());
    }
  }

  /** Two frames never have the same seconds. */
  private static String words(Reel reel, int frame) {
    int decimals = (int) Math.max(1, Math.ceil(Math.log10(reel.rate())));
    return String.format(
        Locale.ROOT,
        "Frame %d of %d, %." + decimals + "f s",
        frame + 1,
        reel.frames(),
        frame / reel.rate());
  }

  /** A film that nobody can see stops. */
  private void tick() {
    if (isDisposed()) {
      return;
    }
    if (!isVisible() || getShell().getMinimized()) {
      playback.pause();
    }
    playback
        .tick(System.nanoTime())
        .map(wait -> Math.min(Integer.MAX_VALUE, TimeUnit.NANOSECONDS.toMillis(wait) + 1))
        .ifPresent(wait -> getDisplay().timerExec(wait.intValue(), tick));
  }
}
