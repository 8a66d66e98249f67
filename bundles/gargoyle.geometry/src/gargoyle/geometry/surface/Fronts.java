package gargoyle.geometry.surface;

import gargoyle.geometry.DisjointSets;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Internal;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Finds the triangles that a file has wound inside out. A sheet of like-wound triangles is so when
 * its back sees much more of the sky than its front.
 */
@Internal
public final class Fronts {
  private static final double SMOOTH = Math.cos(Math.toRadians(50));
  private static final double RAYS = 100_000;
  private static final int FEWEST_FOR_A_SHEET = 16;
  private static final int MOST_FOR_A_TRIANGLE = 64;

  /** What a ray that leaves downwards counts for, so that a lone roof faces up. */
  private static final double DOWNWARDS = 0.25;

  /** A back must see this many times as much. A lone wall thus keeps the front of its file. */
  private static final double CLEARLY = 2.5;

  private final Mesh mesh;
  private final Soup soup;
  private final RayCaster caster;

  private Fronts(Mesh mesh, Workers workers) {
    this.mesh = mesh;
    soup = Soup.weld(mesh, triangle -> Detail.BASE, workers);
    caster = soup.caster(workers::checkCancelled);
  }

  /** The triangles of a mesh, with Z up, whose back is their outside. */
  public static BitSet reversed(Mesh mesh, Workers workers) {
    return mesh.area() > 0 ? new Fronts(mesh, workers).find(workers) : new BitSet();
  }

  private BitSet find(Workers workers) {
    int count = mesh.triangles();
    int[] sheetOf = sheets();
    int[] sizes = new int[count];
    Arrays.stream(sheetOf).forEach(sheet -> sizes[sheet]++);
    double areaPerRay = mesh.area() / RAYS;
    double[] votes = new double[count];
    workers.ranges(
        count,
        256,
        (start, end) -> {
          Ray ray = new Ray();
          workers.checkCancelled();
          for (int triangle = start; triangle < end; triangle++) {
            double area = mesh.areaVector(triangle).length();
            int rays = 1 + (int) Math.min(MOST_FOR_A_TRIANGLE, area / areaPerRay);
            rays = Math.max(rays, FEWEST_FOR_A_SHEET / sizes[sheetOf[triangle]]);
            for (int index = 0; index < rays && area > 0; index++) {
              long key = Hashes.mix(triangle, index);
              votes[triangle] +=
                  area
                      / rays
                      * (sky(triangle, -1, key, ray) - CLEARLY * sky(triangle, 1, key, ray));
            }
          }
        });
    double[] totals = new double[count];
    IntStream.range(0, count).forEach(triangle -> totals[sheetOf[triangle]] += votes[triangle]);
    BitSet reversed = new BitSet();
    IntStream.range(0, count).filter(each -> totals[sheetOf[each]] > 0).forEach(reversed::set);
    return reversed;
  }

  private double sky(int triangle, int side, long key, Ray ray) {
    Vec3 first = mesh.corner(triangle, 0);
    Vec3 normal = mesh.areaVector(triangle).unit().times(side);
    double reach = Math.sqrt(Hashes.unit(key, 3));
    double share = Hashes.unit(key, 4);
    Vec3 start =
        first
            .plus(mesh.corner(triangle, 1).minus(first).times(reach * share))
            .plus(mesh.corner(triangle, 2).minus(first).times(reach * (1 - share)))
            .plus(normal.times(soup.clearance()));
    // Both sides look along one direction and its mirror image, so that a lone wall has no winner.
    Vec3 front = normal.times(side);
    ray.from(start.x(), start.y(), start.z()).scatter(front.x(), front.y(), front.z(), key);
    Vec3 way = new Vec3(ray.dx(), ray.dy(), ray.dz());
    way = way.plus(front.times((side - 1) * way.dot(front)));
    return caster.blocked(ray.along(way.x(), way.y(), way.z())) ? 0 : way.z() > 0 ? 1 : DOWNWARDS;
  }

  /** Joins triangles that run along a common edge in opposite ways, with no crease between. */
  private int[] sheets() {
    TripleIndex places = new TripleIndex(mesh.vertices());
    int[] welded = new int[mesh.vertices()];
    for (int vertex = 0; vertex < welded.length; vertex++) {
      Vec3 at = mesh.position(vertex).minus(soup.origin()).times(8 / soup.tolerance());
      welded[vertex] = places.add(Math.round(at.x()), Math.round(at.y()), Math.round(at.z()));
    }
    int corners = 3 * mesh.triangles();
    TripleIndex edges = new TripleIndex(corners);
    int[] firstUser = new int[corners];
    DisjointSets sheets = new DisjointSets(mesh.triangles());
    for (int corner = 0; corner < corners; corner++) {
      int triangle = corner / 3;
      int from = welded[mesh.vertex(triangle, corner % 3)];
      int to = welded[mesh.vertex(triangle, (corner + 1) % 3)];
      int known = edges.size();
      int edge = edges.add(Math.min(from, to), Math.max(from, to), 0);
      firstUser[edge] = edge == known ? corner : firstUser[edge];
      int other = firstUser[edge] / 3;
      if (welded[mesh.vertex(other, firstUser[edge] % 3)] == to
          && mesh.areaVector(triangle).unit().dot(mesh.areaVector(other).unit()) > SMOOTH) {
        sheets.join(triangle, other);
      }
    }
    return IntStream.range(0, mesh.triangles()).map(sheets::find).toArray();
  }
}
