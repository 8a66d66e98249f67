package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.model.Nodes;
import gargoyle.model.Spelling;
import gargoyle.model.Values;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The {@code NAME.PARAMETER} of every value in a scene. A renderer's values go under its view's
 * name and a property group's under its material's. {@code TAG:NAME} tells namesakes apart.
 */
final class Addresses {

  /** One value, and the address that means nothing else. */
  record Target(Node node, String attribute, String fullAddress) {}

  private final Map<String, List<Target>> targets = new LinkedHashMap<>();
  private final Map<String, List<String>> attributesByName = new LinkedHashMap<>();

  Addresses(Scene scene, Map<GenericNode, Declaration> declarations) {
    for (Node node : Nodes.within(scene)) {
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
    Target target = new Target(holder, attribute, tagged + "." + section + attribute);
    Stream.of(name, tagged)
        .flatMap(start -> Stream.of(start + "." + attribute, start + "." + section + attribute))
        .distinct()
        .forEach(address -> targets.computeIfAbsent(address, key -> new ArrayList<>()).add(target));
    for (String start : List.of(name, tagged)) {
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
      throw unknown(address);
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
