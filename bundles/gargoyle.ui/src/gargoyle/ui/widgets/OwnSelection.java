package gargoyle.ui.widgets;

import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;

/**
 * A pane whose selection is not the scene's. While it has the focus, Cut, Copy, Paste and Delete
 * leave the scene's elements alone.
 */
public interface OwnSelection {

  /** Puts what is selected on the clipboard, if that is text. */
  default void copy() {}

  /** Puts a text on the clipboard, unless it is empty. */
  static void toClipboard(String text) {
    if (!text.isEmpty()) {
      Clipboard clipboard = new Clipboard(Display.getCurrent());
      try {
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
      } finally {
        clipboard.dispose();
      }
    }
  }
}
