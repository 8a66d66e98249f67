package gargoyle.acceptance;

import gargoyle.engine.Job;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import org.eclipse.core.runtime.RegistryFactory;

/** Jobs that know every installed extension. */
final class Jobs {

  private Jobs() {}

  static Job on(Workers workers) {
    return on(workers, Listener.SILENT);
  }

  static Job on(Workers workers, Listener listener) {
    return new Job(new Catalogue(RegistryFactory.getRegistry()), workers, listener);
  }
}
