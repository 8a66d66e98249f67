package gargoyle.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Triangles as a file or a shape gives them, in double precision and immutable. They may overlap,
 * repeat or face either way. Each belongs to a named part and has a source material.
 *
 * @see MeshBuilder
 */
public final class Mesh {

  private final double[] positions;
  private final float[] colours;
  private final int[] corners;
  private final float[] uvs;
  private final int[] partOf;
  private final int[] materialOf;
  private final List<String> parts;
  private final List<SourceMaterial> materials;

  /** Null until a solid is first asked for. */
  private volatile Solids solids;

  Mesh(MeshBuilder builder) {
    positions = builder.positions();
    colours = builder.colours();
    corners = builder.corners();
    uvs = builder.uvs();
    partOf = builder.partOf();
    materialOf = builder.materialOf();
    parts = builder.parts();
    materials = builder.materials();
  }

  public int vertices() {
    return positions.length / 3;
  }

  public int triangles() {
    return partOf.length;
  }

  public Vec3 position(int vertex) {
    return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  /** The vertex at corner 0, 1 or 2 of a triangle. */
  public int vertex(int triangle, int corner) {
    return corners[3 * triangle + corner];
  }

  /** The position of corner 0, 1 or 2 of a triangle. */
  public Vec3 corner(int triangle, int corner) {
    return position(vertex(triangle, corner));
  }

  public boolean hasColours() {
    return colours.length > 0;
  }

  /** A vertex's linear colour: white where it has none. */
  public Vec3 colour(int vertex) {
    return hasColours()
        ? new Vec3(colours[3 * vertex], colours[3 * vertex + 1], colours[3 * vertex + 2])
        : SourceMaterial.NONE.colour();
  }

  public boolean hasUvs() {
    return uvs.length > 0;
  }

  /** The file's own texture coordinate at a corner: zero where it has none. */
  public float u(int triangle, int corner) {
    return hasUvs() ? uvs[6 * triangle + 2 * corner] : 0;
  }

  /** See {@link #u}. It grows upwards in the image. */
  public float v(int triangle, int corner) {
    return hasUvs() ? uvs[6 * triangle + 2 * corner + 1] : 0;
  }

  /** The names of the parts that have triangles, each once. */
  public List<String> parts() {
    return parts;
  }

  /** An index into {@link #parts}. */
  public int part(int triangle) {
    return partOf[triangle];
  }

  /** The connected piece of its part that a triangle belongs to. It is found when first needed. */
  public Solid solid(int triangle) {
    Solids known = solids;
    if (known == null) {
      synchronized (this) {
        known = solids == null ? new Solids(this) : solids;
        solids = known;
      }
    }
    return known.of(triangle);
  }

  /** The source materials that triangles use, each once. */
  public List<SourceMaterial> materials() {
    return materials;
  }

  /** An index into {@link #materials}. */
  public int material(int triangle) {
    return materialOf[triangle];
  }

  /** The normal by the right-hand rule, with the triangle's area as its length. */
  public Vec3 areaVector(int triangle) {
    Vec3 first = corner(triangle, 0);
    return corner(triangle, 1).minus(first).cross(corner(triangle, 2).minus(first)).times(0.5);
  }

  /** For each vertex the unit mean normal of its triangles, by area. It is zero if they cancel. */
  public Vec3[] vertexNormals() {
    Vec3[] normals = new Vec3[vertices()];
    Arrays.fill(normals, Vec3.ZERO);
    for (int triangle = 0; triangle < triangles(); triangle++) {
      Vec3 area = areaVector(triangle);
      for (int corner = 0; corner < 3; corner++) {
        normals[vertex(triangle, corner)] = normals[vertex(triangle, corner)].plus(area);
      }
    }
    Arrays.setAll(normals, vertex -> normals[vertex].unit());
    return normals;
  }

  public double area() {
    double area = 0;
    for (int triangle = 0; triangle < triangles(); triangle++) {
      area += areaVector(triangle).length();
    }
    return area;
  }

  /** The box around the triangles. Vertices that none uses do not count. */
  public Bounds bounds() {
    return bounds(triangle -> true);
  }

  /** The box around some of the triangles. */
  public Bounds bounds(IntPredicate triangles) {
    boolean[] used = new boolean[vertices()];
    for (int triangle = 0; triangle < triangles(); triangle++) {
      if (triangles.test(triangle)) {
        used[corners[3 * triangle]] = true;
        used[corners[3 * triangle + 1]] = true;
        used[corners[3 * triangle + 2]] = true;
      }
    }
    double far = Double.POSITIVE_INFINITY;
    double[] min = {far, far, far};
    double[] max = {-far, -far, -far};
    for (int at = 0; at < positions.length; at++) {
      if (used[at / 3]) {
        min[at % 3] = Math.min(min[at % 3], positions[at]);
        max[at % 3] = Math.max(max[at % 3], positions[at]);
      }
    }
    return new Bounds(new Vec3(min[0], min[1], min[2]), new Vec3(max[0], max[1], max[2]));
  }

  /** Whether another mesh has the same triangles over the same vertices, in the same order. */
  @Internal
  public boolean hasTrianglesOf(Mesh other) {
    return Arrays.equals(corners, other.corners) && Arrays.equals(positions, other.positions);
  }

  /** Whether it is also divided into the same parts, whatever they are called. */
  @Internal
  public boolean hasShapeOf(Mesh other) {
    return hasTrianglesOf(other) && Arrays.equals(partOf, other.partOf);
  }

  /** Whether it is the same in every way. */
  @Internal
  public boolean isSameAs(Mesh other) {
    return hasShapeOf(other)
        && parts.equals(other.parts)
        && materials.equals(other.materials)
        && Arrays.equals(materialOf, other.materialOf)
        && Arrays.equals(colours, other.colours)
        && Arrays.equals(uvs, other.uvs);
  }

  /** The box around one triangle. */
  public Bounds box(int triangle) {
    Vec3 first = corner(triangle, 0);
    return new Bounds(first, first).with(corner(triangle, 1)).with(corner(triangle, 2));
  }

  /** Whether the box around a triangle comes within a margin of another box, along each axis. */
  public boolean reaches(int triangle, Bounds box, double margin) {
    return spans(triangle, 0, box.min().x() - margin, box.max().x() + margin)
        && spans(triangle, 1, box.min().y() - margin, box.max().y() + margin)
        && spans(triangle, 2, box.min().z() - margin, box.max().z() + margin);
  }

  private boolean spans(int triangle, int axis, double from, double to) {
    double a = positions[3 * corners[3 * triangle] + axis];
    double b = positions[3 * corners[3 * triangle + 1] + axis];
    double c = positions[3 * corners[3 * triangle + 2] + axis];
    return (a <= to || b <= to || c <= to) && (a >= from || b >= from || c >= from);
  }

  /** The point of a triangle that is nearest to another point. */
  public Vec3 nearest(int triangle, Vec3 point) {
    Vec3 normal = areaVector(triangle).unit();
    Vec3 best = point.minus(normal.times(normal.dot(point.minus(corner(triangle, 0)))));
    double least = Double.POSITIVE_INFINITY;
    for (int corner = 0; corner < 3; corner++) {
      Vec3 from = corner(triangle, corner);
      Vec3 edge = corner(triangle, (corner + 1) % 3).minus(from);
      Vec3 offset = point.minus(from);
      // Only an edge that the point lies beyond can be nearer than its foot on the plane.
      if (edge.cross(offset).dot(normal) <= 0) {
        double share = edge.dot(offset) / (edge.dot(edge) + Double.MIN_NORMAL);
        Vec3 onEdge = from.plus(edge.times(Math.max(0, Math.min(1, share))));
        double distance = onEdge.minus(point).length();
        if (distance < least) {
          least = distance;
          best = onEdge;
        }
      }
    }
    return best;
  }

  /** A moved copy with the triangles in the same order. A mirror keeps their fronts outside. */
  public Mesh transformed(Transform transform) {
    return new MeshBuilder().add(this, transform).build();
  }
}
