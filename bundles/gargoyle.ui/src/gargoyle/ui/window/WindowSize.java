package gargoyle.ui.window;

import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.prefs.BackingStoreException;

/** The window's size, kept from one start to the next. */
final class WindowSize {
  private static final Point LARGEST = new Point(1680, 1020);
  private static final Point SMALLEST = new Point(800, 500);

  private WindowSize() {}

  /** As it was last, or else large, but never beyond the screen. */
  static Point first() {
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    if (isMaximised()) {
      return new Point(screen.width, screen.height);
    }
    return new Point(
        Math.min(screen.width, Math.max(SMALLEST.x, kept().getInt("width", LARGEST.x))),
        Math.min(screen.height, Math.max(SMALLEST.y, kept().getInt("height", LARGEST.y))));
  }

  /** Maximises a shell if the last one was, and notes its size from now on. */
  static void follow(Shell shell) {
    if (isMaximised()) {
      shell.setMaximized(true);
    }
    shell.addListener(SWT.Dispose, event -> keep(shell));
  }

  private static void keep(Shell shell) {
    kept().putBoolean("maximised", shell.getMaximized());
    kept().putInt("width", shell.getSize().x);
    kept().putInt("height", shell.getSize().y);
    try {
      kept().flush();
    } catch (BackingStoreException unwritten) {
      ILog.of(WindowSize.class).warn("The window's size could not be saved.", unwritten);
    }
  }

  private static boolean isMaximised() {
    return kept().getBoolean("maximised", false);
  }

  private static IEclipsePreferences kept() {
    return InstanceScope.INSTANCE.getNode("gargoyle.ui");
  }
}
