package gargoyle.ui.window;

import gargoyle.api.InputException;
import gargoyle.cli.Workbench;
import gargoyle.engine.catalogue.Catalogue;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;

/** Starts what only the workbench needs, and runs it. */
public final class Startup implements Workbench {
  /** Started here and not by the product, so that other commands do not wait for them. */
  private static final List<String> SERVICES =
      List.of("org.apache.felix.scr", "org.eclipse.equinox.event");

  @Override
  public void open(List<Path> files, Catalogue catalogue) {
    SERVICES.forEach(Startup::start);
    Display display = display();
    try {
      PlatformUI.createAndRunWorkbench(
          display,
          new WorkbenchAdvisor() {
            @Override
            public String getInitialWindowPerspectiveId() {
              return Layout.ID;
            }
          });
    } finally {
      display.dispose();
    }
  }

  private static void start(String bundle) {
    try {
      Platform.getBundle(bundle).start(Bundle.START_TRANSIENT);
    } catch (BundleException failed) {
      throw new IllegalStateException(bundle + " did not start", failed);
    }
  }

  private static Display display() {
    try {
      return PlatformUI.createDisplay();
    } catch (SWTError noDisplay) {
      throw new InputException(
          "The workbench needs a display, and none could be opened.",
          "Start it from a desktop, or see \"gargoyle --help\" for the commands that need none.");
    } catch (UnsatisfiedLinkError noToolkit) {
      throw new InputException(
          "The workbench needs GTK 3, which could not be loaded.",
          "Install it (libgtk-3-0 on Debian and Ubuntu, gtk3 on Fedora).");
    }
  }
}
