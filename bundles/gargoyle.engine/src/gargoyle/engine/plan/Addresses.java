package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.geometry.Vec3;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.Spelling;
import gargoyle.model.Values;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ScenePackage;
import gargoyle.model.scene.StudyNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * The {@code NAME.PARAMETER} of every value in a scene. A renderer's values go under its view's
 * name and a property group's under its material's. {@code TAG:NAME} tells namesakes apart, and
 * {@code .x}, {@code .y} or {@code .z} takes one part of a vector.
 */
final class Addresses {

  private static final int WHOLE = -1;

  /** What tells of an element, and is no choice of design. */
  private static final Set<String> FIXED = Set.of("name", "version", "bundle", "source", "guess");

  /**
   * One value, and the address that means nothing else.
   *
   * @param axis from 0 to 2 for one part of a vector
   */
  record Target(Node node, String attribute, String fullAddress, int axis) {

    /** The text of the whole value, given its old one and the new text of this part. */
    String merge(String whole, String part) {
      if (axis == WHOLE) {
        return part;
      }
      if (whole.isEmpty()) {
        throw new InputException(
            "The " + Nodes.label(node) + " has no \"" + attribute + "\" to change a part of.",
            "Give it all three numbers.");
      }
      String[] parts = Literals.format(Literals.parse(Vec3.class, whole)).split(" ");
      parts[axis] = Literals.format(Literals.parse(Double.class, part.strip()));
      return String.join(" ", parts);
    }

    /** This part of the whole value's text. */
    String part(String whole) {
      return axis == WHOLE || whole.isEmpty()
          ? whole
          : Literals.format(Literals.parse(Vec3.class, whole)).split(" ")[axis];
    }
  }

  private final Map<GenericNode, Declaration> declarations;

  private final Map<String, List<Target>> targets = new LinkedHashMap<>();
  private final Map<String, List<String>> attributesByName = new LinkedHashMap<>();

  Addresses(Scene scene, Map<GenericNode, Declaration> declarations) {
    this.declarations = declarations;
    for (Node node : Nodes.within(scene)) {
      if (node instanceof ChangeNode) {
        continue;
      }
      List<String> parameters =
          node instanceof GenericNode generic && declarations.containsKey(generic)
              ? declarations.get(generic).values().stream().map(DeclaredParameter::name).toList()
              : List.of();
      if (node instanceof PropertiesNode group) {
        parameters.forEach(
            name -> add((Node) node.eContainer(), group.getType() + ".", node, name));
      } else if (node instanceof RendererNode) {
        add((Node) node.eContainer(), "renderer.", node, "type");
        parameters.forEach(name -> add((Node) node.eContainer(), "renderer.", node, name));
      } else {
        parameters.forEach(name -> add(node, "", node, name));
        Values.names(node).forEach(name -> add(node, "", node, name));
      }
    }
  }

  private void add(Node named, String section, Node holder, String attribute) {
    String name = Nodes.name(named);
    String tagged = Nodes.tag(named) + ":" + name;
    Target target = new Target(holder, attribute, tagged + "." + section + attribute, WHOLE);
    // An option is often called after the element that it switches on or off.
    List<String> starts = named instanceof StudyNode ? List.of(tagged) : List.of(name, tagged);
    starts.stream()
        .flatMap(start -> Stream.of(start + "." + attribute, start + "." + section + attribute))
        .distinct()
        .forEach(address -> targets.computeIfAbsent(address, key -> new ArrayList<>()).add(target));
    for (String start : starts) {
      attributesByName.computeIfAbsent(start, key -> new ArrayList<>()).add(attribute);
    }
  }

