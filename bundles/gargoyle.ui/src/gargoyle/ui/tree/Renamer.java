package gargoyle.ui.tree;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TreeEditor;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** A box over a row, in which its name is typed. */
final class Renamer {
  private final Text box;
  private final TreeEditor editor;
  private final Consumer<String> rename;
  private final String old;

  private Renamer(TreeItem item, String name, Consumer<String> rename) {
    this.rename = rename;
    old = name;
    Tree tree = item.getParent();
    box = new Text(tree, SWT.BORDER);
    box.setText(name);
    editor = new TreeEditor(tree);
    editor.grabHorizontal = true;
    editor.minimumHeight = box.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
    editor.setEditor(box, item);
    box.addListener(SWT.DefaultSelection, event -> end(true));
    box.addListener(SWT.FocusOut, event -> end(true));
    box.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            event.doit = false;
            end(false);
          }
        });
    box.setFocus();
    box.selectAll();
  }

  static void open(TreeItem item, String name, Consumer<String> rename) {
    new Renamer(item, name, rename);
  }

  private void end(boolean keep) {
    if (editor.getEditor() != null) {
      String name = box.getText();
      Control tree = box.getParent();
      boolean hadFocus = box.isFocusControl();
      editor.dispose();
      box.setVisible(false);
      // GTK is still delivering the box's event.
      tree.getDisplay().asyncExec(box::dispose);
      if (hadFocus) {
        tree.setFocus();
      }
      if (keep && !name.equals(old)) {
        rename.accept(name);
      }
    }
  }
}
