package gargoyle.ui.look;

import java.util.Arrays;
import java.util.function.Function;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.PlatformUI;
import org.osgi.service.prefs.BackingStoreException;

/**
 * The light and the dark theme, and colours for text that suit either. The toolkit draws widgets in
 * the theme, and the style sheets touch only the tabs, so a widget keeps any colour that it is
 * given. To have that colour change with the theme, give it through {@link #follow}.
 */
public final class Themes {
  private static final String KEY = "theme";
  private static final String TINT = Themes.class.getName() + ".tint";

  /** What the user can ask for. */
  public enum Choice {
    SYSTEM,
    LIGHT,
    DARK
  }

  private Themes() {}

  public static Choice chosen() {
    String stored = preferences().get(KEY, "");
    return Arrays.stream(Choice.values())
        .filter(choice -> choice.name().equals(stored))
        .findFirst()
        .orElse(Choice.SYSTEM);
  }

  /** Changes the theme, now and for later sessions. */
  public static void choose(Choice choice) {
    preferences().put(KEY, choice.name());
    try {
      preferences().flush();
    } catch (BackingStoreException failed) {
      ILog.of(Themes.class).warn("The choice of theme could not be saved.", failed);
    }
    restore();
  }

  /** Applies the remembered choice. Call it on the UI thread, once there is a display. */
  public static void restore() {
    Display display = Display.getCurrent();
    Toolkit toolkit = (Toolkit) display.getData(Toolkit.class.getName());
    if (toolkit == null) {
      toolkit = new Toolkit();
      display.setData(Toolkit.class.getName(), toolkit);
      display.addListener(SWT.Settings, event -> restyle(display));
    }
    toolkit.show(chosen());
    restyle(display);
  }

  /** Runs the painting now, and again after each change of theme while the control lives. */
  public static void follow(Control control, Runnable painting) {
    Display display = control.getDisplay();
    Listener repaint = event -> painting.run();
    display.addListener(SWT.Settings, repaint);
    control.addDisposeListener(event -> display.removeListener(SWT.Settings, repaint));
    painting.run();
  }

  /** Keeps a control's text quieter than the rest, in either theme. */
  public static <T extends Control> T mute(T control) {
    return tint(control, Themes::muted);
  }

  /** Keeps a control's text in a colour such as {@code Themes::error}, until it is tinted anew. */
  public static <T extends Control> T tint(T control, Function<Control, Color> colour) {
    boolean followed = control.getData(TINT) != null;
    Runnable painting = () -> control.setForeground(colour.apply(control));
    control.setData(TINT, painting);
    if (followed) {
      painting.run();
    } else {
      follow(control, () -> ((Runnable) control.getData(TINT)).run());
    }
    return control;
  }

  public static Color muted(Control control) {
    return isDark(control) ? new Color(168, 173, 179) : new Color(98, 104, 112);
  }

  public static Color error(Control control) {
    return isDark(control) ? new Color(255, 138, 130) : new Color(190, 40, 35);
  }

  public static Color warning(Control control) {
    return isDark(control) ? new Color(240, 186, 80) : new Color(145, 92, 0);
  }

  public static Color accent(Control control) {
    return isDark(control) ? new Color(112, 180, 245) : new Color(26, 102, 180);
  }

  public static boolean isDark(Control control) {
    return isDark(control.getBackground());
  }

  private static boolean isDark(Color colour) {
    return 0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue() < 128;
  }

  /** The tabs go by what the toolkit really shows, which the desktop may have the last word on. */
  @SuppressWarnings("restriction") // Eclipse has never declared its theme engine stable.
  private static void restyle(Display display) {
    boolean dark = isDark(display.getSystemColor(SWT.COLOR_WIDGET_BACKGROUND));
    String theme = dark ? "gargoyle.ui.dark" : "gargoyle.ui.light";
    // The style engine starts from this, if it has yet to start.
    InstanceScope.INSTANCE.getNode("org.eclipse.e4.ui.css.swt.theme").put("themeid", theme);
    if (PlatformUI.isWorkbenchRunning()) {
      IThemeEngine engine = PlatformUI.getWorkbench().getService(IThemeEngine.class);
      if (engine != null) {
        engine.setTheme(theme, false);
      }
    }
  }

  private static IEclipsePreferences preferences() {
    return InstanceScope.INSTANCE.getNode("gargoyle.ui");
  }
}
