package gargoyle.io.mesh;

import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** COLLADA 1.4 and 1.5: the nodes of the scene, with their geometry and materials. */
final class ColladaReader {
  private final Sources sources;
  private final Markup root;
  private final ColladaLinks links;
  private final ColladaMaterials materials;
  private final Map<Markup, Branch> branches = new HashMap<>();
  private final Map<Markup, ColladaMesh> meshes = new HashMap<>();

  ColladaReader(Sources sources) {
    this.sources = sources;
    root = Markup.read(sources);
    links = new ColladaLinks(root);
    materials = new ColladaMaterials(sources, links);
  }

  ImportedMesh read() {
    if (!root.tag().equals("COLLADA")) {
      throw sources.error(root.place(), "The file is XML, and not COLLADA.", Sources.EXPORT_AGAIN);
    }
    Frame frame = frame();
    Branch top = new Branch("", frame.fromFile());
    Optional<Markup> scene =
        root.child("scene", "instance_visual_scene")
            .flatMap(instance -> links.find("visual_scene", instance.attribute("url")))
            .or(() -> root.child("library_visual_scenes", "visual_scene"));
    for (Markup node : scene.map(each -> each.children("node")).orElse(List.of())) {
      top.add(branch(node, 0));
    }
    return sources.result(new Hierarchy(sources).build(top), frame.up(), frame.unit());
  }

  /** COLLADA's defaults are Y up and metres. */
  private Frame frame() {
    String up = root.child("asset", "up_axis").map(Markup::text).orElse("");
    String metres = root.child("asset", "unit").map(unit -> unit.attribute("meter")).orElse("");
    return Frame.of(
        Optional.of(Axis.parse(up.matches("(?i)[XZ]_UP") ? up.substring(0, 1) : "y")),
        metres.isEmpty() ? 1 : Decimals.parse(metres));
  }

  private Branch branch(Markup node, int depth) {
    if (branches.containsKey(node)) {
      return branches.get(node);
    }
    if (depth > Hierarchy.DEEPEST) {
      throw Hierarchy.tooDeep(sources, node.place());
    }
    Branch branch = new Branch(ColladaLinks.name(node), transform(node));
    branches.put(node, branch);
    for (Markup child : node.children()) {
      Optional<Markup> below =
          switch (child.tag()) {
            case "node" -> Optional.of(child);
            case "instance_node" -> linked("node", child, "url");
            default -> Optional.empty();
          };
      if (below.isPresent()) {
        branch.add(branch(below.get(), depth + 1));
      } else if (child.tag().equals("instance_geometry")) {
        linked("geometry", child, "url")
            .ifPresent(geometry -> branch.add(instance(child, geometry)));
      } else if (child.tag().equals("instance_controller")) {
        linked("controller", child, "url").ifPresent(each -> branch.add(controlled(child, each)));
      }
    }
    return branch;
  }

  private Optional<Markup> linked(String tag, Markup from, String attribute) {
    Optional<Markup> found = links.find(tag, from.attribute(attribute));
    if (found.isEmpty()) {
      sources.warn(
          ("The " + tag + " " + Words.quote(from.attribute(attribute)))
              + " is not in this file, and is left out. Export the model as one file.");
    }
    return found;
  }

  /** A skin is taken in the pose in which it was bound, and a morph as its base shape. */
  private Branch controlled(Markup instance, Markup controller) {
    Branch posed =
        new Branch(
            "",
            controller
                .child("skin", "bind_shape_matrix")
                .map(this::matrix)
                .orElse(Transform.IDENTITY));
    controller
        .child("skin")
        .map(
            skin ->
                links
                    .find("controller", skin.attribute("source"))
                    .flatMap(inner -> inner.child("morph"))
                    .orElse(skin))
        .or(() -> controller.child("morph"))
        .flatMap(base -> linked("geometry", base, "source"))
        .ifPresent(geometry -> posed.add(instance(instance, geometry)));
    return posed;
  }

  private Branch instance(Markup instance, Markup geometry) {
    Optional<Markup> element = geometry.child("mesh");
    if (element.isEmpty()) {
      sources.warn("Its splines and solids are left out. Export them as a polygon mesh.");
      return Branch.plain();
    }
    ColladaMesh mesh =
        meshes.computeIfAbsent(element.get(), added -> new ColladaMesh(sources, links, added));
    Map<String, String> bound = new HashMap<>();
    for (Markup binding : instance.all("instance_material")) {
      bound.put(binding.attribute("symbol"), binding.attribute("target"));
    }
    return Branch.plain()
        .holding(mesh.polygons())
        .finished(
            mesh.symbols().stream()
                .map(symbol -> materials.finish(bound.getOrDefault(symbol, symbol)))
                .toList());
  }

  /** The last of a node's transforms acts first. */
  private Transform transform(Markup node) {
    Transform whole = Transform.IDENTITY;
    for (Markup step : node.children()) {
      Transform one =
          switch (step.tag()) {
            case "matrix" -> matrix(step);
            case "translate" -> Transform.translation(vector(step));
            case "scale" -> Transform.scaling(vector(step));
            case "rotate" ->
                vector(step).length() > 0
                    ? Transform.rotation(vector(step), numbers(step, 4)[3])
                    : Transform.IDENTITY;
            default -> Transform.IDENTITY;
          };
      whole = one.then(whole);
    }
    return whole;
  }

  private Transform matrix(Markup element) {
    double[] rows = numbers(element, 12);
    IntFunction<Vec3> column = at -> new Vec3(rows[at], rows[4 + at], rows[8 + at]);
    return new Transform(column.apply(0), column.apply(1), column.apply(2), column.apply(3));
  }

  private Vec3 vector(Markup element) {
    double[] numbers = numbers(element, 3);
    return new Vec3(numbers[0], numbers[1], numbers[2]);
  }

  private double[] numbers(Markup element, int least) {
    double[] numbers = element.numbers();
    if (numbers.length < least) {
      throw sources.error(
          element.place(), "<" + element.tag() + "> has too few numbers.", Sources.EXPORT_AGAIN);
    }
    return numbers;
  }
}
