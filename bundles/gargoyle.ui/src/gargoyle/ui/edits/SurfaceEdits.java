package gargoyle.ui.edits;

import gargoyle.engine.sketch.Sketch;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.edit.Arrangement;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.PickExtent;
import gargoyle.model.scene.PickNode;
import gargoyle.model.scene.ProbeNode;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.SillNode;
import gargoyle.model.scene.ZoneNode;
import gargoyle.ui.properties.FieldValues;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Tool;
import gargoyle.ui.viewport.Hit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a click or a drop on a surface does. Triangles are those of one sketch. */
public final class SurfaceEdits {
  private final Session session;
  private final Sketch sketch;
  private final Hit hit;

  public SurfaceEdits(Session session, Sketch sketch, Hit hit) {
    this.session = session;
    this.sketch = sketch;
    this.hit = hit;
  }

  /**
   * Uses the session's tool.
   *
   * @param more whether Shift or Ctrl is held: to add to a selection, or to pick a whole part
   */
  public void click(boolean more) {
    Tool tool = session.tool();
    if (tool instanceof Tool.Place place) {
      place(place);
      session.use(Tool.SELECT);
    } else if (tool instanceof Tool.AddProbe) {
      addProbe();
      session.use(Tool.SELECT);
    } else if (tool instanceof Tool.Pick) {
      pick(more ? PickExtent.PART : PickExtent.FACE);
    } else {
      select(more);
    }
  }

  /** The object that is there, then the zones from the one that wins. */
  public List<Node> elements() {
    List<Node> there = new ArrayList<>(sketch.zonesAt(hit.triangle()));
    sketch.objectAt(hit.triangle()).ifPresent(there::add);
    Collections.reverse(there);
    return there.stream().filter(session.document()::holds).toList();
  }

  /** Clicking again goes on to the next element that is there. */
  private void select(boolean more) {
    List<Node> there = elements();
    List<Node> selection = new ArrayList<>(session.selection());
    if (there.isEmpty()) {
      return;
    }
    if (more) {
      if (!selection.remove(there.get(0))) {
        selection.add(there.get(0));
      }
      session.select(selection);
    } else {
      int now = selection.size() == 1 ? there.indexOf(selection.get(0)) : -1;
      session.select(List.of(there.get((now + 1) % there.size())));
    }
  }

  public void place(Tool.Place place) {
    Vec3 at =
        place.node() instanceof ObjectNode object
            ? sketch.toParentFrame(object, hit.position())
            : hit.position();
    session.edit(
        "Place " + Nodes.tag(place.node()),
        () -> {
          new FieldValues(session.document())
              .write(place.node(), place.attribute(), Literals.format(Points.rounded(at)));
          return List.of(place.node());
        });
  }

  public void addProbe() {
    ProbeNode probe = SceneFactory.eINSTANCE.createProbeNode();
    probe.setName("probe");
    probe.setPosition(Points.rounded(hit.position()));
    new Edits(session).add(probe);
  }

  /** Whether the surface there is within about 20° of upright. */
  public boolean isWall() {
    return Math.abs(hit.normal().z()) < 0.35;
  }

  /** Adds a sill whose top leaves the wall there, and which is made of the same. */
  public void addSill() {
    SillNode sill = SceneFactory.eINSTANCE.createSillNode();
    sill.setName("sill");
    sill.setPosition(Points.rounded(hit.position()));
    // Unturned, it projects towards -Y.
    double turn = Math.toDegrees(Math.atan2(hit.normal().x(), -hit.normal().y()));
    sill.setRotation(new Vec3(0, 0, Math.round(100 * turn) / 100.0));
    String material = sketch.subject().orElseThrow().finish(hit.triangle()).name();
    session.edit(
        "Add sill",
        () -> {
          session.scene().getMaterials().stream()
              .filter(each -> Nodes.name(each).equals(material))
              .findFirst()
              .ifPresent(sill::setMaterial);
          Arrangement.put(sill, Arrangement.within(session.scene(), sill).orElseThrow());
          return List.of(sill);
        });
  }

  /** The selected zone, if it was made by picking. */
  public static Optional<ZoneNode> pickedZone(Session session) {
    return session.selection().stream()
        .map(node -> node instanceof PickNode ? node.eContainer() : node)
        .filter(node -> node instanceof ZoneNode zone && !zone.getPicks().isEmpty())
        .map(ZoneNode.class::cast)
        .findFirst();
  }

  /** Adds to the selected zone or starts one. What the zone has picked already is taken out. */
  public void pick(PickExtent extent) {
    Optional<ZoneNode> zone = pickedZone(session);
    if (zone.isEmpty()) {
      newZone(extent);
      return;
    }
    List<Node> there =
        zone.get().getPicks().stream()
            .filter(pick -> sketch.triangles(pick).get(hit.triangle()))
            .map(Node.class::cast)
            .toList();
    if (there.isEmpty()) {
      session.edit(
          "Pick",
          () -> {
            zone.get().getPicks().add(pickHere(extent));
            return List.of(zone.get());
          });
    } else {
      new Edits(session).remove("Unpick", there);
    }
  }

