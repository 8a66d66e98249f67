package gargoyle.geometry.raycast;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Internal;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds what rays hit among fixed triangles, from either side. Any threads may share it. */
public final class RayCaster {

  private final Kernel kernel;
  private final Vec3 origin;
  private final float[] nodes;
  private final float[] leaves;

  /**
   * Builds the tree.
   *
   * @param origin a point near the triangles, which keeps single precision accurate far from zero
   * @param positions x, y and z of each vertex, measured from the origin
   * @param corners three vertices for each triangle
   * @param seal how far to widen each triangle, so that rays from afar cannot slip between two
   */
  public RayCaster(Vec3 origin, float[] positions, int[] corners, double seal) {
    this(origin, positions, corners, seal, Kernels.FASTEST);
  }

  /** As the other constructor. The check runs often, and stops the building by throwing. */
  public RayCaster(Vec3 origin, float[] positions, int[] corners, double seal, Runnable check) {
    this(origin, Kernels.FASTEST, new TreeBuilder(widened(positions, corners, seal), check));
  }

  RayCaster(Vec3 origin, float[] positions, int[] corners, double seal, Kernel kernel) {
    this(origin, kernel, new TreeBuilder(widened(positions, corners, seal), () -> {}));
  }

  private RayCaster(Vec3 origin, Kernel kernel, TreeBuilder tree) {
    this.origin = origin;
    this.kernel = kernel;
    nodes = tree.nodes();
    leaves = tree.leaves();
  }

