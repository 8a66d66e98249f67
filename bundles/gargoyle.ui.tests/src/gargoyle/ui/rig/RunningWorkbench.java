package gargoyle.ui.rig;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.fixtures.Prerequisite;
import gargoyle.ui.window.Startup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Starts the real workbench before the first test that asks for it, and closes it after the last.
 * After each test it closes dialogs and scratch shells, and fails the test if an error or a warning
 * was logged. Editors stay open.
 */
public final class RunningWorkbench implements BeforeEachCallback, AfterEachCallback {
  private static final Duration LIMIT = Duration.ofMinutes(2);
  private static final BlockingQueue<IStatus> LOGGED = new LinkedBlockingQueue<>();

  /** Takes the errors and warnings logged so far, for a test that expects some. */
  public static List<IStatus> takeLogged() {
    List<IStatus> taken = new ArrayList<>();
    LOGGED.drainTo(taken);
    return taken;
  }

  public static IWorkbenchWindow window() {
    return Ui.call(() -> PlatformUI.getWorkbench().getWorkbenchWindows()[0]);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    String display = System.getenv("GARGOYLE_TEST_DISPLAY");
    Prerequisite.require(
        display != null && display.equals(System.getenv("DISPLAY")),
        "The workbench's tests need GTK 3 and the Xvfb that releng/build test starts");
    context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .getOrComputeIfAbsent(Session.class, key -> Session.open(), Session.class);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (!PlatformUI.isWorkbenchRunning()) {
      return;
    }
    Ui.run(RunningWorkbench::closeDialogs);
    // What the closing queued runs before this returns.
    Ui.run(() -> {});
    List<IStatus> logged = takeLogged();
    if (!logged.isEmpty()) {
      throw new AssertionError("The platform log received " + logged, logged.get(0).getException());
    }
  }

  private static void closeDialogs() {
    Shell window = window().getShell();
    for (Shell shell : window.getDisplay().getShells()) {
      if (shell != window
          && !shell.isDisposed()
          && shell.isVisible()
          && (shell.getStyle() & SWT.TITLE) != 0) {
        shell.close();
      }
    }
  }

  /** JUnit closes this when all tests have run. */
  private record Session(FutureTask<Void> workbench) implements AutoCloseable {

    static Session open() {
      Platform.addLogListener(
          (status, bundle) -> {
            if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
              LOGGED.add(status);
            }
          });
      // The viewport is traced after every edit, at a cost that grows with its area.
      IEclipsePreferences size = InstanceScope.INSTANCE.getNode("gargoyle.ui");
      size.putInt("width", 1040);
      size.putInt("height", 640);
      FutureTask<Void> workbench =
          new FutureTask<>(
              () -> new Startup().open(List.of(), new Catalogue(RegistryFactory.getRegistry())),
              null);
      Thread thread = new Thread(workbench, "workbench");
      thread.setDaemon(true);
      thread.start();
      Session session = new Session(workbench);
      session.awaitWindow();
      return session;
    }

    private void awaitWindow() {
      long deadline = System.nanoTime() + LIMIT.toNanos();
      while (!PlatformUI.isWorkbenchRunning() || PlatformUI.getWorkbench().isStarting()) {
        if (workbench.isDone()) {
          awaitEnd();
        }
        if (workbench.isDone() || System.nanoTime() > deadline) {
          throw new AssertionError("The workbench did not start. It logged " + takeLogged());
        }
        LockSupport.parkNanos(20_000_000);
      }
      Ui.run(() -> window().getShell().forceActive());
    }

    @Override
    public void close() {
      if (!workbench.isDone()) {
        Ui.start(
            () -> {
              window().getActivePage().closeAllEditors(false);
              PlatformUI.getWorkbench().close();
            });
      }
      awaitEnd();
    }

    private void awaitEnd() {
      try {
        workbench.get(LIMIT.toSeconds(), TimeUnit.SECONDS);
      } catch (ExecutionException | TimeoutException | InterruptedException failed) {
        throw new AssertionError("The workbench did not end cleanly", failed);
      }
    }
  }
}
