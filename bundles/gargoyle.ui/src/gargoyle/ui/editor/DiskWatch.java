package gargoyle.ui.editor;

import gargoyle.api.InputException;
import gargoyle.ui.document.FileState;
import gargoyle.ui.document.SceneDocument;
import gargoyle.ui.session.Latest;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Popups;
import java.nio.file.Files;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Notices that another program has changed a scene's file or its models, and asks what to do. */
final class DiskWatch {
  private static final int MILLISECONDS = 1500;

  private final Session session;
  private final Control editor;
  private final Latest reader;
  private final Runnable tick = this::look;

  DiskWatch(Session session, Control editor) {
    this.session = session;
    this.editor = editor;
    reader = new Latest("file watch", session.host());
    Shell shell = editor.getShell();
    // A model is saved in another program, so it can only have changed while that was in front.
    org.eclipse.swt.widgets.Listener recheck = event -> session.check();
    shell.addListener(SWT.Activate, recheck);
    editor.addListener(
        SWT.Dispose,
        event -> {
          shell.removeListener(SWT.Activate, recheck);
          event.display.timerExec(-1, tick);
          reader.close();
        });
    later();
  }

  private void later() {
    if (!editor.isDisposed()) {
      editor.getDisplay().timerExec(MILLISECONDS, tick);
    }
  }

  /** Only a user who is looking at this scene, and at no dialog, is asked. */
  private boolean isInFront() {
    return editor.isVisible() && editor.getDisplay().getActiveShell() == editor.getShell();
  }

  private void look() {
    Optional<FileState> known = session.document().disk();
    if (known.isEmpty() || !isInFront()) {
      later();
      return;
    }
    reader.submit(
        workers -> known.get().isOutdated(),
        outdated -> {
          if (outdated && isInFront() && session.document().isChangedOnDisk()) {
            ask();
          }
          later();
        },
        session.host()::log);
  }

  private void ask() {
    SceneDocument document = session.document();
    session.finishTyping();
    if (!Files.exists(document.file())) {
      document.keepOwn();
      session.documentChanged();
      session.say(document.file() + " has been moved or deleted. Save to write it again.");
      return;
    }
    String unsaved =
        document.isDirty()
            ? " You have unsaved changes here; after a reload, Undo brings them back."
            : "";
    int answer =
        Popups.ask(
            "Changed on disk",
            document.file() + " has been changed by another program." + unsaved,
            "Reload",
            "Keep mine");
    try {
      if (answer == 0) {
        document.reload();
      } else {
        document.keepOwn();
      }
    } catch (InputException unreadable) {
      document.keepOwn();
      Popups.complain(unreadable.getMessage() + "\n\nThe scene in this window is as it was.");
    }
    session.documentChanged();
  }
}
