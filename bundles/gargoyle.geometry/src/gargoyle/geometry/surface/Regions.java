package gargoyle.geometry.surface;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.DisjointSets;
import gargoyle.geometry.Internal;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The faces of a mesh as a person sees them: stretches of one part with no sharp crease. Vertices
 * are welded by position, and the way that a triangle is wound plays no part. It is for one thread
 * at a time.
 */
@Internal
public final class Regions {

  /** Up to this bend even wide facets are a curve, as on a round tower, and not walls. */
  private static final double GENTLE = Math.cos(Math.toRadians(16));

  /** How far a chain of curved facets that overlap each other is followed. */
  private static final int MOST_ROUNDS = 6;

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
  private final BitSet curvedPlanes = new BitSet();
  private final Map<Integer, BitSet> knownFaces = new HashMap<>();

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

  /**
   * The area of the flat stretch that a triangle lies in. Of those that coincide the least shows.
   */
  public double planeArea(int triangle) {
    return planeAreas[planes.find(triangle)];
  }

  /** Whether its flat stretch may be a facet of a curve, which is never ranked by its area. */
  public boolean isCurved(int triangle) {
    return curvedPlanes.get(planes.find(triangle));
  }

  /** The face that a triangle lies in, with what {@link #withCoincident coincides} with it. */
  public BitSet face(int triangle) {
    return (BitSet)
        knownFaces
            .computeIfAbsent(
                faces.find(triangle),
                face -> withCoincident(where(other -> faces.find(other) == face)))
            .clone();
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

  /** Groups the edges that lie on each other, and notes repeated triangles. */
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
        edgeOf[3 * t + corner] = edges.add(Math.min(a, b), Math.max(a, b), 0);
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
          if (mesh.part(edge / 3) == mesh.part(other / 3)) {
            scanned[mesh.part(edge / 3)] += (gentle ? 1 : 0) - Normals.SCANNED_SHARE;
            if (Math.abs(straight) > Normals.FLAT) {
              planes.join(edge / 3, other / 3);
              faces.join(edge / 3, other / 3);
            }
          }
        });
    hinges(
        edges,
        (edge, other) -> {
          double width = Math.max(inwards(edge).length(), inwards(other).length());
          double drawn = width < Normals.WIDEST_FACET ? Normals.DRAWN_CREASE : GENTLE;
          double crease = scanned[mesh.part(edge / 3)] > 0 ? Normals.SCANNED_CREASE : drawn;
          double straight = straightness(edge, other);
          if (straight > crease && mesh.part(edge / 3) == mesh.part(other / 3)) {
            faces.join(edge / 3, other / 3);
          }
          if (straight > crease && straight < Normals.FLAT && width < Normals.WIDEST_FACET) {
            curvedPlanes.set(planes.find(edge / 3));
            curvedPlanes.set(planes.find(other / 3));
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

  /** Adds what would show in place of some triangles, and could not be told from them. */
  private BitSet withCoincident(BitSet chosen) {
    BitSet materials = new BitSet();
    chosen.stream().forEach(triangle -> materials.set(mesh.material(triangle)));
    BitSet alike = where(triangle -> materials.get(mesh.material(triangle)));
    BitSet taken = (BitSet) chosen.clone();
    for (int round = 0; round < MOST_ROUNDS && !curvedPlanes.isEmpty(); round++) {
      BitSet more = unranked(taken);
      if (more.isEmpty()) {
        break;
      }
      taken.or(where(triangle -> more.get(planes.find(triangle))));
    }
    BitSet shapes = new BitSet();
    taken.stream().forEach(triangle -> shapes.set(firstOf[triangle]));
    taken.or(covered(taken, alike));
    taken.or(where(triangle -> shapes.get(firstOf[triangle])));
    return taken;
  }

  /** The flat stretches that overlap some triangles where either is curved, so that both show. */
  private BitSet unranked(BitSet taken) {
    BitSet near = around(taken, triangle -> !taken.get(triangle));
    BitSet beneath = around(near, taken::get);
    Skim ofTaken = new Skim(mesh, beneath, tolerance);
    Skim ofNear = new Skim(mesh, near, tolerance);
    BitSet found = new BitSet();
    near.stream()
        .filter(t -> ofTaken.overlapped(t).anyMatch(other -> isCurved(t) || isCurved(other)))
        .forEach(triangle -> found.set(planes.find(triangle)));
    beneath.stream()
        .flatMap(t -> ofNear.overlapped(t).filter(other -> isCurved(t) || isCurved(other)))
        .forEach(triangle -> found.set(planes.find(triangle)));
    return found;
  }

  /** The triangles of flat stretches that lie wholly on some others. */
  private BitSet covered(BitSet taken, BitSet alike) {
    BitSet near = around(taken, triangle -> alike.get(triangle) && !taken.get(triangle));
    Skim skim = new Skim(mesh, around(near, taken::get), tolerance);
    BitSet apart = new BitSet();
    where(t -> !taken.get(t) && !(near.get(t) && skim.bears(t))).stream()
        .forEach(triangle -> apart.set(planes.find(triangle)));
    return where(triangle -> near.get(triangle) && !apart.get(planes.find(triangle)));
  }

  /** The candidates that reach into the box around some triangles. */
  private BitSet around(BitSet triangles, IntPredicate candidates) {
    Bounds box = mesh.bounds(triangles::get);
    return where(each -> candidates.test(each) && mesh.reaches(each, box, 2 * tolerance));
  }
}
