package gargoyle.ui.edits;

import gargoyle.api.layer.CommonLayers;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Kind;
import gargoyle.model.FileNames;
import gargoyle.model.Nodes;
import gargoyle.model.SceneFiles;
import gargoyle.model.Values;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.OptionNode;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ScenePackage;
import gargoyle.ui.document.Parts;
import gargoyle.ui.look.Icon;
import gargoyle.ui.properties.Field;
import gargoyle.ui.widgets.Wording;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Everything that can be added to a scene: the model's own elements and the registry's. */
public final class Additions {
  /** One thing to add. */
  public record Addition(String label, Icon icon, Supplier<Node> maker) {}

  private static final SceneFactory FACTORY = SceneFactory.eINSTANCE;

  /** A shell 1.2 m square that stands on its corners. */
  private static final String CANOPY =
      """
      -0.6 -0.6 0, -0.2 -0.6 0.4, 0.2 -0.6 0.4, 0.6 -0.6 0;
      -0.6 -0.2 0.4, -0.2 -0.2 0.8, 0.2 -0.2 0.8, 0.6 -0.2 0.4;
      -0.6 0.2 0.4, -0.2 0.2 0.8, 0.2 0.2 0.8, 0.6 0.2 0.4;
      -0.6 0.6 0, -0.2 0.6 0.4, 0.2 0.6 0.4, 0.6 0.6 0
      """;

  private final Catalogue catalogue;

  public Additions(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /**
   * What one of the scene's lists takes. Models and picks need the user's help, and are not here.
   */
  public List<Addition> to(EReference list) {
    return switch (list.getFeatureID()) {
      case ScenePackage.SCENE__OBJECTS -> shapes();
      case ScenePackage.SCENE__MATERIALS -> contributed(Kind.MATERIAL, FACTORY::createMaterialNode);
      case ScenePackage.SCENE__ZONES -> zones();
      case ScenePackage.SCENE__STUDY -> study();
      case ScenePackage.SCENE__SOLVERS -> contributed(Kind.SOLVER, FACTORY::createSolverNode);
      case ScenePackage.SCENE__APPEARANCES ->
          contributed(Kind.APPEARANCE, FACTORY::createAppearanceNode);
      default -> List.of(plain((EClass) list.getEType(), Map.of()));
    };
  }

  /** An option's changes, or the children that a bundle's element declares, such as spouts. */
  public List<Addition> within(Node parent) {
    if (parent instanceof OptionNode) {
      return List.of(change());
    }
    if (!(parent instanceof GenericNode generic)) {
      return List.of();
    }
    return Parts.declaration(generic, catalogue).stream()
        .flatMap(declaration -> declaration.lists().stream())
        .map(list -> new Addition(Field.words(list.name()), Icon.CHILD, () -> child(list.name())))
        .toList();
  }

  /** An object for a model file. */
  public static MeshNode model(Path file, Path scene) {
    MeshNode mesh = FACTORY.createMeshNode();
    mesh.setName(FileNames.stem(file).strip());
    mesh.setFile(SceneFiles.relative(scene, file));
    return mesh;
  }

  private static Node child(String role) {
    ChildNode child = FACTORY.createChildNode();
    child.setRole(role);
    return child;
  }

  private <N extends ContributedNode> List<Addition> contributed(Kind kind, Supplier<N> maker) {
    Icon icon = Wording.icon(maker.get().eClass());
    return catalogue.all(kind).stream()
        .map(each -> new Addition(each.name(), icon, () -> Parts.typed(maker.get(), each.id())))
        .toList();
  }

  private static List<Addition> shapes() {
    return List.of(
        plain(ScenePackage.Literals.BOX_NODE, Map.of()),
        plain(ScenePackage.Literals.PLANE_NODE, Map.of()),
        plain(ScenePackage.Literals.CYLINDER_NODE, Map.of()),
        plain(ScenePackage.Literals.SPHERE_NODE, Map.of()),
        plain(
            ScenePackage.Literals.EXTRUSION_NODE,
            Map.of("profile", "0.1 0, 0.1 0.12, -0.15 0.08, -0.15 0")),
        plain(
            ScenePackage.Literals.LATHE_NODE,
            Map.of("profile", "0 0, 0.25 0, 0.15 0.15, 0.3 0.6, 0.2 0.9, 0 0.9")),
        plain(ScenePackage.Literals.SILL_NODE, Map.of()),
        plain(ScenePackage.Literals.PATCH_NODE, Map.of("points", CANOPY)),
        plain(ScenePackage.Literals.GROUP_NODE, Map.of()),
        plain(ScenePackage.Literals.REPEAT_NODE, Map.of()));
  }

  private static List<Addition> zones() {
    EClass zone = ScenePackage.Literals.ZONE_NODE;
    return List.of(
        made("Walls", zone, Map.of("name", "walls", "min-slope", "80", "max-slope", "100")),
        made("Roofs and sills", zone, Map.of("name", "roofs", "max-slope", "60")),
        made("Undersides", zone, Map.of("name", "undersides", "min-slope", "120")),
        made("Facing south", zone, Map.of("name", "south", "facing", "180")),
        made("By your own rule", zone, Map.of("name", "zone")));
  }

  private static List<Addition> study() {
    return List.of(
        new Addition("Option", Icon.OPTION, Additions::option),
        made(
            "Sweep",
            ScenePackage.Literals.SWEEP_NODE,
            Map.of("parameter", "site.north", "from", "0", "to", "270", "count", "4")),
        made("Repeats over seeds", ScenePackage.Literals.SEEDS_NODE, Map.of()),
        made(
            "Measure",
            ScenePackage.Literals.MEASURE_NODE,
            Map.of("layer", CommonLayers.DRIVING_RAIN.id())));
  }

  /** It starts as one that any scene can run. */
  private static Addition change() {
    return made(
        "Change",
        ScenePackage.Literals.CHANGE_NODE,
        Map.of("parameter", "site.warming", "value", "2"));
  }

  private static Node option() {
    OptionNode option = FACTORY.createOptionNode();
    option.setName("option");
    option.getChanges().add((ChangeNode) change().maker().get());
    return option;
  }

  private static Addition plain(EClass type, Map<String, String> values) {
    Map<String, String> named = new HashMap<>(values);
    named.put("name", Nodes.tag(type));
    return made(Field.words(Nodes.tag(type)), type, named);
  }

  private static Addition made(String label, EClass type, Map<String, String> values) {
    return new Addition(
        label,
        Wording.icon(type),
        () -> {
          Node node = (Node) EcoreUtil.create(type);
          values.forEach((name, text) -> Values.set(node, name, text, ""));
          return node;
        });
  }
}
