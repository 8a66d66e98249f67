package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.List;

/**
 * The traffic of drops as a graph over texels, with falls followed to where they land. Roughness
 * also scatters drops at random; that is added here as its mean effect, a spreading.
 *
 * @param starts each texel's first edge, and then the number of edges
 * @param targets a texel, or {@link #AWAY}
 * @param amounts in parts of drops
 * @param widths the width of the stream that crosses each texel, in metres
 */
record Routes(int[] starts, int[] targets, float[] amounts, float[] widths) {

  /** The target of water that leaves the weathered surface. */
  static final int AWAY = -1;

  private static final int GRAIN = 1 << 15;

  /** Down a metre of wall of roughness 1, a rivulet spreads to this deviation, in metres. */
  private static final double WANDER = 0.011;

  static Routes of(Run run, Relief relief, Traffic traffic) {
    int texels = run.surface().texels();
    long[] jumps = traffic.jumps();
    int[] starts = new int[texels + 1];
    float[] widths = new float[texels];
    Piece[] pieces = new Piece[(texels + GRAIN - 1) / GRAIN];
    run.workers()
        .ranges(
            texels,
            GRAIN,
            (start, end) -> {
              Piece piece = new Piece(run, relief, traffic, jumps, start);
              for (int texel = start; texel < end; texel++) {
                int before = piece.size;
                widths[texel] = piece.addTexel(texel);
                starts[texel + 1] = piece.size - before;
              }
              pieces[start / GRAIN] = piece;
            });
    Arrays.parallelPrefix(starts, Math::addExact);
    Routes routes = new Routes(starts, new int[starts[texels]], new float[starts[texels]], widths);
    for (int index = 0; index < pieces.length; index++) {
      Piece piece = pieces[index];
      System.arraycopy(piece.targets, 0, routes.targets, starts[index * GRAIN], piece.size);
      System.arraycopy(piece.amounts, 0, routes.amounts, starts[index * GRAIN], piece.size);
    }
    return routes;
  }

  /** The edges of a run of texels. */
  private static final class Piece {
    private final Run run;
    private final Surface surface;
    private final Relief relief;
    private final Traffic traffic;
    private final List<Wetting> materials;
    private final long[] jumps;
    private final Ray ray = new Ray();
    private int[] targets = new int[3 * GRAIN];
    private float[] amounts = new float[3 * GRAIN];
    private int size;
    private int jump;

    Piece(Run run, Relief relief, Traffic traffic, long[] jumps, int start) {
      this.run = run;
      this.relief = relief;
      this.traffic = traffic;
      this.jumps = jumps;
      surface = run.surface();
      materials = run.properties(Wetting.class);
      jump = ~Arrays.binarySearch(jumps, Traffic.jump(start, 0) - 1);
    }

    /** Adds a texel's edges, and returns the width of its stream. */
    float addTexel(int texel) {
      double total = 0;
      double perMetre = 0;
      for (int axis = 0; axis < 2; axis++) {
        double amount = traffic.get(texel, axis) + traffic.get(texel, axis + 2);
        if (amount > 0) {
          double net = addLink(texel, axis) + addLink(texel, axis + 2);
          double flux = net / surface.edge(texel, axis);
          total += net;
          perMetre += flux * flux;
        }
      }
      double otherwise =
          addJumps(texel) + traffic.get(texel, Traffic.DRAIN) + traffic.get(texel, Traffic.FALL);
      add(AWAY, traffic.get(texel, Traffic.DRAIN));
      if (traffic.get(texel, Traffic.FALL) > 0) {
        add(landing(texel), traffic.get(texel, Traffic.FALL));
      }
      double side = surface.edge(texel, 1);
      return (float)
          (total > 0 ? (total + otherwise) / (Math.sqrt(perMetre) + otherwise / side) : side);
    }

    /** Adds what went over a link, less what came back by it, and returns that amount. */
    private double addLink(int texel, int direction) {
      double amount = traffic.get(texel, direction);
      int next = surface.neighbour(texel, direction);
      if (amount > 0 && surface.neighbour(next, direction ^ 2) == texel) {
        amount -= traffic.get(next, direction ^ 2);
      }
      if (amount <= 0) {
        return 0;
      }
      double spread = 0;
      if (amount > traffic.get(texel, direction ^ 1) + traffic.get(texel, direction ^ 3)) {
        spread =
            addSpread(texel, direction, direction ^ 1, amount)
                + addSpread(texel, direction, direction ^ 3, amount);
      }
      add(next, amount - spread);
      return amount;
    }

    /** Sends a share to the texel ahead and to one side, where the surface runs on smoothly. */
    private double addSpread(int texel, int direction, int side, double amount) {
      int ahead = surface.neighbour(texel, direction);
      int beside = surface.neighbour(texel, side);
      int corner = surface.neighbour(ahead, side);
      if (beside < 0
          || corner < 0
          || surface.neighbour(beside, direction) != corner
          || relief.cosine(texel, corner) < 0.9) {
        return 0;
      }
      double deviation = WANDER * materials.get(run.material(texel)).roughness();
      double width = surface.edge(texel, direction);
      double share = deviation * deviation * surface.edge(texel, side) / (2 * width * width);
      return add(corner, amount * Math.min(share, 1.0 / 3));
    }

    private double addJumps(int texel) {
      double total = 0;
      while (jump < jumps.length && jumps[jump] >> 32 == texel) {
        int first = jump;
        while (jump < jumps.length && jumps[jump] == jumps[first]) {
          jump++;
        }
        total += add((int) jumps[first], (double) Traffic.WHOLE * (jump - first));
      }
      return total;
    }

    private int landing(int texel) {
      surface.leave(texel, ray).along(0, 0, -1);
      int below = surface.caster().hit(ray, Double.POSITIVE_INFINITY) ? surface.texelAt(ray) : AWAY;
      return below >= 0 && surface.z(below) < surface.z(texel) ? below : AWAY;
    }

    private double add(int target, double amount) {
      if (size == targets.length) {
        targets = Arrays.copyOf(targets, size + size / 2);
        amounts = Arrays.copyOf(amounts, targets.length);
      }
      targets[size] = target;
      amounts[size] = (float) amount;
      size += amount > 0 ? 1 : 0;
      return amount;
    }
  }
}
