package gargoyle.model.xml;

import gargoyle.api.InputException;
import gargoyle.model.Nodes;
import gargoyle.model.Spelling;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ScenePackage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Which element may stand within which. */
final class Containment {

  private Containment() {}

  /**
   * Adds the element that a tag stands for. Within a contributed element any tag will do.
   *
   * @throws InputException if it cannot stand there
   */
  static Node add(Node parent, String tag) {
    Map<String, EClass> allowed = allowed(parent);
    EClass type = allowed.get(tag);
    if (type != null) {
      return attach(parent, (Node) EcoreUtil.create(type));
    }
    if (parent instanceof GenericNode generic) {
      ChildNode child = SceneFactory.eINSTANCE.createChildNode();
      child.setRole(tag);
      generic.getChildren().add(child);
      return child;
    }
    throw new InputException(
        "<" + tag + "> is not an element of <" + Nodes.tag(parent) + ">.",
        allowed.isEmpty()
            ? "That holds no elements: end its tag with \"/>\"."
            : Spelling.advice(tag, allowed.keySet()));
  }

  private static Map<String, EClass> allowed(Node parent) {
    Map<String, EClass> allowed = new LinkedHashMap<>();
    ScenePackage.eINSTANCE
        .getEClassifiers()
        .forEach(
            classifier -> {
              if (classifier instanceof EClass type
                  && hasTag(type)
                  && holder(parent, type).isPresent()) {
                allowed.put(Nodes.tag(type), type);
              }
            });
    return allowed;
  }

  private static boolean hasTag(EClass type) {
    return !type.isAbstract()
        && type != ScenePackage.Literals.CHILD_NODE
        && type != ScenePackage.Literals.VALUE_NODE;
  }

  private static Optional<EReference> holder(Node parent, EClass type) {
    return parent.eClass().getEAllContainments().stream()
        .filter(reference -> reference.getEReferenceType().isSuperTypeOf(type))
        .findFirst();
  }

  private static Node attach(Node parent, Node child) {
    EReference holder = holder(parent, child.eClass()).orElseThrow();
    if (holder.isMany()) {
      // EMF's reflection gives a containment list no element type.
      @SuppressWarnings("unchecked")
      List<Node> siblings = (List<Node>) parent.eGet(holder);
      siblings.add(child);
    } else if (parent.eIsSet(holder)) {
      throw new InputException(
          "This is a second <" + Nodes.tag(child) + "> in one <" + Nodes.tag(parent) + ">.",
          "Keep only one.");
    } else {
      parent.eSet(holder, child);
    }
    return child;
  }
}
