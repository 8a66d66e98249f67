package gargoyle.ui.look;

import gargoyle.ui.look.Themes.Choice;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/**
 * Asks the native toolkit for light or dark widgets. SWT has no public way, and its own lies in a
 * class that differs with the platform, hence the reflection.
 */
final class Toolkit {
  /** The theme that is built into GTK, and has both variants. */
  private static final String GTK_DEFAULT = "Adwaita";

  private final boolean desktopIsDark = Display.isSystemDarkTheme();
  private String desktopTheme;
  private Choice shown = Choice.SYSTEM;

  void show(Choice choice) {
    if (choice == shown && !desktopIsDark) {
      return;
    }
    shown = choice;
    boolean dark = choice == Choice.SYSTEM ? desktopIsDark : choice == Choice.DARK;
    try {
      if (SWT.getPlatform().equals("gtk")) {
        nameGtkTheme(dark);
      }
      internal("OS").getMethod("setTheme", boolean.class).invoke(null, dark);
    } catch (ReflectiveOperationException failed) {
      ILog.of(Toolkit.class).warn("The theme could not be changed.", failed);
    }
  }

  /** A theme such as Yaru-dark has no light variant to prefer. */
  private void nameGtkTheme(boolean dark) throws ReflectiveOperationException {
    if (desktopTheme == null) {
      desktopTheme = (String) internal("OS").getMethod("getThemeName").invoke(null);
    }
    if (desktopTheme.toLowerCase(Locale.ROOT).contains("dark")) {
      Object settings = internal("GTK").getMethod("gtk_settings_get_default").invoke(null);
      internal("OS")
          .getMethod("g_object_set", long.class, byte[].class, byte[].class, long.class)
          .invoke(
              null, settings, text("gtk-theme-name"), text(dark ? desktopTheme : GTK_DEFAULT), 0L);
    }
  }

  private static byte[] text(String text) {
    return (text + '\0').getBytes(StandardCharsets.UTF_8);
  }

  private static Class<?> internal(String name) throws ClassNotFoundException {
    return Class.forName(
        "org.eclipse.swt.internal." + SWT.getPlatform() + "." + name,
        true,
        SWT.class.getClassLoader());
  }
}
