package gargoyle.ui.session;

import gargoyle.io.Cache;

/** The thread that owns the sessions. */
public interface Host {
  /** Runs a task on that thread, later. It may be called from any. */
  void post(Runnable task);

  /** Records a fault of Gargoyle's own, or of a bundle's. */
  void log(Throwable fault);

  /** Where sessions keep the work that later ones can reuse. */
  default Cache cache() {
    return Cache.NONE;
  }
}
