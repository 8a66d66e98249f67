package gargoyle.io.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The nodes of a glTF scene. Assimp would round their places to single precision, and leave out GPU
 * instances, so it is given only the meshes.
 */
final class GltfNodes {
  private static final String INSTANCING = "EXT_mesh_gpu_instancing";

  /** Gives the values of an accessor, so many to an element. */
  interface Accessors {
    FloatBuffer read(int accessor, int width);
  }

  private final Sources sources;
  private final JsonNode root;
  private final Accessors accessors;
  private final Map<Integer, Branch> branches = new HashMap<>();
  private final Map<Integer, Branch> meshes = new TreeMap<>();
  private final Branch top = Branch.plain();

  GltfNodes(Sources sources, JsonNode root, Accessors accessors) {
    this.sources = sources;
    this.root = root;
    this.accessors = accessors;
    for (int index : roots()) {
      top.add(branch(index, false, 0));
    }
  }

  Branch top() {
    return top;
  }

  /** For each mesh that the scene uses, an empty node to which its shapes are to be added. */
  Map<Integer, Branch> meshes() {
    return meshes;
  }

  /** A file with no scene shows every node that no other holds. */
  private List<Integer> roots() {
    JsonNode listed = root.path("scenes").path(root.path("scene").asInt()).path("nodes");
    Set<Integer> roots = new LinkedHashSet<>();
    listed.forEach(index -> roots.add(index.asInt(-1)));
    if (roots.isEmpty()) {
      IntStream.range(0, root.path("nodes").size()).forEach(roots::add);
      for (JsonNode node : root.path("nodes")) {
        node.path("children").forEach(child -> roots.remove(child.asInt()));
      }
    }
    return List.copyOf(roots);
  }

  private Branch branch(int index, boolean namedAbove, int depth) {
    if (branches.containsKey(index)) {
      return branches.get(index);
    }
    JsonNode node = root.path("nodes").path(index);
    int mesh = node.path("mesh").asInt(-1);
    if (!node.isObject() || node.has("mesh") && !root.path("meshes").has(mesh)) {
      throw sources.error(
          "node " + index, "The file lacks this node or its mesh.", Sources.EXPORT_AGAIN);
    }
    if (depth > Hierarchy.DEEPEST) {
      throw Hierarchy.tooDeep(sources, "node " + index);
    }
    for (String key : List.of("matrix", "scale", "rotation", "translation")) {
      for (JsonNode value : node.path(key)) {
        if (!Double.isFinite(value.asDouble(Double.NaN))) {
          throw sources.error(
              "node " + index, "Its " + key + " holds what is not a number.", Sources.EXPORT_AGAIN);
        }
      }
    }
    String name = node.path("name").asText();
    name = name.isEmpty() ? root.path("meshes").path(mesh).path("name").asText() : name;
    boolean named = namedAbove || !name.isEmpty();
    Branch branch = new Branch(named ? name : "nodes[" + index + "]", transform(node));
    branches.put(index, branch);
    if (node.has("mesh")) {
      Branch shapes = meshes.computeIfAbsent(mesh, added -> Branch.plain());
      JsonNode attributes = node.path("extensions").path(INSTANCING).path("attributes");
      branch.add(attributes.isEmpty() ? shapes : instances(shapes, attributes));
    }
    for (JsonNode child : node.path("children")) {
      branch.add(branch(child.asInt(-1), named, depth + 1));
    }
    return branch;
  }

  private Branch instances(Branch shapes, JsonNode attributes) {
    FloatBuffer shifts = attribute(attributes, "TRANSLATION", 3);
    FloatBuffer turns = attribute(attributes, "ROTATION", 4);
    FloatBuffer scales = attribute(attributes, "SCALE", 3);
    Branch all = Branch.plain();
    while (shifts.hasRemaining() || turns.hasRemaining() || scales.hasRemaining()) {
      sources.checkCancelled();
      Transform placing =
          compose(next(scales, 1, 1, 1), next(turns, 0, 0, 0, 1), next(shifts, 0, 0, 0));
      all.add(new Branch("", placing).add(shapes));
    }
    return all;
  }

  private FloatBuffer attribute(JsonNode attributes, String name, int width) {
    return attributes.has(name)
        ? accessors.read(attributes.get(name).asInt(), width)
        : FloatBuffer.allocate(0);
  }

  private static double[] next(FloatBuffer values, double... byDefault) {
    return Arrays.stream(byDefault)
        .map(each -> values.hasRemaining() ? values.get() : each)
        .toArray();
  }

  private static Transform transform(JsonNode node) {
    if (node.has("matrix")) {
      double[] columns = numbers(node.get("matrix"), new double[16]);
      return new Transform(
          vector(columns, 0), vector(columns, 4), vector(columns, 8), vector(columns, 12));
    }
    return compose(
        numbers(node.path("scale"), 1, 1, 1),
        numbers(node.path("rotation"), 0, 0, 0, 1),
        numbers(node.path("translation"), 0, 0, 0));
  }

  private static double[] numbers(JsonNode array, double... byDefault) {
    return IntStream.range(0, byDefault.length)
        .mapToDouble(at -> array.path(at).asDouble(byDefault[at]))
        .toArray();
  }

  private static Transform compose(double[] scale, double[] quaternion, double[] shift) {
    Vec3 axis = vector(quaternion, 0);
    double degrees = 2 * Math.toDegrees(Math.atan2(axis.length(), quaternion[3]));
    return Transform.scaling(vector(scale, 0))
        .then(axis.length() > 0 ? Transform.rotation(axis, degrees) : Transform.IDENTITY)
        .then(Transform.translation(vector(shift, 0)));
  }

  private static Vec3 vector(double[] values, int at) {
    return new Vec3(values[at], values[at + 1], values[at + 2]);
  }
}
