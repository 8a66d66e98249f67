package gargoyle.ui.rig;

import gargoyle.fixtures.Repository;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;

/**
 * Drives the widgets of the {@link RunningWorkbench}. Every method may be called from any thread.
 * Those that find something wait for it to appear, unless they are called on the UI thread.
 */
public final class Ui {
  private static final Duration LIMIT = Duration.ofSeconds(60);

  private Ui() {}

  public static Display display() {
    return PlatformUI.getWorkbench().getDisplay();
  }

  /** Does the work on the UI thread and waits for it. What it throws is thrown here. */
  public static void run(Runnable work) {
    call(
        () -> {
          work.run();
          return null;
        });
  }

  public static <T> T call(Supplier<T> work) {
    return Display.getCurrent() != null ? work.get() : result(begin(work));
  }

  /** Starts work that opens a modal dialog, without waiting. What it throws is logged. */
  public static void start(Runnable work) {
    display().asyncExec(work);
  }

  /** Starts work that opens a modal dialog, whose answer {@link #result} gives later. */
  public static <T> Future<T> begin(Supplier<T> work) {
    FutureTask<T> task = new FutureTask<>(work::get);
    start(task);
    return task;
  }

  public static <T> T result(Future<T> work) {
    try {
      return work.get(LIMIT.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) failed.getCause();
    } catch (TimeoutException | InterruptedException stuck) {
      throw new AssertionError(
          "Work on the UI thread did not end. If it opens a dialog, use Ui.start.", stuck);
    }
  }

  /** Waits until the condition, which is tried on the UI thread, holds. */
  public static void await(String what, BooleanSupplier condition) {
    awaitValue(what, () -> condition.getAsBoolean() ? Optional.of(true) : Optional.empty());
  }

  public static <T> T awaitValue(String what, Supplier<Optional<T>> search) {
    long deadline = System.nanoTime() + LIMIT.toNanos();
    Optional<T> found = call(search);
    while (found.isEmpty() && Display.getCurrent() == null && System.nanoTime() < deadline) {
      LockSupport.parkNanos(20_000_000);
      found = call(search);
    }
    return found.orElseThrow(
        () -> new AssertionError("Waited in vain for " + what + ". See " + screenshot(what)));
  }

  /** Saves the whole screen under {@code target/screenshots}. */
  public static Path screenshot(String name) {
    Path folder = Repository.root().resolve("target/screenshots");
    try {
      Files.createDirectories(folder);
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
    String plain = name.replaceAll("\\W+", "-");
    Path file = folder.resolve(plain.substring(0, Math.min(80, plain.length())) + ".png");
    run(
        () -> {
          Display display = display();
          Image screen = new Image(display, display.getBounds().width, display.getBounds().height);
          GC gc = new GC(display);
          gc.copyArea(screen, 0, 0);
          gc.dispose();
          ImageLoader loader = new ImageLoader();
          loader.data = new ImageData[] {screen.getImageData()};
          screen.dispose();
          loader.save(file.toString(), SWT.IMAGE_PNG);
        });
    return file;
  }

  /** The visible shell whose title contains the text. */
  public static Shell shell(String title) {
    return awaitValue(
        "the shell " + title,
        () ->
            Arrays.stream(display().getShells())
                .filter(shell -> shell.isVisible() && shell.getText().contains(title))
                .findFirst());
  }

  /** Shows a composite alone, in a shell of 1000 by 700 that is closed after the test. */
  public static <T> T scratch(Function<Shell, T> content) {
    return call(
        () -> {
          Shell shell = new Shell(display());
          shell.setText("Scratch");
          shell.setLayout(new FillLayout());
          shell.setSize(1000, 700);
          T made = content.apply(shell);
          shell.open();
          shell.layout(true, true);
          return made;
        });
  }

  /** All visible controls and all items of a class under the parent, as they are now. */
  public static <T extends Widget> List<T> all(Widget parent, Class<T> type) {
    return call(() -> Widgets.under(parent).filter(type::isInstance).map(type::cast).toList());
  }

  public static <T extends Widget> T find(Widget parent, Class<T> type) {
    return find(parent, type, "", widget -> true);
  }

  /** The first whose text, without its mnemonic, or whose hint is exactly this. */
  public static <T extends Widget> T withText(Widget parent, Class<T> type, String text) {
    return find(parent, type, text, widget -> Widgets.says(widget, text));
  }

  /** The first whose tool tip starts with this. */
  public static <T extends Widget> T withTip(Widget parent, Class<T> type, String tip) {
    return find(parent, type, tip, widget -> Widgets.tip(widget).startsWith(tip));
  }

  /** The first of a class that follows a label: the field of a form. */
  public static <T extends Widget> T after(Widget parent, Class<T> type, String label) {
    return awaitValue(
        "a " + type.getSimpleName() + " after " + label,
        () ->
            Widgets.under(parent)
                .dropWhile(widget -> !Widgets.says(widget, label))
                .skip(1)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst());
  }

  public static <T extends Widget> T find(
      Widget parent, Class<T> type, String what, Predicate<T> wanted) {
    return awaitValue(
        ("a " + type.getSimpleName() + " " + what).strip(),
        () -> all(parent, type).stream().filter(wanted).findFirst());
  }

  /** Every text that shows under the parent. */
  public static List<String> texts(Widget parent) {
    return call(
        () -> Widgets.under(parent).map(Widgets::text).filter(text -> !text.isEmpty()).toList());
  }

  /** Presses the button with this text. */
  public static void press(Widget parent, String text) {
    press(withText(parent, Button.class, text));
  }

  public static void press(Button button) {
    await("a button to be enabled", button::isEnabled);
    run(() -> Widgets.press(button));
  }

  public static void press(ToolItem item) {
    await("a tool item to be enabled", item::isEnabled);
    run(() -> Widgets.press(item));
  }

  /** Replaces the text of a field. */
  public static void type(Text field, String text) {
    await("a field to be editable", () -> field.isEnabled() && field.getEditable());
    run(
        () -> {
          field.setFocus();
          field.setText(text);
        });
  }

  /** Replaces the text of a field, and presses Enter. */
  public static void enter(Text field, String text) {
    type(field, text);
    run(() -> field.notifyListeners(SWT.DefaultSelection, new Event()));
  }

  /** Chooses the entry that is this text, or else the first that starts with it. */
  public static void choose(Combo combo, String entry) {
    await("a list to be enabled", combo::isEnabled);
    run(() -> Widgets.choose(combo, entry));
  }
}
