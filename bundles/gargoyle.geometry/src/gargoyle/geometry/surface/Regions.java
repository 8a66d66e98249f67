package gargoyle.geometry.surface;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The faces of a mesh as a person sees them: stretches of one part with no sharp crease. Vertices
 * are welded by position, and the way that a triangle is wound plays no part.
 */
public final class Regions {

  /** Up to this bend even wide facets are a curve, as on a round tower, and not walls. */
  private static final double GENTLE = Math.cos(Math.toRadians(16));

  /** Points of a triangle that must lie on others for it to be covered, as two weights each. */
  private static final double[] SAMPLES = {
    0.33, 0.33, 0.02, 0.02, 0.96, 0.02, 0.02, 0.96, 0.49, 0.49, 0.49, 0.02, 0.02, 0.49
  };

  /** Takes two edges that lie on each other, each as {@code 3 * triangle + corner}. */
  @FunctionalInterface
  private interface Hinge {
    void at(int edge, int other);
  }

  private final Mesh mesh;
  private final double tolerance;
  private final BitSet present;

  /** For each triangle, the first with the same corners, which is the one that a surface keeps. */
  private final int[] firstOf;

  private final DisjointSets faces;
  private final DisjointSets planes;
  private final double[] planeAreas;

  /**
   * Finds the faces.
   *
   * @param tolerance see {@link #tolerance}
   * @param absent triangles to take as not there
   */
  public Regions(Mesh mesh, double tolerance, IntPredicate absent) {
    this.mesh = mesh;
    this.tolerance = tolerance;
    int count = mesh.triangles();
    present = new BitSet(count);
    IntStream.range(0, count).filter(absent.negate()).forEach(present::set);
    firstOf = IntStream.range(0, count).toArray();
    faces = new DisjointSets(count);
    planes = new DisjointSets(count);
    join(edges(weld()));
    planeAreas = new double[count];
    present.stream()
        .filter(triangle -> firstOf[triangle] == triangle)
        .forEach(t -> planeAreas[planes.find(t)] += mesh.areaVector(t).length());
  }

  /** How near surfaces must be to coincide, in metres, given the box around what is weathered. */
  public static double tolerance(Bounds weathered) {
    return Soup.tolerance(weathered);
  }

  /** Whether an earlier triangle has the same corners, so that this one never shows. */
  public boolean isRepeat(int triangle) {
    return firstOf[triangle] != triangle;
  }

  /** The area of the flat stretch that a triangle lies in. Of those that coincide the least shows. */
  public double planeArea(int triangle) {
    return planeAreas[planes.find(triangle)];
  }

  /** The face that a triangle lies in, with what {@link #withCoincident coincides} with it. */
  public BitSet face(int triangle) {
    int face = faces.find(triangle);
    return withCoincident(where(other -> faces.find(other) == face));
  }

  /** The part that a triangle lies in, with what {@link #withCoincident coincides} with it. */
  public BitSet part(int triangle) {
    return withCoincident(where(other -> mesh.part(other) == mesh.part(triangle)));
  }

  private BitSet where(IntPredicate test) {
    BitSet found = new BitSet();
    present.stream().filter(test).forEach(found::set);
    return found;
  }

  private int[] weld() {
    TripleIndex places = new TripleIndex(mesh.vertices());
    int[] welded = new int[mesh.vertices()];
    for (int vertex = 0; vertex < welded.length; vertex++) {
      Vec3 at = mesh.position(vertex).minus(mesh.position(0)).times(8 / tolerance);
      welded[vertex] = places.add(Math.round(at.x()), Math.round(at.y()), Math.round(at.z()));
    }
    return welded;
  }

  /** Groups the edges of each part that lie on each other, and notes repeated triangles. */
  private Groups edges(int[] welded) {
    int[] edgeOf = new int[3 * mesh.triangles()];
    Arrays.fill(edgeOf, -1);
    TripleIndex edges = new TripleIndex(edgeOf.length);
    TripleIndex triangles = new TripleIndex(mesh.triangles());
    int[] firsts = new int[mesh.triangles()];
    int[] corners = new int[3];
    for (int t = present.nextSetBit(0); t >= 0; t = present.nextSetBit(t + 1)) {
      if (mesh.areaVector(t).length() <= tolerance * tolerance / 128) {
        continue;
      }
      for (int corner = 0; corner < 3; corner++) {
        int a = welded[mesh.vertex(t, corner)];
        int b = welded[mesh.vertex(t, (corner + 1) % 3)];
        edgeOf[3 * t + corner] = edges.add(Math.min(a, b), Math.max(a, b), mesh.part(t));
        corners[corner] = a;
      }
      Arrays.sort(corners);
      int known = triangles.size();
      int shape = triangles.add(corners[0], corners[1], corners[2]);
      firsts[shape] = shape == known ? t : firsts[shape];
      firstOf[t] = firsts[shape];
    }
    return new Groups(edgeOf, edges.size());
  }

