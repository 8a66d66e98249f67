package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Places every instance of a file's shapes, in double precision. A small file can place a large
 * shape many times, so all is counted before anything is built.
 */
final class Hierarchy {
  static final int DEEPEST = 500;

  private static final int MOST_NAMED = 4;

  /** What lies at and below a node. Doubles count beyond any limit without overflowing. */
  private record Load(double triangles, double vertices, double nodes, int depth) {}

  private final Sources sources;
  private final Faces faces;
  private final Map<Branch, Load> loads = new IdentityHashMap<>();
  private final Set<Branch> entered = new HashSet<>();
  private String part = "";
  private double reach;

  Hierarchy(Sources sources) {
    this.sources = sources;
    faces = new Faces(sources, this::place);
  }

  Mesh build(Branch root) {
    Load load = measure(root, 0);
    part = "";
    if (load.triangles() == 0) {
      throw faces.noFaces((long) load.vertices());
    }
    if (load.triangles() > Faces.MAX_TRIANGLES
        || Math.max(load.vertices(), load.nodes()) > Faces.MAX_VERTICES) {
      throw faces.tooLarge();
    }
    faces.requireMemory(load.triangles(), load.vertices());
    add(root, Transform.IDENTITY, "", List.of());
    return faces.build();
  }

  /** How far, once built, any shape lies from the origin of its own frame. */
  double reach() {
    return reach;
  }

  private Load measure(Branch branch, int depth) {
    Load load = loads.get(branch);
    part = branch.name().isEmpty() ? part : branch.name();
    if (depth + (load == null ? 0 : load.depth()) > DEEPEST) {
      throw tooDeep(sources, place());
    }
    if (load != null) {
      return load;
    }
    if (!entered.add(branch)) {
      throw sources.error(place(), "A group contains itself.", Sources.EXPORT_AGAIN);
    }
    double triangles = branch.shape().map(Polymesh::triangles).orElse(0L);
    double vertices = branch.shape().map(Polymesh::vertices).orElse(0);
    double nodes = 1;
    int deepest = 0;
    for (Branch child : branch.children()) {
      Load below = measure(child, depth + 1);
      triangles += below.triangles();
      vertices += below.vertices();
      nodes += below.triangles() > 0 ? below.nodes() : 1;
      deepest = Math.max(deepest, below.depth() + 1);
    }
    load = new Load(triangles, vertices, nodes, deepest);
    loads.put(branch, load);
    return load;
  }

  static InputException tooDeep(Sources sources, String place) {
    return sources.error(
        place,
        "Groups are nested more than " + DEEPEST + " deep.",
        "Ungroup some, and export the model again.");
  }

  /**
   * What is hidden in the modelling program may be a discarded design, or only out of the way.
   *
   * @param hidden names, of which those count that are parts of the mesh
   */
  static void warnOfHidden(Sources sources, Mesh mesh, Set<String> hidden) {
    List<String> parts = mesh.parts().stream().filter(hidden::contains).map(Words::quote).toList();
    if (!parts.isEmpty()) {
      sources.warn(
          "These parts are hidden in the file, and are read like the rest: "
              + String.join(", ", parts.subList(0, Math.min(parts.size(), MOST_NAMED)))
              + (parts.size() > MOST_NAMED ? " and " + (parts.size() - MOST_NAMED) + " more" : "")
              + ". To leave one out, give it a zone that is hidden.");
    }
  }

  private void add(Branch branch, Transform outer, String outerName, List<Finish> outerFinishes) {
    if (loads.get(branch).triangles() == 0) {
      return;
    }
    Transform transform = branch.transform().then(outer);
    String name = branch.name().isEmpty() ? outerName : branch.name();
    List<Finish> finishes = branch.finishes().isEmpty() ? outerFinishes : branch.finishes();
    branch
        .shape()
        .filter(shape -> shape.triangles() > 0)
        .ifPresent(
            shape -> {
              part = name;
              faces.mesh().part(name);
              shape.addTo(faces, transform, finishes);
              reach = Math.max(reach, transform.direction(shape.position(0)).length());
            });
    for (Branch child : branch.children()) {
      add(child, transform, name, finishes);
    }
  }

  private String place() {
    return part.isEmpty() ? "" : "node " + Words.quote(part);
  }
}
