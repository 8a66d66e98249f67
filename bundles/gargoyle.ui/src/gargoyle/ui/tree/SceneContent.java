package gargoyle.ui.tree;

import gargoyle.model.edit.SceneItems;
import org.eclipse.jface.viewers.ITreeContentProvider;

/** Gives JFace the rows of EMF's item providers. The input is the {@link SceneItems}. */
final class SceneContent implements ITreeContentProvider {
  private final SceneItems items;

  SceneContent(SceneItems items) {
    this.items = items;
  }

  @Override
  public Object[] getElements(Object input) {
    return items.content(items.scene()).getElements(items.scene()).toArray();
  }

  @Override
  public Object[] getChildren(Object row) {
    return items.content(row).getChildren(row).toArray();
  }

  @Override
  public Object getParent(Object row) {
    return items.content(row).getParent(row);
  }

  @Override
  public boolean hasChildren(Object row) {
    return items.content(row).hasChildren(row);
  }
}
