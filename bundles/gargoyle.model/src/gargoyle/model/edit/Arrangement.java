package gargoyle.model.edit;

import gargoyle.api.InputException;
import gargoyle.model.Nodes;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ScenePackage;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Puts elements into a scene, moves them about and takes them out, keeping it fit to be saved. */
public final class Arrangement {

  /**
   * A place for an element.
   *
   * @param before the sibling to stand before, or empty for the end
   */
  public record Slot(Node parent, EReference holder, Optional<Node> before) {}

  private Arrangement() {}

  /** The lists and single places in which an element holds others. */
  public static List<EReference> holders(Node parent) {
    return parent.eClass().getEAllContainments().stream()
        .filter(each -> ScenePackage.Literals.NODE.isSuperTypeOf(each.getEReferenceType()))
        .toList();
  }

  /** What an element holds in one of them. */
  public static List<Node> held(Node parent, EReference holder) {
    if (holder.isMany()) {
      return List.copyOf(list(parent, holder));
    }
    return parent.eGet(holder) instanceof Node only ? List.of(only) : List.of();
  }

  /** The end of what a parent holds, if it can hold such an element. */
  public static Optional<Slot> within(Node parent, Node node) {
    return holders(parent).stream()
        .filter(holder -> holder.getEReferenceType().isInstance(node))
        .findFirst()
        .map(holder -> new Slot(parent, holder, Optional.empty()));
  }

  /** The place just before or after a sibling, if such an element can stand there. */
  public static Optional<Slot> beside(Node sibling, boolean after, Node node) {
    EReference holder = sibling.eContainmentFeature();
    if (!(sibling.eContainer() instanceof Node parent)
        || !holder.getEReferenceType().isInstance(node)) {
      return Optional.empty();
    }
    List<Node> all = held(parent, holder);
    int index = all.indexOf(sibling) + (after ? 1 : 0);
    return Optional.of(new Slot(parent, holder, all.stream().skip(index).findFirst()));
  }

  /** Where an element goes when added at another: within it, or after it, or so at its parent. */
  public static Optional<Slot> near(Node target, Node node) {
    return within(target, node)
        .or(() -> beside(target, true, node))
        .or(() -> target.eContainer() instanceof Node up ? near(up, node) : Optional.empty());
  }

  /**
   * Puts an element in a place, taking it from where it was. Names that are taken get a number.
   *
   * @throws InputException if it would lie within itself, or too deep
   */
  public static void put(Node node, Slot slot) {
    if (EcoreUtil.isAncestor(node, slot.parent())) {
      throw new InputException(
          "The " + Nodes.label(node) + " cannot go inside itself.", "Choose another place.");
    }
    if (slot.before().filter(node::equals).isPresent()) {
      return;
    }
    boolean isNew = !EcoreUtil.isAncestor(EcoreUtil.getRootContainer(slot.parent()), node);
    if (slot.holder().isMany()) {
      List<Node> siblings = list(slot.parent(), slot.holder());
      siblings.remove(node);
      siblings.add(slot.before().map(siblings::indexOf).orElse(siblings.size()), node);
    } else {
      slot.parent().eSet(slot.holder(), node);
    }
    if (Nodes.within(node).stream().anyMatch(each -> depth(each) > SceneFiles.DEEPEST)) {
      throw new InputException(
          "Elements would be nested more than " + SceneFiles.DEEPEST + " deep.",
          "Merge some of the groups.");
    }
    if (isNew) {
      Names.distinguish(node);
    }
  }

  /** Takes elements out. Whatever wore a material among them is left with none. */
  public static void remove(Scene scene, List<Node> nodes) {
    outermost(nodes).forEach(EcoreUtil::remove);
    for (Node node : Nodes.within(scene)) {
      worn(node)
          .forEach(
              (reference, material) -> {
                if (material.eContainer() != scene) {
                  node.eUnset(reference);
                }
              });
    }
  }

  /** Those that lie within none of the others. */
  public static List<Node> outermost(List<Node> nodes) {
    Set<Node> all = new HashSet<>(nodes);
    return nodes.stream()
        .filter(
            node ->
                Stream.iterate(node.eContainer(), Objects::nonNull, EObject::eContainer)
                    .noneMatch(all::contains))
        .toList();
  }

  /** Whether it is one of a list. The scene, its site and a view's renderer are always there. */
  public static boolean isRemovable(Node node) {
    return node.eContainer() != null && node.eContainmentFeature().isMany();
  }

  /** The materials that an element names, as its material or as its coating. */
  static Map<EReference, MaterialNode> worn(Node node) {
    Map<EReference, MaterialNode> worn = new LinkedHashMap<>();
    for (EReference reference : node.eClass().getEAllReferences()) {
      if (node.eGet(reference) instanceof MaterialNode material) {
        worn.put(reference, material);
      }
    }
    return worn;
  }

  private static long depth(EObject node) {
    return Stream.iterate(node, Objects::nonNull, EObject::eContainer).count();
  }

  /** EMF's reflection gives a containment list no element type. */
  @SuppressWarnings("unchecked")
  private static List<Node> list(Node parent, EReference holder) {
    return (List<Node>) parent.eGet(holder);
  }
}
