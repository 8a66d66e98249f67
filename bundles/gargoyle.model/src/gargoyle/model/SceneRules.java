package gargoyle.model;

import gargoyle.api.InputException;
import gargoyle.geometry.Vec3;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.StudyNode;
import gargoyle.model.scene.ViewNode;
import gargoyle.model.scene.ZoneNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EAttribute;

/** The checks that need nothing but the scene. Elements that are switched off are spared most. */
public final class SceneRules {

  /** A view's name becomes a file's, on any system. */
  private static final Pattern FILE_NAME =
      Pattern.compile("[^./\\\\:*?\"<>|][^/\\\\:*?\"<>|]{0,99}");

  private final Problems problems;

  private SceneRules(Problems problems) {
    this.problems = problems;
  }

  public static void check(Scene scene, Problems problems) {
    SceneRules rules = new SceneRules(problems);
    List<Node> nodes = Nodes.within(scene).stream().filter(node -> !isOfStudy(node)).toList();
    nodes.stream().filter(Nodes::isActive).forEach(rules::check);
    rules.unique(scene.getMaterials());
    rules.unique(scene.getSolvers());
    rules.unique(scene.getAppearances());
    rules.unique(scene.getViews());
    rules.unique(scene.getProbes());
    rules.unique(named(nodes, ObjectNode.class));
    rules.unique(named(nodes, ZoneNode.class));
    rules.distinctFiles(scene.getViews());
  }

  /** The checks of its study, whose mistakes do not stop an ordinary run. */
  public static void checkStudy(Scene scene, Problems problems) {
    SceneRules rules = new SceneRules(problems);
    List<Node> nodes = Nodes.within(scene).stream().filter(SceneRules::isOfStudy).toList();
    for (Node node : nodes.stream().filter(Nodes::isActive).toList()) {
      rules.check(node);
      StudyRules.check(node, problems);
    }
    rules.unique(named(nodes, StudyNode.class));
  }

  private static boolean isOfStudy(Node node) {
    return node instanceof StudyNode || node instanceof ChangeNode;
  }

  private static <N extends NamedNode> List<N> named(List<Node> nodes, Class<N> kind) {
    return nodes.stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .filter(node -> node.getName() != null)
        .toList();
  }

  private void check(Node node) {
    node.eClass().getEAllAttributes().forEach(attribute -> attribute(node, attribute));
    if (node instanceof ObjectNode object) {
      Vec3 scale = object.getScale();
      if (scale.x() == 0 || scale.y() == 0 || scale.z() == 0) {
        fault(node, "scale", "has a scale of zero.", "Use 1 to keep its size along an axis.");
      }
      usable(node, "material", object.getMaterial());
    } else if (node instanceof ZoneNode zone) {
      zone(zone);
    } else if (node instanceof ViewNode view) {
      view(view);
      ViewRules.check(view, problems);
    } else if (node instanceof SiteNode site) {
      SiteRules.check(site, problems);
    }
  }

  private void attribute(Node node, EAttribute attribute) {
    String name = Spelling.kebab(attribute.getName());
    Object value = node.eGet(attribute);
    if (attribute.isRequired() && (value == null || value.equals(""))) {
      fault(node, name, "has no \"" + name + "\".", "Add that attribute.");
    } else if (value instanceof Number number) {
      try {
        Interval.of(attribute).ifPresent(interval -> interval.check(number.doubleValue()));
      } catch (InputException outside) {
        problems.error(node, name, outside);
      }
    }
  }

  private void usable(Node user, String attribute, MaterialNode material) {
    if (material != null && !material.isEnabled()) {
      fault(
          user,
          attribute,
          "uses the " + Nodes.label(material) + ", which is switched off.",
          "Switch that on, or choose another.");
    }
  }

  private void zone(ZoneNode zone) {
    usable(zone, "material", zone.getMaterial());
    usable(zone, "coating", zone.getCoating());
    ordered(zone, "slope", zone.getMinSlope(), zone.getMaxSlope());
    ordered(zone, "height", zone.getMinHeight(), zone.getMaxHeight());
    if ((zone.getBoxMin() == null) != (zone.getBoxMax() == null)) {
      fault(zone, Places.ELEMENT, "has one corner of a box.", "Give both box-min and box-max.");
    } else if (zone.getBoxMin() != null) {
      Vec3 size = zone.getBoxMax().minus(zone.getBoxMin());
      if (size.x() < 0 || size.y() < 0 || size.z() < 0) {
        fault(zone, "box-min", "has box-min beyond box-max.", "Put the lesser x, y and z first.");
      }
    }
  }

  private void ordered(ZoneNode zone, String quantity, Double min, Double max) {
    if (min != null && max != null && min > max) {
      fault(
          zone,
          "min-" + quantity,
          "has min-" + quantity + " above max-" + quantity + ".",
          "Swap them.");
    }
  }

  private void view(ViewNode view) {
    if (view.getName() == null || !FILE_NAME.matcher(view.getName()).matches()) {
      fault(
          view,
          "name",
          "needs a name that can name a file.",
          "Give it one like \"south-front\", without / \\ : * ? \" < > | or a leading dot.");
    }
    if ((view.getEye() == null) != (view.getTarget() == null)) {
      fault(
          view,
          Places.ELEMENT,
          "has only one of eye and target.",
          "Give both, or neither to have it framed for you.");
    } else if (view.getEye() != null && view.getEye().minus(view.getTarget()).length() == 0) {
      fault(view, "eye", "has its eye at its target.", "Move one of them.");
    }
    if (view.getRenderer() != null && !view.getRenderer().isEnabled()) {
      fault(view, Places.ELEMENT, "has its renderer switched off.", "Switch off the view instead.");
    }
  }

  private void unique(List<? extends NamedNode> nodes) {
    Set<String> names = new HashSet<>();
    for (NamedNode node : nodes) {
      if (!names.add(Nodes.name(node))) {
        fault(node, "name", "has the same name as another.", "Give each a name of its own.");
      }
    }
  }

  /** Windows and macOS ignore letter case, and each view may also write a "before" picture. */
  private void distinctFiles(List<ViewNode> views) {
    for (ViewNode view : views) {
      String name = Nodes.name(view);
      for (ViewNode other : views) {
        String rival = Nodes.name(other);
        if (name.equalsIgnoreCase(rival + "-before")
            || name.equalsIgnoreCase(rival) && name.compareTo(rival) > 0) {
          fault(view, "name", "would share a file with the view \"" + rival + "\".", "Rename it.");
        }
      }
    }
  }

  private void fault(Node node, String attribute, String predicate, String remedy) {
    problems.error(node, attribute, "The " + Nodes.label(node) + " " + predicate, remedy);
  }
}
