package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.Reference;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.relief.DisplacementMaps;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.Problems;
import gargoyle.model.Spelling;
import gargoyle.model.Values;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ValueNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Turns the text of contributed elements into parameter records, and records what is wrong. */
final class Binder {

  private record Read(Record own, DisplacementMaps maps) {}

  private final Catalogue catalogue;
  private final Problems problems;
  private final Set<Path> files = new LinkedHashSet<>();

  Binder(Catalogue catalogue, Problems problems) {
    this.catalogue = catalogue;
    this.problems = problems;
  }

  /** The files that the parameters so far have named. */
  List<Path> files() {
    return List.copyOf(files);
  }

  /** Empty after a mistake. {@code T} is the interface of the element's kind. */
  <T> Optional<Bound<T>> bind(ContributedNode node) {
    Optional<Contribution> found = contribution(node);
    Origin origin = Origin.of(problems.file(), node, Places.ELEMENT);
    return found
        .flatMap(owner -> owner.guard(() -> read(node, owner.declaration(), Map.of())))
        .map(
            read ->
                new Bound<>(
                    Nodes.name(node),
                    found.get(),
                    found.get().<T>create(),
                    read.own(),
                    read.maps(),
                    origin));
  }

  /** What an element asks for, if that is installed in a version that can read it. */
  Optional<Contribution> contribution(ContributedNode node) {
    Optional<Contribution> found = catalogue.find(node);
    if (found.isEmpty()) {
      // The scene's rules report an element that has no type.
      if (node.getType() != null && !node.getType().isEmpty()) {
        unknown(node);
      }
      return found;
    }
    int installed = found.get().version();
    int written = Objects.requireNonNullElse(node.getVersion(), installed);
    String mismatch =
        "The %s was saved with version %s, and %s has version %s."
            .formatted(Nodes.label(node), written, found.get().bundle(), installed);
    if (written > installed) {
      problems.error(
          node,
          "version",
          mismatch,
          "Update that bundle. Until then the element is kept as it was written.");
      return Optional.empty();
    }
    if (written < installed) {
      problems.warn(node, mismatch + " Check that its values still mean the same.");
    }
    return found;
  }

  private void unknown(ContributedNode node) {
    Kind kind = Kind.of(node);
    String missing = "No " + kind.noun() + " \"" + node.getType() + "\" is installed.";
    boolean needed = node instanceof MaterialNode || node instanceof RendererNode;
    if (isFromMissingBundle(node)) {
      problems.error(
          node,
          "type",
          missing + " It comes from the bundle " + node.getBundle() + ".",
          needed
              ? "Install that bundle, or choose another type."
              : "Install that bundle, or switch it off with enabled=\"false\".");
      return;
    }
    List<String> known = new ArrayList<>(catalogue.ids(kind));
    // A material that an object merely names may be a slip for one of the scene's own.
    if (node instanceof MaterialNode
        && node.getType().equals(node.getName())
        && node.eContainer() instanceof Scene scene) {
      for (MaterialNode other : scene.getMaterials()) {
        if (catalogue.find(other).isPresent()) {
          known.add(Nodes.name(other));
        }
      }
    }
    String advice = Spelling.advice(node.getType(), known);
    if (Spelling.nearest(node.getType(), known).isEmpty()) {
      advice +=
          needed
              ? " Or install the bundle that has it."
              : " Or install the bundle that has it, or switch it off with enabled=\"false\".";
    }
    problems.error(node, "type", missing, advice);
  }

  /** If the bundle that an element names is here, its type is more likely mistyped. */
  private boolean isFromMissingBundle(ContributedNode node) {
    return node.getBundle() != null
        && !node.getBundle().isBlank()
        && Stream.of(Kind.values())
            .flatMap(kind -> catalogue.all(kind).stream())
            .noneMatch(each -> each.bundle().equals(node.getBundle()));
  }

  /**
   * The record for an element, or empty after a mistake.
   *
   * @param stock texts that take the place of the declared defaults
   */
  Optional<Record> parameters(GenericNode node, Contribution owner, Map<String, String> stock) {
    return owner.guard(() -> read(node, owner.declaration(), stock)).map(Read::own);
  }

