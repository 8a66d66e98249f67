package gargoyle.engine.plan;

import gargoyle.engine.assembly.Strays;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.suggest.Mapping;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.model.Guesses;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ZoneNode;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a scene takes from an IFC model: north, the level of the ground, and zones. */
public final class IfcScenes {

  /** Metres. What reaches deeper than this below the ground floor is no plinth, and is buried. */
  private static final double PLINTH = 0.6;

  /** Metres from the ground floor down to the ground: one step. */
  private static final double STEP = 0.15;

  private IfcScenes() {}

  /** The height of the ground in the file, if it has no terrain but a cellar or foundations. */
  private static OptionalDouble ground(ImportedMesh imported) {
    Bounds box = imported.mesh().bounds();
    return imported
        .ifc()
        .filter(
            ifc -> ifc.surfaces().stream().noneMatch(s -> s.setting() == IfcModel.Setting.TERRAIN))
        .stream()
        .flatMapToDouble(ifc -> ifc.groundFloor().stream())
        .filter(floor -> floor - box.min().z() > PLINTH && floor < box.max().z())
        .map(floor -> floor - STEP)
        .findFirst();
  }

  /**
   * The part of a box that is above the {@link #ground}.
   *
   * @param scale of the box against the file, whose axes it keeps
   */
  public static Bounds aboveGround(Bounds box, ImportedMesh imported, double scale) {
    OptionalDouble ground = ground(imported);
    double bottom = ground.isPresent() ? scale * ground.getAsDouble() : box.min().z();
    return bottom > box.min().z() && bottom < box.max().z()
        ? new Bounds(new Vec3(box.min().x(), box.min().y(), bottom), box.max())
        : box;
  }

  /** The part above the ground of the box around a model that is upright and in metres. */
  static Bounds standing(
      Placement.Model model, Bounds upright, ImportedMesh imported, Consumer<String> assumptions) {
    if (imported.ifc().isEmpty() || model.up().orElse(Axis.Z) != Axis.Z) {
      return upright;
    }
    // The upright mesh may have a skirt, which is meant to pass through the ground.
    Bounds own = Strays.of(imported.mesh()).rest();
    double scale =
        Math.hypot(upright.size().x(), upright.size().y())
            / Math.hypot(own.size().x(), own.size().y());
    Bounds whole = new Bounds(own.min().times(scale), own.max().times(scale));
    Bounds above = aboveGround(whole, imported, scale);
    if (!above.equals(whole)) {
      assumptions.accept(
          "%s has no terrain, so the ground is put a step below its ground floor, at %s m."
              .formatted(model.file().getFileName(), Literals.rounded(above.min().z(), 6)));
    }
    return above;
  }

  /** Gives a new scene north, and the zones of its model. With a material, only its context. */
  static void furnish(
      Scene scene,
      MeshNode model,
      ImportedMesh imported,
      Catalogue catalogue,
      Consumer<String> assumptions) {
    IfcModel ifc = imported.ifc().orElseThrow();
    if (scene.getSite() == null) {
      scene.setSite(SceneFactory.eINSTANCE.createSiteNode());
    }
    ifc.north().ifPresent(north -> scene.getSite().setNorth(north.degrees()));
    List<Mapping.Row> rows =
        Mapping.of(imported.mesh(), ifc, catalogue).stream()
            .filter(row -> row.context() || model.getMaterial() == null)
            .toList();
    add(scene, Nodes.name(model), rows);
    bury(scene, imported);
    for (Mapping.Row row : rows.stream().filter(Mapping.Row::context).toList()) {
      assumptions.accept(
          "The zone \"%s\" (%s %s) gives shelter and is not weathered."
              .formatted(row.zone(), row.elements(), row.ifcClass()));
    }
  }

  /** Makes context of what a new scene's model has below its ground plane, out of the weather. */
  public static void bury(Scene scene, ImportedMesh imported) {
    if (ground(imported).isPresent()) {
      ZoneNode zone = SceneFactory.eINSTANCE.createZoneNode();
      zone.setName("below-ground");
      zone.setParts(Nodes.name(scene.getObjects().get(0)));
      zone.setMaxHeight(scene.getObjects().get(1).getPosition().z());
      zone.setContext(true);
      scene.getZones().add(zone);
    }
  }

  /** Adds the zones of some rows ahead of a scene's own, so that those win. */
  public static void add(Scene scene, String object, List<Mapping.Row> rows) {
    for (int index = 0; index < rows.size(); index++) {
      scene.getZones().add(index, rows.get(index).zoneFor(scene, object));
    }
  }

  /** Adds zones for what has no material in a scene's IFC models, and says whether it did. */
  static boolean suggest(
      Scene scene,
      List<Placement> placements,
      List<Zone> zones,
      Function<Placement.Model, Optional<ImportedMesh>> read,
      Catalogue catalogue) {
    int before = scene.getZones().size();
    Set<Placement.Source> seen = new HashSet<>();
    for (Placement each : placements) {
      if (each.isIfc() && each.material() == Placement.NO_MATERIAL && seen.add(each.source())) {
        read.apply((Placement.Model) each.source())
            .ifPresent(imported -> add(scene, each.name(), open(each, imported, zones, catalogue)));
      }
    }
    return scene.getZones().size() > before;
  }

  /**
   * Takes the mark off a zone that is about to be given a material, and a guessed coating too if
   * that is another.
   */
  static void confirm(ZoneNode zone, String material) {
    if (Guesses.coating(zone).isPresent() && !Nodes.name(zone.getMaterial()).equals(material)) {
      zone.setCoating(null);
    }
    zone.setGuess(null);
  }

  /** The name of the material of each zone that has one which is no guess. */
  static Map<String, String> confirmed(Scene scene) {
    return Planner.enabled(scene.getZones()).stream()
        .filter(zone -> zone.getMaterial() != null && Guesses.evidence(zone).isEmpty())
        .collect(
            Collectors.toMap(
                Nodes::name, zone -> Nodes.name(zone.getMaterial()), (first, last) -> last));
  }

  /** The rows of an IFC model that the zones do not wholly give a material, or hide. */
  public static List<Mapping.Row> open(
      Placement placement, ImportedMesh imported, List<Zone> zones, Catalogue catalogue) {
    Mesh mesh = imported.mesh();
    List<Zone.Rule> rules = zones.stream().filter(Zone::settlesWhole).map(Zone::rule).toList();
    Set<Long> seen = new HashSet<>();
    BitSet open = new BitSet();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      int source = mesh.material(triangle);
      if (!open.get(source) && seen.add((long) source << 32 | mesh.part(triangle))) {
        String part = mesh.parts().get(mesh.part(triangle));
        String name = mesh.materials().get(source).name();
        open.set(
            source,
            rules.stream()
                .noneMatch(
                    rule -> rule.takesPart(placement, part) && rule.takesSource(placement, name)));
      }
    }
    if (open.isEmpty()) {
      return List.of();
    }
    return Mapping.of(mesh, imported.ifc().orElseThrow(), catalogue).stream()
        .filter(row -> row.sources().stream().anyMatch(open::get))
        .toList();
  }
}
