package gargoyle.ui.widgets;

import gargoyle.api.InputException;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Menus, messages and views that appear on request. */
public final class Popups {
  private Popups() {}

  /** A text for a label or a menu, which would take {@code &} for the mark of a mnemonic. */
  public static String literal(String text) {
    return text.replace("&", "&&");
  }

  /** Does something, and shows the message if it is refused. */
  public static void guard(Runnable action) {
    try {
      action.run();
    } catch (InputException refused) {
      complain(refused.getMessage());
    }
  }

  public static void complain(String message) {
    MessageDialog.openError(shell(), "Gargoyle", literal(message));
  }

  /** Asks a question, and returns the index of the answer, or -1 if the dialog was closed. */
  public static int ask(String title, String question, String... answers) {
    return new MessageDialog(
            shell(), title, null, literal(question), MessageDialog.QUESTION, 0, answers)
        .open();
  }

  /** The shell that a dialog should belong to. */
  public static Shell shell() {
    return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
  }

  /** Shows a menu once, under a control. */
  public static void below(Control control, MenuManager menu) {
    Menu popup = menu.createContextMenu(control);
    // The chosen item hears of it only after the menu has gone.
    popup.addListener(SWT.Hide, event -> control.getDisplay().asyncExec(menu::dispose));
    popup.setLocation(control.toDisplay(0, control.getSize().y));
    popup.setVisible(true);
  }

  /** Gives a control a context menu that is filled each time that it opens. */
  public static void attach(Control control, IMenuListener fill) {
    MenuManager menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(fill);
    control.setMenu(menu.createContextMenu(control));
    control.addListener(SWT.Dispose, event -> menu.dispose());
  }

  /** Shows one of our own views, in a mode of {@link IWorkbenchPage}. */
  public static IViewPart showView(IWorkbenchPage page, String id, int mode) {
    try {
      return page.showView(id, null, mode);
    } catch (PartInitException broken) {
      throw new IllegalStateException("The view " + id + " did not open", broken);
    }
  }
}
