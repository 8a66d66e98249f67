package gargoyle.geometry;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Collects a {@link Mesh}. A triangle takes the part and the material that were named last. */
public final class MeshBuilder {

  private final Map<String, Integer> parts = new LinkedHashMap<>();
  private final Map<SourceMaterial, Integer> materials = new LinkedHashMap<>();
  private double[] positions = new double[48];
  private float[] colours = new float[0];
  private int[] corners = new int[48];
  private float[] uvs = new float[0];
  private int[] partOf = new int[16];
  private int[] materialOf = new int[16];
  private int vertices;
  private int triangles;
  private String part = "";
  private SourceMaterial material = SourceMaterial.NONE;
  private int partIndex = -1;
  private int materialIndex = -1;

  public int vertices() {
    return vertices;
  }

  public int triangles() {
    return triangles;
  }

  /** Adds a vertex and returns its index. */
  public int vertex(Vec3 position) {
    if (3 * vertices == positions.length) {
      positions = Arrays.copyOf(positions, 6 * vertices);
    }
    positions[3 * vertices] = position.x();
    positions[3 * vertices + 1] = position.y();
    positions[3 * vertices + 2] = position.z();
    return vertices++;
  }

  public Vec3 position(int vertex) {
    return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  /** Gives a vertex a linear colour. */
  public MeshBuilder colour(int vertex, Vec3 colour) {
    if (3 * vertex >= colours.length) {
      colours = whitePadded(positions.length);
    }
    colours[3 * vertex] = (float) colour.x();
    colours[3 * vertex + 1] = (float) colour.y();
    colours[3 * vertex + 2] = (float) colour.z();
    return this;
  }

  /** Starts a part, or returns to the one of that name. */
  public MeshBuilder part(String name) {
    if (!name.equals(part)) {
      part = name;
      partIndex = -1;
    }
    return this;
  }

  public MeshBuilder material(SourceMaterial next) {
    // Callers name it for every triangle, and comparing records is slow until it is compiled.
    if (next != material && !next.equals(material)) {
      material = next;
      materialIndex = -1;
    }
    return this;
  }

  /** Adds a triangle over three vertices and returns its index. */
  public int triangle(int a, int b, int c) {
    if (triangles == partOf.length) {
      corners = Arrays.copyOf(corners, 6 * triangles);
      partOf = Arrays.copyOf(partOf, 2 * triangles);
      materialOf = Arrays.copyOf(materialOf, 2 * triangles);
    }
    if (partIndex < 0) {
      partIndex = parts.computeIfAbsent(part, added -> parts.size());
    }
    if (materialIndex < 0) {
      materialIndex = materials.computeIfAbsent(material, added -> materials.size());
    }
    corners[3 * triangles] = a;
    corners[3 * triangles + 1] = b;
    corners[3 * triangles + 2] = c;
    partOf[triangles] = partIndex;
    materialOf[triangles] = materialIndex;
    return triangles++;
  }

  /** Gives corner 0, 1 or 2 of a triangle its texture coordinates. */
  public MeshBuilder uv(int triangle, int corner, float u, float v) {
    if (6 * triangle >= uvs.length) {
      uvs = Arrays.copyOf(uvs, 6 * partOf.length);
    }
    uvs[6 * triangle + 2 * corner] = u;
    uvs[6 * triangle + 2 * corner + 1] = v;
    return this;
  }

  /** Appends a moved copy of a mesh, keeping the order of its triangles. */
  public MeshBuilder add(Mesh mesh, Transform transform) {
    return add(mesh, transform, UnaryOperator.identity());
  }

  /** Appends a moved copy of a mesh, with its parts renamed. */
  public MeshBuilder add(Mesh mesh, Transform transform, UnaryOperator<String> rename) {
    int first = vertices;
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      vertex(transform.point(mesh.position(vertex)));
      if (mesh.hasColours()) {
        colour(first + vertex, mesh.colour(vertex));
      }
    }
    List<String> names = mesh.parts().stream().map(rename).toList();
    int[] order = transform.mirrors() ? new int[] {0, 2, 1} : new int[] {0, 1, 2};
    for (int source = 0; source < mesh.triangles(); source++) {
      part(names.get(mesh.part(source))).material(mesh.materials().get(mesh.material(source)));
      int added =
          triangle(
              first + mesh.vertex(source, order[0]),
              first + mesh.vertex(source, order[1]),
              first + mesh.vertex(source, order[2]));
      for (int corner = 0; corner < 3 && mesh.hasUvs(); corner++) {
        uv(added, corner, mesh.u(source, order[corner]), mesh.v(source, order[corner]));
      }
    }
    return this;
  }

  /** The mesh so far. Every triangle's vertices must have been added by now. */
  public Mesh build() {
    for (int corner = 0; corner < 3 * triangles; corner++) {
      if (corners[corner] < 0 || corners[corner] >= vertices) {
        throw new IllegalStateException("Triangle " + corner / 3 + " names a missing vertex");
      }
    }
    return new Mesh(this);
  }

  private float[] whitePadded(int length) {
    float[] padded = Arrays.copyOf(colours, length);
    Arrays.fill(padded, Math.min(colours.length, length), length, 1);
    return padded;
  }

  double[] positions() {
    return Arrays.copyOf(positions, 3 * vertices);
  }

  float[] colours() {
    return whitePadded(colours.length == 0 ? 0 : 3 * vertices);
  }

  int[] corners() {
    return Arrays.copyOf(corners, 3 * triangles);
  }

  float[] uvs() {
    return Arrays.copyOf(uvs, uvs.length == 0 ? 0 : 6 * triangles);
  }

  int[] partOf() {
    return Arrays.copyOf(partOf, triangles);
  }

  int[] materialOf() {
    return Arrays.copyOf(materialOf, triangles);
  }

  List<String> parts() {
    return List.copyOf(parts.keySet());
  }

  List<SourceMaterial> materials() {
    return List.copyOf(materials.keySet());
  }
}
