package gargoyle.ui.document;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.catalogue.Kind;
import gargoyle.model.FileNames;
import gargoyle.model.Nodes;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.ValueNode;
import gargoyle.model.scene.ViewNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What the editor does to elements as they enter a scene or the scene moves. */
public final class Parts {
  private Parts() {}

  /** Adds what a file may leave out but a tree must show: site, property groups and renderers. */
  public static void complete(Node root, Catalogue catalogue) {
    SceneFactory factory = SceneFactory.eINSTANCE;
    for (Node node : Nodes.within(root)) {
      if (node instanceof Scene scene && scene.getSite() == null) {
        scene.setSite(factory.createSiteNode());
      } else if (node instanceof MaterialNode material && catalogue.find(material).isPresent()) {
        for (String id : catalogue.ids(Kind.PROPERTIES)) {
          if (catalogue.applies(id, material.getType())
              && material.getProperties().stream().noneMatch(group -> id.equals(group.getType()))) {
            material.getProperties().add(typed(factory.createPropertiesNode(), id));
          }
        }
      } else if (node instanceof ViewNode view && view.getRenderer() == null) {
        catalogue.all(Kind.RENDERER).stream()
            .filter(Contribution::isDefault)
            .findFirst()
            .ifPresent(usual -> view.setRenderer(typed(factory.createRendererNode(), usual.id())));
      }
    }
  }

  /** Gives a new element its type. */
  public static <N extends ContributedNode> N typed(N node, String type) {
    node.setType(type);
    return node;
  }

  /** Rewrites the paths within an element that goes from one scene file to another. */
  public static void relocate(Node root, Path from, Path to, Catalogue catalogue) {
    if (from.getParent().equals(to.getParent())) {
      return;
    }
    for (Node node : Nodes.within(root)) {
      if (node instanceof MeshNode mesh && mesh.getFile() != null) {
        mesh.setFile(FileNames.moved(mesh.getFile(), from, to));
      } else if (node instanceof SiteNode site && site.getWeather() != null) {
        site.setWeather(FileNames.moved(site.getWeather(), from, to));
      }
      paths(node, catalogue)
          .forEach(value -> value.setText(FileNames.moved(value.getText(), from, to)));
    }
  }

  static boolean hasPaths(Scene scene, Catalogue catalogue) {
    return Nodes.within(scene).stream()
        .anyMatch(
            node ->
                node instanceof MeshNode
                    || node instanceof SiteNode site && site.getWeather() != null
                    || !paths(node, catalogue).isEmpty());
  }

  /** The parameters of an element that name files. */
  private static List<ValueNode> paths(Node node, Catalogue catalogue) {
    if (!(node instanceof GenericNode generic)) {
      return List.of();
    }
    Optional<Declaration> declared = declaration(generic, catalogue);
    return generic.getValues().stream()
        .filter(
            value ->
                declared
                    .flatMap(each -> each.find(value.getName()))
                    .filter(each -> each.type() == Path.class)
                    .isPresent())
        .toList();
  }

  /** The parameters of an element, unless its bundle is missing, too old for it or broken. */
  public static Optional<Declaration> declaration(GenericNode node, Catalogue catalogue) {
    if (node instanceof ChildNode child) {
      return Optional.ofNullable(child.eContainer() instanceof GenericNode up ? up : null)
          .flatMap(parent -> declaration(parent, catalogue))
          .flatMap(parent -> parent.find(child.getRole()))
          .filter(DeclaredParameter::isList)
          .map(DeclaredParameter::element);
    }
    ContributedNode contributed = (ContributedNode) node;
    int version = Objects.requireNonNullElse(contributed.getVersion(), 0);
    try {
      return catalogue
          .find(contributed)
          .filter(installed -> installed.version() >= version)
          .map(Contribution::declaration);
    } catch (ContributionFailure broken) {
      return Optional.empty();
    }
  }

  /** The element, this or one around it, whose bundle cannot say what its values mean. */
  public static Optional<ContributedNode> standIn(Node node, Catalogue catalogue) {
    if (node instanceof ContributedNode contributed) {
      return Optional.of(contributed).filter(each -> declaration(each, catalogue).isEmpty());
    }
    return node instanceof ChildNode && node.eContainer() instanceof Node parent
        ? standIn(parent, catalogue)
        : Optional.empty();
  }
}
