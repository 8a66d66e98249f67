package gargoyle.engine.assembly;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Vec3;
import gargoyle.model.Literals;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The small objects that a model holds far from the rest, such as a marker at the origin of a
 * survey grid. They would set the model's size, and so its tolerance, its ground and its picture.
 *
 * @param triangles those of the strays; nothing may change them
 * @param rest the box around all others
 */
public record Strays(BitSet triangles, Bounds rest) {
  /** A stray is this many diagonals of the rest away, with at most the next share of the area. */
  private static final double FAR = 5;

  private static final double SMALL = 0.2;

  /** So far away, it may have more of the area. */
  private static final double REMOTE = 50;

  private static final double LARGE = 0.4;
  private static final int SLICES = 256;
  private static final int MOST_CUTS = 64;
  private static final int MOST_NAMED = 3;

  /** A level along an axis that no triangle crosses, in a gap of so many slices. */
  private record Gap(Vec3 axis, double level, int slices) {}

  /** Cuts off the lesser side of the widest gap again and again, and keeps the last sound cut. */
  public static Strays of(Mesh mesh) {
    Strays found = new Strays(new BitSet(), mesh.bounds());
    BitSet cut = new BitSet();
    Bounds rest = found.rest;
    double whole = mesh.area();
    double lost = 0;

    for (int round = 0; round < MOST_CUTS; round++) {
      Optional<Gap> gap = widestGap(mesh, cut, rest);
      if (gap.isEmpty()) {
        break;
      }
      BitSet below = new BitSet();
      BitSet above = new BitSet();
      for (int at = cut.nextClearBit(0); at < mesh.triangles(); at = cut.nextClearBit(at + 1)) {
        (mesh.corner(at, 0).dot(gap.get().axis) < gap.get().level ? below : above).set(at);
      }
      BitSet lesser = area(mesh, below) < area(mesh, above) ? below : above;
      lost += area(mesh, lesser);
      if (lost > LARGE * whole) {
        break;
      }
      cut.or(lesser);
      Bounds core = mesh.bounds(triangle -> !cut.get(triangle));
      double nearest =
          cut.stream().mapToDouble(at -> core.distance(mesh.corner(at, 0))).min().orElse(0);
      if (nearest > (lost <= SMALL * whole ? FAR : REMOTE) * core.size().length()) {
        found = new Strays((BitSet) cut.clone(), core);
      }
      rest = core;
    }
    return found;
  }

  private static double area(Mesh mesh, BitSet triangles) {
    return triangles.stream().mapToDouble(triangle -> mesh.areaVector(triangle).length()).sum();
  }

  /** Only along the longest side can a gap be wide enough to matter. */
  private static Optional<Gap> widestGap(Mesh mesh, BitSet cut, Bounds box) {
    Vec3 axis =
        Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), Vec3.UP)
            .max(Comparator.comparingDouble(box.size()::dot))
            .orElseThrow();
    double start = box.min().dot(axis);
    double slice = box.size().dot(axis) / SLICES;
    BitSet filled = new BitSet();
    for (int at = cut.nextClearBit(0); at < mesh.triangles(); at = cut.nextClearBit(at + 1)) {
      Bounds own = mesh.box(at);
      filled.set(
          (int) ((own.min().dot(axis) - start) / slice),
          (int) ((own.max().dot(axis) - start) / slice) + 1);
    }
    Gap widest = new Gap(axis, 0, 0);
    for (int from = filled.nextClearBit(0); filled.nextSetBit(from) > 0; ) {
      int to = filled.nextSetBit(from);
      if (to - from > widest.slices) {
        widest = new Gap(axis, start + slice * (from + to) / 2, to - from);
      }
      from = filled.nextClearBit(to);
    }
    return Optional.of(widest).filter(gap -> gap.slices > 1);
  }

  /** The mesh that they were found in, without them. */
  Mesh removeFrom(Mesh mesh) {
    if (triangles.isEmpty()) {
      return mesh;
    }
    MeshBuilder kept = new MeshBuilder();
    int[] vertexOf = new int[mesh.vertices()];
    Arrays.fill(vertexOf, -1);
    int[] corners = new int[3];
    for (int at = 0; at < mesh.triangles(); at++) {
      if (triangles.get(at)) {
        continue;
      }
      for (int corner = 0; corner < 3; corner++) {
        int vertex = mesh.vertex(at, corner);
        if (vertexOf[vertex] < 0) {
          vertexOf[vertex] = kept.vertex(mesh.position(vertex));
          if (mesh.hasColours()) {
            kept.colour(vertexOf[vertex], mesh.colour(vertex));
          }
        }
        corners[corner] = vertexOf[vertex];
      }
      kept.part(mesh.parts().get(mesh.part(at))).material(mesh.materials().get(mesh.material(at)));
      int added = kept.triangle(corners[0], corners[1], corners[2]);
      for (int corner = 0; corner < 3 && mesh.hasUvs(); corner++) {
        kept.uv(added, corner, mesh.u(at, corner), mesh.v(at, corner));
      }
    }
    return kept.build();
  }

  /**
   * What the user is told, if there are any.
   *
   * @param metres the length of one unit of the mesh
   */
  public Optional<Upright.Guess> guess(Mesh mesh, double metres) {
    if (triangles.isEmpty()) {
      return Optional.empty();
    }
    String names =
        triangles.stream()
            .map(mesh::part)
            .distinct()
            .mapToObj(mesh.parts()::get)
            .filter(name -> !name.isEmpty())
            .limit(MOST_NAMED)
            .collect(Collectors.joining("\", \""));
    double distance =
        triangles.stream().mapToDouble(at -> rest.distance(mesh.corner(at, 0))).min().orElse(0);
    int count = triangles.cardinality();
    String remedy = "Delete that in the model or, to keep it, export it as a file of its own.";
    return Optional.of(
        new Upright.Guess(
            true,
            "file",
            "has a stray object far from the rest, which runs leave out: %s %s%s, %s m away."
                .formatted(
                    count,
                    count == 1 ? "triangle" : "triangles",
                    names.isEmpty() ? "" : " of \"" + names + "\"",
                    Literals.rounded(metres * distance, 3)),
            remedy,
            remedy));
  }
}
