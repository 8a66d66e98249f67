package gargoyle.model.edit;

import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import java.util.List;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.edit.provider.IItemLabelProvider;
import org.eclipse.emf.edit.provider.ITreeItemContentProvider;
import org.eclipse.emf.edit.provider.ItemProviderAdapter;

/** The row that gathers one of a scene's lists. It is its own item provider. */
public final class Section extends ItemProviderAdapter
    implements ITreeItemContentProvider, IItemLabelProvider {
  private final Scene scene;
  private final EReference holder;
  private final String title;

  Section(SceneItems items, Scene scene, EReference holder, String title) {
    super(items);
    this.scene = scene;
    this.holder = holder;
    this.title = title;
  }

  /** The scene's list that it stands for. */
  public EReference holder() {
    return holder;
  }

  @Override
  public List<Node> getChildren(Object section) {
    return Arrangement.held(scene, holder);
  }

  @Override
  public boolean hasChildren(Object section) {
    return scene.eIsSet(holder);
  }

  @Override
  public Object getParent(Object section) {
    return null;
  }

  @Override
  public String getText(Object section) {
    return title;
  }
}
