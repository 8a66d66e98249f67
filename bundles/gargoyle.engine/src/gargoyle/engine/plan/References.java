package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.Reference;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.model.Nodes;
import gargoyle.model.Spelling;
import gargoyle.model.Values;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The materials and objects that parameters name. */
public final class References {

  private References() {}

  /** The names of one kind that the scene's elements give, as far as those are switched on. */
  static Set<String> named(Scene scene, Catalogue catalogue, Reference kind) {
    Set<String> names = new LinkedHashSet<>();
    new Completion(scene, catalogue)
        .declarations()
        .forEach(
            (node, declaration) ->
                declaration.values().stream()
                    .filter(
                        parameter ->
                            parameter.annotation().refers() == kind && Nodes.isActive(node))
                    .flatMap(
                        each -> Values.parameter(node, each.name()).or(each::byDefault).stream())
                    .forEach(names::add));
    return names;
  }

  /** What a parameter may name: the scene's own elements, and then any stock materials. */
  public static List<String> choices(Scene scene, Catalogue catalogue, Reference kind) {
    Set<String> names = new LinkedHashSet<>();
    for (Node node : Nodes.within(scene)) {
      if (kind == Reference.MATERIAL
          && node instanceof MaterialNode material
          && Nodes.isActive(node)) {
        names.add(Nodes.name(material));
      } else if (kind == Reference.OBJECT
          && node instanceof ObjectNode object
          && Nodes.isActive(node)) {
        names.add(object.getName());
      }
    }
    if (kind == Reference.MATERIAL) {
      catalogue.baseMaterials().forEach(stock -> names.add(stock.id()));
      scene.getMaterials().stream()
          .filter(node -> !Nodes.isActive(node) || catalogue.isCoating(node.getType()))
          .map(Nodes::name)
          .forEach(names::remove);
    }
    return names.stream().filter(Objects::nonNull).toList();
  }

  /**
   * Checks a name.
   *
   * @throws InputException if the scene has nothing of that kind and name
   */
  static void check(Scene scene, Catalogue catalogue, Reference kind, String name) {
    List<String> known = choices(scene, catalogue, kind);
    if (!known.contains(name)) {
      throw new InputException(
          "The scene has no %s \"%s\" that is switched on."
              .formatted(Spelling.kebab(kind.name()), name),
          known.isEmpty() ? "Add one, and give it that name." : Spelling.advice(name, known));
    }
  }

  /** Gives an element's new name to the parameters that had its former one. */
  public static void follow(NamedNode renamed, String former, Catalogue catalogue) {
    boolean material = renamed instanceof MaterialNode;
    if (!material && !(renamed instanceof ObjectNode)) {
      return;
    }
    Reference kind = material ? Reference.MATERIAL : Reference.OBJECT;
    new Completion((Scene) EcoreUtil.getRootContainer(renamed), catalogue)
        .declarations()
        .forEach(
            (node, declaration) -> {
              for (DeclaredParameter each : declaration.values()) {
                if (each.annotation().refers() == kind
                    && Values.parameter(node, each.name())
                        .or(each::byDefault)
                        .filter(former::equals)
                        .isPresent()) {
                  Values.setParameter(node, each.name(), Nodes.name(renamed));
                }
              }
            });
  }

  /** Removes from some placements those that solvers take over, and returns them. */
  static List<Placement> takeObjects(Scene scene, Catalogue catalogue, List<Placement> placements) {
    Set<String> names = named(scene, catalogue, Reference.OBJECT);
    List<Placement> taken = new ArrayList<>(placements);
    taken.removeIf(placement -> names.stream().noneMatch(placement::belongsTo));
    placements.removeIf(placement -> names.stream().anyMatch(placement::belongsTo));
    return List.copyOf(taken);
  }
}
