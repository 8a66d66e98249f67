package gargoyle.model;

import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EClass;

/** What the elements of a scene are called. */
public final class Nodes {

  private static final String SUFFIX = "Node";

  private Nodes() {}

  /** The tag of a class of element. */
  public static String tag(EClass type) {
    String name = type.getName();
    return Spelling.kebab(
        name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name);
  }

  public static String tag(Node node) {
    return node instanceof ChildNode child ? child.getRole() : tag(node.eClass());
  }

  /** An element's own name, or else its type if it is contributed, or else its tag. */
  public static String name(Node node) {
    if (node instanceof NamedNode named && named.getName() != null) {
      return named.getName();
    }
    if (node instanceof ContributedNode contributed && contributed.getType() != null) {
      return contributed.getType();
    }
    return tag(node);
  }

  /** An element as a message names it, such as {@code box "sill"}. */
  public static String label(Node node) {
    return name(node).equals(tag(node)) ? tag(node) : tag(node) + " \"" + name(node) + "\"";
  }

  /** Whether an element and all that encloses it are switched on. */
  public static boolean isActive(Node node) {
    return (!(node instanceof NamedNode named) || named.isEnabled())
        && (!(node.eContainer() instanceof Node parent) || isActive(parent));
  }

  /** An element and all within it, in the order of a saved file. */
  public static List<Node> within(Node root) {
    List<Node> nodes = new ArrayList<>(List.of(root));
    root.eAllContents()
        .forEachRemaining(
            content -> {
              if (content instanceof Node node) {
                nodes.add(node);
              }
            });
    return nodes;
  }

  /**
   * The scene's material of that name. If there is none, the stock material of that id is added.
   */
  public static MaterialNode material(Scene scene, String name, String place) {
    for (MaterialNode material : scene.getMaterials()) {
      if (name(material).equals(name)) {
        return material;
      }
    }
    MaterialNode stock = SceneFactory.eINSTANCE.createMaterialNode();
    stock.setName(name);
    stock.setType(name);
    Places.mark(stock, Places.ELEMENT, place);
    scene.getMaterials().add(stock);
    return stock;
  }
}
