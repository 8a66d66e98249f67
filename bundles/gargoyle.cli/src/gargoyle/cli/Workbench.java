package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import java.nio.file.Path;
import java.util.List;

/** The window that {@code gargoyle edit} opens. An installation without SWT has none. */
public interface Workbench {
  /**
   * Opens the window on the calling thread, and returns when the user has closed it.
   *
   * @param files scenes to open, or models to make scenes from
   * @throws InputException if there is no display
   */
  void open(List<Path> files, Catalogue catalogue);
}
