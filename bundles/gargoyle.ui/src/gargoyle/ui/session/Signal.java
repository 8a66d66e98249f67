package gargoyle.ui.session;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells listeners that something has changed. They ask for the rest. */
public final class Signal {
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  /** Adds a listener, and returns what removes it. */
  public Runnable listen(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  public void raise() {
    listeners.forEach(Runnable::run);
  }
}