  private Optional<Read> read(
      GenericNode node, Declaration declaration, Map<String, String> stock) {
    int before = problems.errors().size();
    refuseStrangers(node, declaration);
    List<Object> components = new ArrayList<>();
    for (DeclaredParameter parameter : declaration.parameters()) {
      if (parameter.isList()) {
        components.add(children(node, parameter));
      } else {
        Optional<Object> value = value(node, parameter, stock);
        components.add(parameter.isOptional() ? value : value.orElse(null));
      }
    }
    try {
      return problems.errors().size() > before
          ? Optional.empty()
          : Optional.of(construct(declaration, components));
    } catch (InputException refused) {
      problems.error(node, Places.ELEMENT, refused);
      return Optional.empty();
    }
  }

  private static Read construct(Declaration declaration, List<Object> components) {
    List<Object> rest = components.subList(declaration.own(), components.size());
    return new Read(
        declaration.construct(components.subList(0, declaration.own())),
        rest.isEmpty()
            ? DisplacementMaps.NONE
            : (DisplacementMaps) Declaration.of(DisplacementMaps.class).construct(rest));
  }

  private void refuseStrangers(GenericNode node, Declaration declaration) {
    List<String> values = declaration.values().stream().map(DeclaredParameter::name).toList();
    List<String> lists = declaration.lists().stream().map(DeclaredParameter::name).toList();
    for (ValueNode value : node.getValues()) {
      String name = value.getName();
      if (!values.contains(name)) {
        problems.error(
            node,
            name,
            "The " + Nodes.label(node) + " has no parameter \"" + name + "\".",
            adviceOnParameter(node, name, values));
      }
    }
    for (ChildNode child : node.getChildren()) {
      if (!lists.contains(child.getRole())) {
        List<String> known = new ArrayList<>(lists);
        if (node instanceof MaterialNode) {
          known.add(Kind.PROPERTIES.tag());
        }
        problems.error(
            child,
            Places.ELEMENT,
            "<" + child.getRole() + "> is not an element of the " + Nodes.label(node) + ".",
            known.isEmpty() ? "That holds no elements." : Spelling.advice(child.getRole(), known));
      }
    }
  }

  private String adviceOnParameter(GenericNode node, String name, List<String> declared) {
    if (node instanceof MaterialNode) {
      for (Contribution group : catalogue.groups()) {
        if (group.declaration().find(name).isPresent()) {
          return "Put it in <properties type=\"" + group.id() + "\"/> within the material.";
        }
      }
    }
    Optional<String> own = Spelling.nearest(name, Values.names(node));
    return Spelling.advice(name, Stream.concat(declared.stream(), own.stream()).toList());
  }

  private List<Record> children(GenericNode node, DeclaredParameter list) {
    return node.getChildren().stream()
        .filter(child -> child.isEnabled() && child.getRole().equals(list.name()))
        .flatMap(child -> read(child, list.element(), Map.of()).map(Read::own).stream())
        .toList();
  }

  private Optional<Object> value(
      GenericNode node, DeclaredParameter parameter, Map<String, String> stock) {
    String name = parameter.name();
    Optional<String> given = Values.parameter(node, name);
    Optional<String> text =
        given.or(() -> Optional.ofNullable(stock.get(name))).or(parameter::byDefault);
    if (text.isEmpty() && !parameter.isOptional()) {
      problems.error(
          node,
          name,
          "The " + Nodes.label(node) + " needs a value for \"" + name + "\".",
          "Add it: " + parameter.annotation().help());
    }
    try {
      Reference kind = parameter.annotation().refers();
      if (kind != Reference.NONE && EcoreUtil.getRootContainer(node) instanceof Scene scene) {
        text.ifPresent(each -> References.check(scene, catalogue, kind, each));
      }
    } catch (InputException dangling) {
      problems.error(node, name, dangling);
      return Optional.empty();
    }
    try {
      return text.map(each -> existing(parameter.read(each, problems.file())));
    } catch (InputException wrong) {
      if (given.isEmpty()) {
        throw new IllegalArgumentException("its own value of " + name + ": " + wrong.problem());
      }
      problems.error(node, name, wrong);
      return Optional.empty();
    }
  }

  private Object existing(Object value) {
    if (value instanceof Path file) {
      if (!Files.exists(file)) {
        throw new InputException(
            "There is no file " + file + ".", "Give its path from the scene's folder.");
      }
      files.add(file);
    }
    return value;
  }
}
