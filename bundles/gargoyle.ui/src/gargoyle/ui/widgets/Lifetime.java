package gargoyle.ui.widgets;

import gargoyle.ui.session.Signal;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** Ties listeners to controls. */
public final class Lifetime {

  private Lifetime() {}

  /** Listens to a signal until a control is disposed of. */
  public static void listen(Control owner, Signal signal, Runnable listener) {
    Runnable stop = signal.listen(listener);
    owner.addListener(SWT.Dispose, event -> stop.run());
  }
}