  /**
   * The one value at an address.
   *
   * @throws InputException if there is none, or more than one
   */
  Target find(String address) {
    List<Target> found = targets.getOrDefault(address, List.of());
    if (found.isEmpty()) {
      String whole = address.replaceFirst("\\.[xyz]$", "");
      if (!targets.containsKey(whole)) {
        throw unknown(whole.contains(".") ? whole : address);
      }
      return part(find(whole), address.charAt(address.length() - 1));
    }
    // An element's own value is never hidden by that of a renderer or a group within it.
    List<Target> own =
        found.stream()
            .filter(each -> found.stream().noneMatch(outer -> lodgesIn(each.node(), outer.node())))
            .toList();
    if (own.size() > 1) {
      List<String> full = own.stream().map(Target::fullAddress).distinct().toList();
      throw new InputException(
          "\"" + address + "\" could mean more than one value.",
          full.size() > 1
              ? "Write " + String.join(" or ", full) + "."
              : "Give the element a name of its own.");
    }
    return own.get(0);
  }

  private Target part(Target vector, char axis) {
    if (type(vector) != Vec3.class) {
      throw new InputException(
          "\"" + vector.attribute() + "\" of the " + Nodes.label(vector.node()) + " is no vector.",
          "Leave out the \"." + axis + "\".");
    }
    return new Target(
        vector.node(), vector.attribute(), vector.fullAddress() + "." + axis, axis - 'x');
  }

  /** The shortest address of each value that a study could vary. */
  List<String> all() {
    Map<Target, String> shortest = new LinkedHashMap<>();
    targets.forEach(
        (address, found) -> {
          if (found.size() == 1
              && !(found.get(0).node() instanceof StudyNode)
              && !FIXED.contains(found.get(0).attribute())) {
            shortest.putIfAbsent(found.get(0), address);
          }
        });
    return List.copyOf(shortest.values());
  }

  /** Whether an address names a file. One that names nothing does not. */
  boolean isFile(String address) {
    try {
      Target target = find(address);
      return type(target) == Path.class
          || feature(target)
              .filter(
                  List.of(
                          ScenePackage.Literals.MESH_NODE__FILE,
                          ScenePackage.Literals.SITE_NODE__WEATHER)
                      ::contains)
              .isPresent();
    } catch (InputException unknown) {
      return false;
    }
  }

  boolean isWhole(Target target) {
    return List.of(int.class, Integer.class, long.class, Long.class).contains(type(target));
  }

  /** Empty for none. */
  String unit(Target target) {
    return feature(target)
        .map(feature -> EcoreUtil.getAnnotation(feature, "measure", "unit"))
        .or(() -> parameter(target).map(parameter -> parameter.annotation().unit()))
        .orElse("");
  }

  /** What holds there when the scene gives nothing, or empty. */
  String byDefault(Target target) {
    return parameter(target).flatMap(DeclaredParameter::byDefault).orElse("");
  }

  private Class<?> type(Target target) {
    Optional<EStructuralFeature> feature = feature(target);
    return feature.isPresent()
        ? feature.get().getEType().getInstanceClass()
        : parameter(target).orElseThrow().type();
  }

  private static Optional<EStructuralFeature> feature(Target target) {
    return Values.feature(target.node(), target.attribute());
  }

  private Optional<DeclaredParameter> parameter(Target target) {
    return target.node() instanceof GenericNode node
        ? Optional.ofNullable(declarations.get(node))
            .flatMap(declaration -> declaration.find(target.attribute()))
        : Optional.empty();
  }

  private static boolean lodgesIn(Node inner, Node outer) {
    return inner instanceof ContributedNode && inner.eContainer() == outer;
  }

  private InputException unknown(String address) {
    int dot = address.lastIndexOf('.');
    String name = address.substring(0, Math.max(0, dot));
    String attribute = address.substring(dot + 1);
    if (attributesByName.containsKey(name)) {
      return new InputException(
          "\"" + name + "\" has no parameter \"" + attribute + "\".",
          Spelling.advice(attribute, attributesByName.get(name)));
    }
    if (dot < 0) {
      return new InputException(
          "\"" + address + "\" names no element.", "Write NAME.PARAMETER, such as site.north.");
    }
    List<String> plain = attributesByName.keySet().stream().filter(n -> !n.contains(":")).toList();
    return new InputException(
        "The scene has no element named \"" + name + "\".", Spelling.advice(name, plain));
  }
}
