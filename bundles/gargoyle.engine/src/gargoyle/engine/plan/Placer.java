package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Memory;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Patches;
import gargoyle.geometry.shape.Primitives;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.Problems;
import gargoyle.model.scene.BoxNode;
import gargoyle.model.scene.CylinderNode;
import gargoyle.model.scene.ExtrusionNode;
import gargoyle.model.scene.GroupNode;
import gargoyle.model.scene.LatheNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.PatchNode;
import gargoyle.model.scene.PlaneNode;
import gargoyle.model.scene.RepeatNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SillNode;
import gargoyle.model.scene.SphereNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Unfolds groups and repeats into a flat list of placements. */
final class Placer {

  private static final int MOST_OBJECTS = 200_000;

  /** What a group passes down. */
  private record Inherited(
      List<String> names, Transform transform, int material, boolean context, double texelScale) {}

  private final List<MaterialNode> materials;
  private final Predicate<Node> sound;
  private final Problems problems;
  private final Map<ObjectNode, Optional<Placement.Source>> sources = new HashMap<>();
  private final List<Placement> placements = new ArrayList<>();

  /** Those of the shapes that have been made, each counted once. */
  private long triangles;

  private Placer(List<MaterialNode> materials, Predicate<Node> sound, Problems problems) {
    this.materials = materials;
    this.sound = sound;
    this.problems = problems;
  }

  /** Reports a scene with no objects, unless mistakes of their own have left them out. */
  static void requireObjects(Scene scene, Predicate<Node> sound, Problems problems) {
    List<ObjectNode> objects = scene.getObjects();
    if (new Placer(List.of(), sound, problems).count(objects) == 0
        && objects.stream().flatMap(object -> Nodes.within(object).stream()).allMatch(sound)) {
      problems.error(
          scene,
          Places.ELEMENT,
          "The scene has no objects.",
          "Add a <mesh> or a shape like <box>.");
    }
  }

  /**
   * Places all that can be placed.
   *
   * @param sound false for an object that is to be left out, since its values break the rules
   */
  static List<Placement> place(
      Scene scene, List<MaterialNode> materials, Predicate<Node> sound, Problems problems) {
    Placer placer = new Placer(materials, sound, problems);
    List<ObjectNode> objects = new ArrayList<>(scene.getObjects());
    while (placer.count(objects) > MOST_OBJECTS) {
      ObjectNode largest = Collections.max(objects, Comparator.comparingDouble(placer::count));
      problems.error(
          largest,
          Places.ELEMENT,
          "The scene has more than " + MOST_OBJECTS + " objects, counting copies.",
          "Lower the count of a repeat.");
      objects.remove(largest);
    }
    Inherited top = new Inherited(List.of(), Transform.IDENTITY, Placement.NO_MATERIAL, false, 1);
    objects.forEach(object -> placer.visit(object, top));
    return List.copyOf(placer.placements);
  }

  /** For each object, the map to the scene from the frame of its position, in the first copy. */
  static Map<Node, Transform> frames(Scene scene) {
    Map<Node, Transform> frames = new HashMap<>();
    for (Node node : Nodes.within(scene)) {
      if (node instanceof ObjectNode) {
        frames.put(
            node,
            node.eContainer() instanceof GroupNode group
                ? local(group).then(frames.get(group))
                : Transform.IDENTITY);
      }
    }
    return frames;
  }

  /** A double, since nested counts soon pass any integer. */
  private double count(List<ObjectNode> objects) {
    return objects.stream().mapToDouble(this::count).sum();
  }

  private double count(ObjectNode object) {
    if (!object.isEnabled() || !sound.test(object)) {
      return 0;
    }
    return object instanceof GroupNode group
        ? Math.min(MOST_OBJECTS + 1, copies(group) * count(group.getObjects()))
        : 1;
  }

  private static int copies(GroupNode group) {
    return group instanceof RepeatNode repeat ? repeat.getCount() : 1;
  }

