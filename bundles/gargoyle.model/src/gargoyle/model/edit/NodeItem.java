package gargoyle.model.edit;

import gargoyle.model.Nodes;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SiteNode;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.edit.provider.IEditingDomainItemProvider;
import org.eclipse.emf.edit.provider.IItemLabelProvider;
import org.eclipse.emf.edit.provider.IStructuredItemContentProvider;
import org.eclipse.emf.edit.provider.ITreeItemContentProvider;
import org.eclipse.emf.edit.provider.ItemProviderAdapter;

/**
 * The item provider of every element. The scene stands beside its site and sections and not above
 * them, which saves a narrow tree one level.
 */
final class NodeItem extends ItemProviderAdapter
    implements IEditingDomainItemProvider,
        IStructuredItemContentProvider,
        ITreeItemContentProvider,
        IItemLabelProvider {
  private final SceneItems items;

  NodeItem(SceneItems items) {
    super(items);
    this.items = items;
  }

  @Override
  public Collection<?> getElements(Object scene) {
    return Stream.concat(
            Stream.of(items.scene(), items.scene().getSite()).filter(Objects::nonNull),
            items.sections().stream())
        .toList();
  }

  @Override
  protected Collection<? extends EStructuralFeature> getChildrenFeatures(Object node) {
    return node instanceof Scene ? List.of() : Arrangement.holders((Node) node);
  }

  @Override
  public Object getParent(Object row) {
    Node node = (Node) row;
    if (!(node.eContainer() instanceof Scene)) {
      return node.eContainer() instanceof Node parent ? parent : null;
    }
    return items.sections().stream()
        .filter(section -> section.holder() == node.eContainmentFeature())
        .findFirst()
        .orElse(null);
  }

  @Override
  public String getText(Object node) {
    if (node instanceof Scene) {
      return "Scene";
    }
    return node instanceof SiteNode ? "Site" : Nodes.name((Node) node);
  }
}
