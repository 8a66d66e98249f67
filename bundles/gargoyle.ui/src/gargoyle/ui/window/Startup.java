package gargoyle.ui.window;

import gargoyle.api.InputException;
import gargoyle.cli.Workbench;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.io.Cache;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Host;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;

/** Starts what only the workbench needs, and runs it. */
public final class Startup implements Workbench {
  /** Started here and not by the product, so that other commands do not wait for them. */
  private static final List<String> SERVICES =
      List.of("org.apache.felix.scr", "org.eclipse.equinox.event", "gargoyle.ui");

  private record DisplayHost(Display display, Cache cache) implements Host {
    @Override
    public void post(Runnable task) {
      try {
        display.asyncExec(task);
      } catch (SWTException closed) {
        // Work that ends after the window has nobody left to tell.
      }
    }

    @Override
    public void log(Throwable fault) {
      ILog.of(Startup.class).error(String.valueOf(fault.getMessage()), fault);
    }
  }

  @Override
  public void open(List<Path> files, Catalogue catalogue) {
    Cache cache = Cache.ofUser();
    SERVICES.forEach(Startup::start);
    // A layout that Eclipse has stored can keep the window from opening, so none is kept or read.
    System.setProperty("persistState", "false");
    Display.setAppName("Gargoyle");
    Display display = display();
    Bundle own = FrameworkUtil.getBundle(Startup.class);
    Path kept = Platform.getLocation().toPath();
    try (Desk desk =
        new Desk(
            catalogue, kept, own.getDataFile("runs").toPath(), new DisplayHost(display, cache))) {
      // Views and editors find it among their site's services.
      ServiceRegistration<Desk> service =
          own.getBundleContext().registerService(Desk.class, desk, null);
      Themes.restore();
      PlatformUI.createAndRunWorkbench(display, new Advisor(desk, files));
      service.unregister();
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