  private void visit(ObjectNode object, Inherited above) {
    if (count(object) == 0) {
      return;
    }
    List<String> names =
        Stream.concat(above.names().stream(), Stream.ofNullable(object.getName())).toList();
    Transform transform = local(object).then(above.transform());
    int material =
        object.getMaterial() == null ? above.material() : materials.indexOf(object.getMaterial());
    boolean context = Objects.requireNonNullElse(object.getContext(), above.context());
    double texelScale = Objects.requireNonNullElse(object.getTexelScale(), above.texelScale());
    if (object instanceof GroupNode group) {
      for (int copy = 0; copy < copies(group); copy++) {
        Transform shifted = step(group, copy).then(transform);
        Inherited below = new Inherited(names, shifted, material, context, texelScale);
        group.getObjects().forEach(child -> visit(child, below));
      }
      return;
    }
    String name = names.isEmpty() ? Nodes.tag(object) : names.get(names.size() - 1);
    Origin origin = Origin.of(problems.file(), object, Places.ELEMENT);
    sources
        .computeIfAbsent(object, this::source)
        .map(
            source ->
                new Placement(
                    name, above.names(), source, transform, material, context, texelScale, origin))
        .ifPresent(placements::add);
  }

  /** Where a copy stands in its group. It turns about its own origin. */
  private static Transform step(GroupNode group, int copy) {
    return group instanceof RepeatNode repeat
        ? moved(Transform.IDENTITY, repeat.getTurn().times(copy), repeat.getOffset().times(copy))
        : Transform.IDENTITY;
  }

  private static Transform local(ObjectNode object) {
    return moved(Transform.scaling(object.getScale()), object.getRotation(), object.getPosition());
  }

  private static Transform moved(Transform first, Vec3 turn, Vec3 shift) {
    return first
        .then(Transform.rotation(new Vec3(1, 0, 0), turn.x()))
        .then(Transform.rotation(new Vec3(0, 1, 0), turn.y()))
        .then(Transform.rotation(Vec3.UP, turn.z()))
        .then(Transform.translation(shift));
  }

  private Optional<Placement.Source> source(ObjectNode object) {
    try {
      return object instanceof MeshNode mesh
          ? Optional.of(Placement.Model.of(mesh, problems.file()))
          : shapeWithinLimit(object);
    } catch (IllegalArgumentException noShape) {
      problems.error(
          object, Places.ELEMENT, new InputException(noShape.getMessage(), "Correct its figures."));
    } catch (InputException noPath) {
      problems.error(object, "file", noPath);
    }
    return Optional.empty();
  }

  /** Makes no more once there are too many, since each may have millions of triangles. */
  private Optional<Placement.Source> shapeWithinLimit(ObjectNode object) {
    int most = Memory.atHand().mostTriangles();
    if (triangles <= most) {
      Mesh shape = shape(object);
      triangles += shape.triangles();
      if (triangles <= most) {
        return Optional.of(new Placement.Shape(shape));
      }
      problems.error(object, Places.ELEMENT, Memory.atHand().tooManyTriangles());
    }
    return Optional.empty();
  }

  private static Mesh shape(ObjectNode object) {
    if (object instanceof BoxNode box) {
      return Primitives.box(box.getSize().x(), box.getSize().y(), box.getSize().z());
    }
    if (object instanceof PlaneNode plane) {
      return Primitives.plane(plane.getWidth(), plane.getDepth());
    }
    if (object instanceof CylinderNode cylinder) {
      return Primitives.cylinder(
          cylinder.getRadius(), cylinder.getHeight(), cylinder.getSegments());
    }
    if (object instanceof SphereNode sphere) {
      return Primitives.sphere(sphere.getRadius(), sphere.getSegments());
    }
    if (object instanceof ExtrusionNode extrusion) {
      return Primitives.extrusion(extrusion.getProfile().toArray(), extrusion.getLength());
    }
    if (object instanceof SillNode sill) {
      return Sills.mesh(sill);
    }
    if (object instanceof PatchNode patch) {
      return Patches.mesh(
          patch.getPoints().rows(), patch.getSpline(), patch.isClosed(), patch.getSegments());
    }
    LatheNode lathe = (LatheNode) object;
    return Primitives.lathe(lathe.getProfile().toArray(), lathe.getSegments(), lathe.getAngle());
  }
}
