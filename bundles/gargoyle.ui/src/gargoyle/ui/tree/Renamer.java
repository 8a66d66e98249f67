package gargoyle.ui.tree;

import gargoyle.api.InputException;
import gargoyle.model.Nodes;
import gargoyle.model.scene.NamedNode;
import gargoyle.ui.edits.Edits;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Popups;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TreeEditor;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** A box over a row, in which its name is typed. */
final class Renamer {
  private final Session session;
  private final NamedNode node;
  private final Text box;
  private final TreeEditor editor;

  private Renamer(TreeItem item, Session session, NamedNode node) {
    this.session = session;
    this.node = node;
    Tree tree = item.getParent();
    box = new Text(tree, SWT.BORDER);
    box.setText(Nodes.name(node));
    editor = new TreeEditor(tree);
    editor.grabHorizontal = true;
    editor.minimumHeight = box.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
    editor.setEditor(box, item);
    box.addListener(SWT.Modify, event -> session.setTyping(Optional.of(() -> end(true))));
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

  static void open(TreeItem item, Session session, NamedNode node) {
    new Renamer(item, session, node);
  }

  /** Closes the box. False if the name is refused. */
  private boolean end(boolean keep) {
    if (box.isDisposed() || editor.getEditor() == null) {
      return true;
    }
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
    session.setTyping(Optional.empty());
    try {
      if (keep && !name.equals(Nodes.name(node))) {
        new Edits(session).rename(node, name);
      }
      return true;
    } catch (InputException refused) {
      tree.getDisplay().asyncExec(() -> Popups.complain(refused.getMessage()));
      return false;
    }
  }
}
