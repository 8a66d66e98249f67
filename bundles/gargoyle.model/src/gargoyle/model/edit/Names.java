package gargoyle.model.edit;

import gargoyle.api.InputException;
import gargoyle.model.Nodes;
import gargoyle.model.StudyTexts;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Keeps names apart, since files and options refer to elements by them. */
public final class Names {
  private Names() {}

  /**
   * Gives an element of a scene a name, or none for a blank one.
   *
   * @throws InputException if another of its kind has that name
   */
  public static void rename(NamedNode node, String name) {
    String old = Nodes.name(node);
    node.setName(name.isBlank() ? null : name.strip());
    String next = Nodes.name(node);
    if (!next.equals(old) && counts(node) && taken(node, Set.of(node)).contains(next)) {
      throw new InputException(
          "Another element is already called \"" + next + "\".", "Give each a name of its own.");
    }
    StudyTexts.follow(node, old);
  }

  /** Numbers the names, within a new element, that others of their kind have already. */
  static void distinguish(Node added) {
    Set<Node> pending = new HashSet<>(Nodes.within(added));
    Set<String> objects = added instanceof ObjectNode object ? taken(object, pending) : Set.of();
    for (Node node : Nodes.within(added)) {
      if (node instanceof NamedNode named && counts(named)) {
        Set<String> taken = node instanceof ObjectNode ? objects : taken(named, Set.of(node));
        String name = Nodes.name(node);
        String stem = name.replaceFirst("-\\d+$", "");
        for (int number = 2; taken.contains(name); number++) {
          name = stem + "-" + number;
          named.setName(name);
        }
        taken.add(name);
      }
    }
  }

  /** An unnamed object or zone clashes with nothing, whereas a contribution goes by its type. */
  private static boolean counts(NamedNode node) {
    return node.getName() != null || node instanceof ContributedNode;
  }

  /** All objects are of one kind. Any other element has only its siblings for rivals. */
  private static Set<String> taken(NamedNode node, Set<Node> apartFrom) {
    List<Node> rivals =
        node instanceof ObjectNode
            ? Nodes.within((Node) EcoreUtil.getRootContainer(node)).stream()
                .filter(ObjectNode.class::isInstance)
                .toList()
            : Arrangement.held((Node) node.eContainer(), node.eContainmentFeature());
    return rivals.stream()
        .filter(rival -> !apartFrom.contains(rival) && counts((NamedNode) rival))
        .map(Nodes::name)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