  /** A scan is told from a drawing as in {@link Normals}, and may bend more within one face. */
  private void join(Groups edges) {
    double[] scanned = new double[mesh.parts().size()];
    hinges(
        edges,
        (edge, other) -> {
          double straight = straightness(edge, other);
          boolean gentle = straight < Normals.FLAT && straight > Normals.DRAWN_CREASE;
          scanned[mesh.part(edge / 3)] += (gentle ? 1 : 0) - Normals.SCANNED_SHARE;
          if (Math.abs(straight) > Normals.FLAT) {
            planes.join(edge / 3, other / 3);
            faces.join(edge / 3, other / 3);
          }
        });
    hinges(
        edges,
        (edge, other) -> {
          double width = Math.max(inwards(edge).length(), inwards(other).length());
          double drawn = width < Normals.WIDEST_FACET ? Normals.DRAWN_CREASE : GENTLE;
          double crease = scanned[mesh.part(edge / 3)] > 0 ? Normals.SCANNED_CREASE : drawn;
          if (straightness(edge, other) > crease) {
            faces.join(edge / 3, other / 3);
          }
        });
  }

  private static void hinges(Groups edges, Hinge hinge) {
    for (int fan = 0; fan < edges.count(); fan++) {
      for (int i = 1; i < edges.size(fan); i++) {
        for (int j = 0; j < i; j++) {
          hinge.at(edges.member(fan, j), edges.member(fan, i));
        }
      }
    }
  }

  /** The cosine of the bend: 1 where one triangle goes straight on, and -1 where it folds back. */
  private double straightness(int edge, int other) {
    return -inwards(edge).unit().dot(inwards(other).unit());
  }

  /** From an edge to the opposite corner, at right angles. */
  private Vec3 inwards(int edge) {
    Vec3 from = mesh.corner(edge / 3, edge % 3);
    Vec3 along = mesh.corner(edge / 3, (edge + 1) % 3).minus(from);
    Vec3 out = mesh.corner(edge / 3, (edge + 2) % 3).minus(from);
    return out.minus(along.times(along.dot(out) / along.dot(along)));
  }

  /**
   * Adds what would show in place of some triangles and could not be told from them: their repeats,
   * and flat stretches of the same source material that lie wholly on them.
   */
  private BitSet withCoincident(BitSet chosen) {
    BitSet shapes = new BitSet();
    BitSet materials = new BitSet();
    chosen.stream().forEach(triangle -> shapes.set(firstOf[triangle]));
    chosen.stream().forEach(triangle -> materials.set(mesh.material(triangle)));
    BitSet taken = where(triangle -> shapes.get(firstOf[triangle]));
    Bounds bounds = mesh.bounds(chosen::get);
    BitSet apart = new BitSet();
    where(t -> !materials.get(mesh.material(t)) || !isWithin(t, bounds)).stream()
        .forEach(triangle -> apart.set(planes.find(triangle)));
    BitSet near = where(triangle -> !taken.get(triangle) && !apart.get(planes.find(triangle)));
    if (!near.isEmpty()) {
      RayCaster caster = caster(chosen, bounds.centre());
      Ray ray = new Ray();
      near.stream()
          .filter(triangle -> !apart.get(planes.find(triangle)) && !liesOn(triangle, caster, ray))
          .forEach(triangle -> apart.set(planes.find(triangle)));
      near.stream().filter(triangle -> !apart.get(planes.find(triangle))).forEach(taken::set);
    }
    return taken;
  }

  private boolean isWithin(int triangle, Bounds bounds) {
    return bounds.distance(mesh.corner(triangle, 0)) < 2 * tolerance
        && bounds.distance(mesh.corner(triangle, 1)) < 2 * tolerance
        && bounds.distance(mesh.corner(triangle, 2)) < 2 * tolerance;
  }

  private RayCaster caster(BitSet triangles, Vec3 origin) {
    float[] positions = new float[9 * triangles.cardinality()];
    int next = 0;
    for (int t = triangles.nextSetBit(0); t >= 0; t = triangles.nextSetBit(t + 1)) {
      for (int corner = 0; corner < 3; corner++) {
        Vec3 at = mesh.corner(t, corner).minus(origin);
        positions[next++] = (float) at.x();
        positions[next++] = (float) at.y();
        positions[next++] = (float) at.z();
      }
    }
    return new RayCaster(origin, positions, IntStream.range(0, next / 3).toArray(), tolerance);
  }

  private boolean liesOn(int triangle, RayCaster caster, Ray ray) {
    Vec3 normal = mesh.areaVector(triangle).unit();
    Vec3 first = mesh.corner(triangle, 0);
    Vec3 along = mesh.corner(triangle, 1).minus(first);
    Vec3 across = mesh.corner(triangle, 2).minus(first);
    for (int at = 0; at < SAMPLES.length; at += 2) {
      Vec3 point = first.plus(along.times(SAMPLES[at])).plus(across.times(SAMPLES[at + 1]));
      Vec3 start = point.minus(normal.times(tolerance));
      ray.from(start.x(), start.y(), start.z()).along(normal.x(), normal.y(), normal.z());
      if (!caster.hit(ray, 2 * tolerance)) {
        return false;
      }
    }
    return true;
  }
}
