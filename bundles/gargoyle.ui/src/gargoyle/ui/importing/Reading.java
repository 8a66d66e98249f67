package gargoyle.ui.importing;

import gargoyle.api.InputException;
import gargoyle.io.ifc.IfcConvert;
import gargoyle.ui.widgets.Popups;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.swt.widgets.Shell;

/** Reads a model on another thread, behind a dialog that can cancel it. */
final class Reading {
  private static final int POLL_MILLISECONDS = 30;

  private Reading() {}

  /**
   * Empty if the user cancelled, or has been told why the file cannot be read. If it takes
   * IfcConvert, the user is helped to that, and the reading starts again.
   *
   * @param reading is given a check that throws once the user has cancelled
   */
  static <T> Optional<T> withProgress(Shell parent, Path model, Function<Runnable, T> reading) {
    FutureTask<T> task = new FutureTask<>(() -> reading.apply(Reading::checkCancelled));
    ProgressMonitorDialog dialog =
        new ProgressMonitorDialog(parent) {
          @Override
          protected void configureShell(Shell shell) {
            super.configureShell(shell);
            shell.setText("Reading the model");
          }
        };
    try {
      dialog.run(true, true, monitor -> await(task, model, monitor));
      return Optional.of(task.get());
    } catch (InterruptedException cancelled) {
      return Optional.empty();
    } catch (ExecutionException | InvocationTargetException failed) {
      if (failed.getCause() instanceof InputException mistake && IfcConvert.wouldMend(mistake)) {
        return new IfcConvertDialog(parent).ask()
            ? withProgress(parent, model, reading)
            : Optional.empty();
      }
      explain(parent, model, failed.getCause());
      return Optional.empty();
    }
  }

  private static void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  /** Cancel does not wait for the reader, which may be stuck on a slow disk. */
  private static void await(FutureTask<?> task, Path model, IProgressMonitor monitor)
      throws InterruptedException {
    monitor.beginTask(Popups.literal("Reading " + model.getFileName()), IProgressMonitor.UNKNOWN);
    Thread reader = new Thread(task, "Reading a model");
    reader.setDaemon(true);
    reader.start();
    while (!task.isDone()) {
      reader.join(POLL_MILLISECONDS);
      if (monitor.isCanceled()) {
        task.cancel(true);
        throw new InterruptedException();
      }
    }
  }

  private static void explain(Shell parent, Path model, Throwable cause) {
    String message = cause.getMessage();
    if (!(cause instanceof InputException)) {
      ILog.of(Reading.class).error("Reading " + model + " failed.", cause);
      message = model + ": Gargoyle failed while reading it. The error log has the details.";
    }
    MessageDialog.openError(parent, "The model cannot be read", Popups.literal(message));
  }
}
