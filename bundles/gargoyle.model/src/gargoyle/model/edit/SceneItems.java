package gargoyle.model.edit;

import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ScenePackage;
import java.util.List;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.common.notify.impl.AdapterFactoryImpl;
import org.eclipse.emf.edit.provider.IItemLabelProvider;
import org.eclipse.emf.edit.provider.ITreeItemContentProvider;

/** Gives each element of one scene its item provider. */
public final class SceneItems extends AdapterFactoryImpl {
  private final Scene scene;
  private final List<Section> sections;
  private final NodeItem item = new NodeItem(this);

  public SceneItems(Scene scene) {
    this.scene = scene;
    sections =
        List.of(
            new Section(this, scene, ScenePackage.Literals.SCENE__OBJECTS, "Objects"),
            new Section(this, scene, ScenePackage.Literals.SCENE__MATERIALS, "Materials"),
            new Section(this, scene, ScenePackage.Literals.SCENE__ZONES, "Zones"),
            new Section(this, scene, ScenePackage.Literals.SCENE__SOLVERS, "Phenomena"),
            new Section(this, scene, ScenePackage.Literals.SCENE__APPEARANCES, "Appearances"),
            new Section(this, scene, ScenePackage.Literals.SCENE__PROBES, "Probes"),
            new Section(this, scene, ScenePackage.Literals.SCENE__VIEWS, "Views"),
            new Section(this, scene, ScenePackage.Literals.SCENE__STUDY, "Study"));
  }

  public Scene scene() {
    return scene;
  }

  public List<Section> sections() {
    return sections;
  }

  /** The provider of a row's children and parent. */
  public ITreeItemContentProvider content(Object row) {
    return (ITreeItemContentProvider) adapt(row, ITreeItemContentProvider.class);
  }

  /** A row's name. */
  public String text(Object row) {
    return ((IItemLabelProvider) adapt(row, IItemLabelProvider.class)).getText(row);
  }

  @Override
  public boolean isFactoryForType(Object type) {
    return type == this || type instanceof Class<?> kind && kind.isAssignableFrom(NodeItem.class);
  }

  @Override
  public Adapter adapt(Notifier notifier, Object type) {
    return super.adapt(notifier, this);
  }

  @Override
  protected Adapter createAdapter(Notifier target) {
    return item;
  }
}
