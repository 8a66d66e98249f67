package gargoyle.ui.session;

/** The thread that owns the sessions. */
public interface Host {
  /** Runs a task on that thread, later. It may be called from any. */
  void post(Runnable task);

  /** Records a fault of Gargoyle's own, or of a bundle's. */
  void log(Throwable fault);
}