  /** Starts a zone with the face or the part. */
  public void newZone(PickExtent extent) {
    session.edit("Add zone", () -> List.of(addPicked(extent, "zone")));
  }

  /** The name that the model gives the material there, if it gives one. */
  public Optional<String> sourceMaterial() {
    Mesh mesh = mesh();
    return Optional.of(mesh.materials().get(mesh.material(hit.triangle())))
        .filter(own -> !own.equals(SourceMaterial.NONE) && !own.name().isBlank())
        .map(SourceMaterial::name);
  }

  /** Starts a zone of all that has this {@link #sourceMaterial}. */
  public void newZone(String sourceMaterial) {
    session.edit(
        "Add zone",
        () -> {
          ZoneNode zone = addZone(sourceMaterial);
          // A pattern has no way to quote its own signs, but "?" matches them.
          zone.setSourceMaterial(sourceMaterial.replaceAll("[*|]", "?"));
          return List.of(zone);
        });
  }

  /**
   * Gives a material to the selected zone if it is there, or else to the part that is there. A part
   * of a model, or one that a zone would overrule, gets a zone of its own.
   *
   * @param material as {@link FieldValues#material} takes it
   * @param extent {@code FACE} for no more than the face
   */
  public void assign(String material, PickExtent extent) {
    assign(() -> new FieldValues(session.document()).material(material), extent);
  }

  /** The same for a material or a coating that the edit finds or adds. */
  public void assign(Supplier<MaterialNode> material, PickExtent extent) {
    StringBuilder done = new StringBuilder();
    session.edit(
        "Assign material",
        () -> {
          MaterialNode worn = material.get();
          boolean coats = session.catalogue().isCoating(worn.getType());
          Node node = wearer(extent, coats).orElseGet(() -> addPicked(extent, partName()));
          done.append(
              "The %s is now %s%s."
                  .formatted(Nodes.label(node), coats ? "coated with " : "", Nodes.name(worn)));
          return List.of(new Edits(session).wear(node, worn));
        });
    session.say(done.toString());
  }

  private Optional<Node> wearer(PickExtent extent, boolean coats) {
    List<Node> there = elements();
    List<ZoneNode> zones =
        there.stream().filter(ZoneNode.class::isInstance).map(ZoneNode.class::cast).toList();
    Optional<ZoneNode> winner =
        zones.stream()
            .filter(zone -> zone.getMaterial() != null || coats && zone.getCoating() != null)
            .findFirst();
    boolean whole = extent == PickExtent.PART && winner.isEmpty() && !coats;
    return zones.stream()
        .filter(session.selection()::contains)
        .findFirst()
        .or(() -> winner.filter(zone -> isOnePick(zone, extent)))
        .map(Node.class::cast)
        .or(() -> there.stream().filter(node -> whole && isOnePart(node)).findFirst());
  }

  private static boolean isOnePick(ZoneNode zone, PickExtent extent) {
    return zone.getPicks().size() == 1 && zone.getPicks().get(0).getExtent() == extent;
  }

  private boolean isOnePart(Node node) {
    Mesh mesh = mesh();
    int part = mesh.part(hit.triangle());
    return node instanceof ObjectNode
        && sketch.triangles(node).stream().allMatch(triangle -> mesh.part(triangle) == part);
  }

  private String partName() {
    // An IFC element's name may be followed by its GlobalId, which says nothing to a reader.
    String part =
        mesh().parts().get(mesh().part(hit.triangle())).replaceFirst("/[0-3][\\w$]{21}$", "");
    return part.substring(part.lastIndexOf('/') + 1);
  }

  private ZoneNode addPicked(PickExtent extent, String name) {
    ZoneNode zone = addZone(name);
    zone.getPicks().add(pickHere(extent));
    return zone;
  }

  /** At the end, where it wins over the others. */
  private ZoneNode addZone(String name) {
    ZoneNode zone = SceneFactory.eINSTANCE.createZoneNode();
    zone.setName(name.isBlank() ? "zone" : name.strip());
    Arrangement.put(zone, Arrangement.within(session.scene(), zone).orElseThrow());
    return zone;
  }

  private PickNode pickHere(PickExtent extent) {
    PickNode pick = SceneFactory.eINSTANCE.createPickNode();
    pick.setPosition(Points.rounded(hit.position()));
    pick.setExtent(extent);
    return pick;
  }

  private Mesh mesh() {
    return sketch.subject().orElseThrow().surface().mesh();
  }
}
