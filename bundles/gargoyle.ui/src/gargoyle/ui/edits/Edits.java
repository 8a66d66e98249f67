package gargoyle.ui.edits;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.model.Nodes;
import gargoyle.model.Values;
import gargoyle.model.edit.Arrangement;
import gargoyle.model.edit.Clipping;
import gargoyle.model.scene.AppearanceNode;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.GroupNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.PickNode;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ZoneNode;
import gargoyle.ui.document.Parts;
import gargoyle.ui.properties.FieldValues;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** What the Edit menu does. Each change is one step of the scene's history. */
public final class Edits {
  private static final Set<String> RULES =
      Set.of(
          "parts",
          "source-material",
          "min-slope",
          "max-slope",
          "facing",
          "min-height",
          "max-height",
          "box-min");

  private final Session session;

  public Edits(Session session) {
    this.session = session;
  }

  /** The selected elements that can be cut, deleted or moved, in the scene's order. */
  public List<Node> removable() {
    Set<Node> chosen =
        new HashSet<>(
            Arrangement.outermost(session.selection().stream().filter(this::isRemovable).toList()));
    return chosen.size() < 2
        ? List.copyOf(chosen)
        : Nodes.within(session.scene()).stream().filter(chosen::contains).toList();
  }

  /** A material has every property group that is installed. */
  private boolean isRemovable(Node node) {
    return Arrangement.isRemovable(node)
        && !(node instanceof PropertiesNode group && session.catalogue().find(group).isPresent());
  }

  /** Adds an element at the selection, or else where its kind belongs. */
  public void add(Node node) {
    session.edit(
        "Add " + Nodes.tag(node),
        () -> {
          Arrangement.put(node, slot(node).orElseThrow());
          Parts.complete(node, session.catalogue());
          return List.of(node);
        });
  }

  private Optional<Arrangement.Slot> slot(Node node) {
    List<Node> selection = session.selection();
    Node target = selection.isEmpty() ? session.scene() : selection.get(selection.size() - 1);
    if (!(node instanceof ChildNode)) {
      return Arrangement.near(target, node).filter(slot -> accepts(slot, node));
    }
    return Stream.iterate(
            target, Objects::nonNull, each -> each.eContainer() instanceof Node up ? up : null)
        .flatMap(
            each -> Stream.of(Arrangement.within(each, node), Arrangement.beside(each, true, node)))
        .flatMap(Optional::stream)
        .filter(slot -> accepts(slot, node))
        .findFirst();
  }

  /** Whether a bundle's declaration, too, lets an element stand in a place. */
  public boolean accepts(Arrangement.Slot slot, Node node) {
    if (node instanceof ChildNode child) {
      return Parts.declaration((GenericNode) slot.parent(), session.catalogue())
          .flatMap(declaration -> declaration.find(child.getRole()))
          .filter(DeclaredParameter::isList)
          .isPresent();
    }
    return !EcoreUtil.isAncestor(node, slot.parent())
        && Parts.standIn(slot.parent(), session.catalogue()).isEmpty();
  }

  public void delete() {
    remove("Delete", removable());
  }

  /** The zones that would select everything once these picks have left them. They go too. */
  private List<ZoneNode> emptiedBy(List<Node> leaving) {
    return session.scene().getZones().stream()
        .filter(zone -> !zone.getPicks().isEmpty() && leaving.containsAll(zone.getPicks()))
        .filter(zone -> Collections.disjoint(RULES, Values.written(zone).keySet()))
        .toList();
  }

  void remove(String label, List<Node> nodes) {
    List<Node> gone = new ArrayList<>(nodes);
    gone.addAll(emptiedBy(nodes));
    List<Node> next =
        nodes.stream().limit(1).flatMap(first -> neighbour(first, gone).stream()).toList();
    session.edit(
        label,
        () -> {
          Arrangement.remove(session.scene(), gone);
          return next;
        });
    if (nodes.stream().anyMatch(AppearanceNode.class::isInstance)) {
      session.say(
          "An appearance that is not listed shows with its defaults. To hide one, switch it off.");
    }
  }

  private static Optional<Node> neighbour(Node node, List<Node> gone) {
    Node parent = (Node) node.eContainer();
    List<Node> siblings = Arrangement.held(parent, node.eContainmentFeature());
    return siblings.stream()
        .skip(siblings.indexOf(node))
        .filter(each -> !gone.contains(each) && !(each instanceof PickNode))
        .findFirst()
        .or(() -> Optional.of(parent).filter(each -> !(each instanceof Scene)));
  }

  public Desk.Copied copy() {
    session.finishTyping();
    return new Desk.Copied(new Clipping(removable()), session.document().file());
  }

  public Desk.Copied cut() {
    Desk.Copied copied = copy();
    remove("Cut", removable());
    return copied;
  }

  public boolean canPaste(Desk.Copied copied) {
    return copied.clipping().nodes().stream().anyMatch(node -> slot(node).isPresent());
  }

  public void paste(Desk.Copied copied) {
    paste("Paste", copied, this::slot);
  }

  /** Adds copies of elements, from this scene or another, each in the place given for it. */
  public void paste(
      String label, Desk.Copied copied, Function<Node, Optional<Arrangement.Slot>> place) {
    Path file = session.document().file();
    session.edit(
        label,
        () ->
            copied
                .clipping()
                .paste(
                    session.scene(),
                    place,
                    node -> Parts.relocate(node, copied.file(), file, session.catalogue())));
  }