  /**
   * A caster for some triangles of a mesh. A hit gives the triangle's place among those.
   *
   * @param check runs often, and stops the building by throwing
   */
  @Internal
  public static RayCaster of(Mesh mesh, IntStream triangles, double seal, Runnable check) {
    Vec3 origin = mesh.bounds().centre();
    float[] positions = new float[3 * mesh.vertices()];
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      Vec3 offset = mesh.position(vertex).minus(origin);
      positions[3 * vertex] = (float) offset.x();
      positions[3 * vertex + 1] = (float) offset.y();
      positions[3 * vertex + 2] = (float) offset.z();
    }
    int[] chosen = triangles.toArray();
    int[] corners = new int[3 * chosen.length];
    Arrays.setAll(corners, corner -> mesh.vertex(chosen[corner / 3], corner % 3));
    return new RayCaster(origin, positions, corners, seal, check);
  }

  /** Nine floats for each triangle, scaled about its incentre. */
  private static float[] widened(float[] positions, int[] corners, double seal) {
    float[] widened = new float[3 * corners.length];
    for (int corner = 0; corner < corners.length; corner++) {
      for (int axis = 0; axis < 3; axis++) {
        widened[3 * corner + axis] = positions[3 * corners[corner] + axis];
      }
    }
    for (int at = 0; at < widened.length; at += 9) {
      widen(widened, at, seal);
    }
    return widened;
  }

  private static void widen(float[] xyz, int at, double seal) {
    Vec3 first = new Vec3(xyz[at], xyz[at + 1], xyz[at + 2]);
    Vec3 along = new Vec3(xyz[at + 3], xyz[at + 4], xyz[at + 5]).minus(first);
    Vec3 across = new Vec3(xyz[at + 6], xyz[at + 7], xyz[at + 8]).minus(first);
    double perimeter =
        along.length() + across.length() + along.minus(across).length() + Float.MIN_NORMAL;
    Vec3 centre =
        first
            .plus(along.times(across.length() / perimeter))
            .plus(across.times(along.length() / perimeter));
    // A sliver's sharp corner would grow a long spike, so it is left to its neighbours.
    double growth =
        Math.min(
            seal * perimeter / (along.cross(across).length() + Float.MIN_NORMAL),
            16 * seal / perimeter);
    for (int x = at; x < at + 9; x += 3) {
      xyz[x] += (float) ((xyz[x] - centre.x()) * growth);
      xyz[x + 1] += (float) ((xyz[x + 1] - centre.y()) * growth);
      xyz[x + 2] += (float) ((xyz[x + 2] - centre.z()) * growth);
    }
  }

  /** Whether the ray hits anything nearer than a reach. If so, it records the nearest hit. */
  public boolean hit(Ray ray, double reach) {
    return cast(ray, reach, false);
  }

  /** Whether anything at all lies along the ray. It is quicker than {@link #hit}. */
  public boolean blocked(Ray ray) {
    return cast(ray, Double.POSITIVE_INFINITY, true);
  }

  /** Whether a test holds for any triangle in or near a box. */
  @Internal
  public boolean anyNear(Bounds box, IntPredicate test) {
    Vec3 min = box.min().minus(origin);
    Vec3 max = box.max().minus(origin);
    return anyNear(0, new double[] {min.x(), max.x(), min.y(), max.y(), min.z(), max.z()}, test);
  }

  private boolean anyNear(int child, double[] box, IntPredicate test) {
    for (int lane = 0; lane < Kernel.WIDTH; lane++) {
      if ((child & Kernel.IS_LEAF) != 0) {
        int at = child - Kernel.IS_LEAF + lane;
        if (test.test(Float.floatToRawIntBits(leaves[at + Kernel.TRIANGLES])) && reaches(at, box)) {
          return true;
        }
      } else if (touches(child + lane, box)
          && anyNear(Kernel.child(nodes, child, lane), box, test)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the box of the triangle in a lane of a leaf touches another. */
  private boolean reaches(int lane, double[] box) {
    boolean apart = false;
    for (int axis = 0; axis < 3; axis++) {
      float first = leaves[lane + Kernel.WIDTH * axis];
      float along = leaves[lane + Kernel.WIDTH * (axis + 3)];
      float across = leaves[lane + Kernel.WIDTH * (axis + 6)];
      apart |= first + Math.min(0, Math.min(along, across)) > box[2 * axis + 1];
      apart |= first + Math.max(0, Math.max(along, across)) < box[2 * axis];
    }
    return !apart;
  }

  private boolean touches(int lane, double[] box) {
    boolean apart = false;
    for (int plane = 0; plane < 6; plane += 2) {
      int at = lane + Kernel.WIDTH * plane;
      apart |= nodes[at] > box[plane + 1] | nodes[at + Kernel.WIDTH] < box[plane];
    }
    return !apart;
  }

  private boolean cast(Ray ray, double reach, boolean anyHit) {
    Traversal state = ray.traversal;
    state.x = (float) (ray.x() - origin.x());
    state.y = (float) (ray.y() - origin.y());
    state.z = (float) (ray.z() - origin.z());
    state.reach = reach > Float.MAX_VALUE ? Float.MAX_VALUE : (float) reach;
    state.aim(ray.dx(), ray.dy(), ray.dz());
    if (!Float.isFinite(state.x + state.y + state.z + state.dx + state.dy + state.dz)) {
      return false;
    }
    if (anyHit) {
      return any(state);
    }
    int nearest = nearest(state);
    if (nearest >= 0) {
      ray.record(Float.floatToRawIntBits(leaves[nearest]), state.reach);
    }
    return nearest >= 0;
  }

  private boolean any(Traversal state) {
    int[] stack = state.stack;
    int top = 0;
    int next = 0;
    while (true) {
      if ((next & Kernel.IS_LEAF) == 0) {
        int met = kernel.boxes(nodes, next, state);
        if (met != 0) {
          int node = next;
          next = Kernel.child(nodes, node, Integer.numberOfTrailingZeros(met));
          for (met &= met - 1; met != 0; met &= met - 1) {
            stack[top++] = Kernel.child(nodes, node, Integer.numberOfTrailingZeros(met));
          }
          continue;
        }
      } else if (kernel.triangles(leaves, next - Kernel.IS_LEAF, state) != 0) {
        return true;
      }
      if (top == 0) {
        return false;
      }
      next = stack[--top];
    }
  }

  private int nearest(Traversal state) {
    int[] stack = state.stack;
    int[] stackEntry = state.stackEntry;

    int[] distances = state.distances;
    int nearest = -1;
    int top = 0;
    int next = 0;
    while (true) {
      if ((next & Kernel.IS_LEAF) == 0) {
        int met = kernel.boxes(nodes, next, state);
        if (met != 0) {
          int node = next;
          int lane = Integer.numberOfTrailingZeros(met);
          int rest = met & met - 1;
          if (rest == 0) {
            next = Kernel.child(nodes, node, lane);
          } else if ((rest & rest - 1) == 0) {
            int other = Integer.numberOfTrailingZeros(rest);
            int swap = (lane ^ other) & distances[other] - distances[lane] >> 31;
            next = Kernel.child(nodes, node, lane ^ swap);
            stack[top] = Kernel.child(nodes, node, other ^ swap);
            stackEntry[top++] = distances[other ^ swap];
          } else {
            top = state.push(met, nodes, node, top) - 1;
            next = stack[top];
          }
          continue;
        }
      } else {
        for (int hits = kernel.triangles(leaves, next - Kernel.IS_LEAF, state);
            hits != 0;
            hits &= hits - 1) {
          int lane = Integer.numberOfTrailingZeros(hits);
          if (distances[lane] < Float.floatToRawIntBits(state.reach)) {
            state.reach = Float.intBitsToFloat(distances[lane]);
            nearest = next - Kernel.IS_LEAF + Kernel.TRIANGLES + lane;
          }
        }
      }
      do {
        if (top == 0) {
          return nearest;
        }
        next = stack[--top];
      } while (stackEntry[top] > Float.floatToRawIntBits(state.reach));
    }
  }
}
