package gargoyle.engine.progress;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Keeps what a run has said, each thing once, and passes it on. */
public final class Journal implements Listener {

  private final Listener listener;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> assumptions = new LinkedHashSet<>();

  public Journal(Listener listener) {
    this.listener = listener;
  }

  @Override
  public void progress(String task, double share) {
    listener.progress(task, share);
  }

  @Override
  public synchronized void warn(String warning) {
    if (warnings.add(warning)) {
      listener.warn(warning);
    }
  }

  @Override
  public synchronized void assume(String assumption) {
    if (assumptions.add(assumption)) {
      listener.assume(assumption);
    }
  }

  public synchronized List<String> warnings() {
    return List.copyOf(warnings);
  }

  public synchronized List<String> assumptions() {
    return List.copyOf(assumptions);
  }
}