  /** Puts a copy after each selected element. */
  public void duplicate() {
    Iterator<Node> originals = removable().iterator();
    paste("Duplicate", copy(), copy -> Arrangement.beside(originals.next(), true, copy));
  }

  /** Moves elements to a place, keeping their order. */
  public void move(List<Node> nodes, Arrangement.Slot slot) {
    session.edit(
        "Move",
        () -> {
          List<Node> siblings = Arrangement.held(slot.parent(), slot.holder());
          Optional<Node> before =
              slot.before()
                  .flatMap(
                      first ->
                          siblings.stream()
                              .skip(siblings.indexOf(first))
                              .filter(each -> !nodes.contains(each))
                              .findFirst());
          List<ZoneNode> emptied =
              emptiedBy(nodes).stream().filter(zone -> zone != slot.parent()).toList();
          for (Node node : nodes) {
            Arrangement.put(node, new Arrangement.Slot(slot.parent(), slot.holder(), before));
          }
          session.scene().getZones().removeAll(emptied);
          return nodes;
        });
  }

  /** The place one step up or down for the selected element, if it is one and there is one. */
  public Optional<Arrangement.Slot> step(boolean down) {
    List<Node> nodes = removable();
    if (nodes.size() != 1) {
      return Optional.empty();
    }
    Node node = nodes.get(0);
    List<Node> siblings = Arrangement.held((Node) node.eContainer(), node.eContainmentFeature());
    int index = siblings.indexOf(node) + (down ? 1 : -1);
    return index < 0 || index >= siblings.size()
        ? Optional.empty()
        : Arrangement.beside(siblings.get(index), down, node);
  }

  /** Only siblings can be grouped without moving in space. */
  public boolean canGroup() {
    List<Node> nodes = removable();
    return !nodes.isEmpty()
        && nodes.stream()
            .allMatch(
                node ->
                    node instanceof ObjectNode && node.eContainer() == nodes.get(0).eContainer());
  }

  public void group() {
    List<Node> nodes = removable();
    GroupNode group = SceneFactory.eINSTANCE.createGroupNode();
    group.setName("group");
    session.edit(
        "Group",
        () -> {
          Arrangement.put(group, Arrangement.beside(nodes.get(0), false, group).orElseThrow());
          nodes.forEach(
              node -> Arrangement.put(node, Arrangement.within(group, node).orElseThrow()));
          return List.of(group);
        });
  }

  /** The selected elements that have a switch. */
  public List<NamedNode> switchable() {
    return session.selection().stream()
        .filter(node -> node instanceof NamedNode && !(node instanceof RendererNode))
        .map(NamedNode.class::cast)
        .toList();
  }

  /** Whether {@link #toggle} would switch them on, which it does only if all are off. */
  public boolean isOff() {
    return !switchable().isEmpty() && switchable().stream().noneMatch(NamedNode::isEnabled);
  }

  public void toggle() {
    boolean on = isOff();
    session.edit(
        on ? "Switch on" : "Switch off",
        () -> {
          switchable().forEach(node -> node.setEnabled(on));
          return session.selection();
        });
  }

  /** The selected element, if it is one and its name can be changed. */
  public Optional<NamedNode> renameable() {
    return switchable().stream()
        .filter(node -> session.selection().size() == 1 && !(node instanceof PropertiesNode))
        .filter(node -> Parts.standIn(node, session.catalogue()).isEmpty())
        .findFirst();
  }

  public void rename(NamedNode node, String name) {
    session.edit(
        "Rename",
        () -> {
          new FieldValues(session.document()).write(node, "name", name);
          return session.selection();
        });
  }

  public static boolean wearsMaterial(Node node) {
    return node instanceof ObjectNode || node instanceof ZoneNode;
  }

  /**
   * Gives objects and zones a material that the edit finds or adds. A coating is laid on what they
   * are made of.
   */
  public void assign(List<Node> nodes, Supplier<MaterialNode> material) {
    session.edit(
        "Assign material",
        () -> {
          MaterialNode worn = material.get();
          return nodes.stream().map(node -> wear(node, worn)).toList();
        });
  }

  /** Returns the element that now names the material. Only a zone can have a coating. */
  Node wear(Node node, MaterialNode material) {
    boolean coats = session.catalogue().isCoating(material.getType());
    Node wearer = coats && node instanceof ObjectNode object ? zoneOf(object) : node;
    new FieldValues(session.document())
        .write(wearer, coats ? "coating" : "material", Nodes.name(material));
    return wearer;
  }

  private ZoneNode zoneOf(ObjectNode object) {
    if (object.getName() == null) {
      throw new InputException(
          "A coating needs a zone, which finds an object by its name.",
          "Name the " + Nodes.tag(object) + ", or drop the coating on it in the 3D view.");
    }
    // A pattern has no way to quote its own signs, but "?" matches them.
    String parts = object.getName().replaceAll("[*|]", "?");
    for (ZoneNode zone : session.scene().getZones()) {
      if (zone.getCoating() != null
          && parts.equals(zone.getParts())
          && zone.getPicks().isEmpty()
          && Values.written(zone).keySet().stream().filter(RULES::contains).count() == 1) {
        return zone;
      }
    }
    ZoneNode zone = SceneFactory.eINSTANCE.createZoneNode();
    zone.setName(object.getName());
    zone.setParts(parts);
    Arrangement.put(zone, Arrangement.within(session.scene(), zone).orElseThrow());
    return zone;
  }
}
