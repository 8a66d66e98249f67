package gargoyle.flow.internal;

import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;

/**
 * Where the water that leaves each texel goes, in the shares that drops took. It has no loops, so
 * one pass from the sources down moves any amount of water or dirt exactly.
 */
final class Network {

  private final int[] starts;
  private final int[] targets;
  private final float[] shares;
  private final float[] drains;
  private final float[] widths;
  private final int[] order;

  Network(Surface surface, Traffic traffic, Workers workers) {
    int texels = surface.texels();
    long[] jumps = traffic.jumps();
    starts = new int[texels + 1];
    int most = 0;
    for (int link = 0; link < Surface.DIRECTIONS * texels; link++) {
      most +=
          net(surface, traffic, link / Surface.DIRECTIONS, link % Surface.DIRECTIONS) > 0 ? 1 : 0;
    }
    for (int jump = 0; jump < jumps.length; jump++) {
      most += jump == 0 || jumps[jump] != jumps[jump - 1] ? 1 : 0;
    }
    targets = new int[most];
    int[] counts = new int[most];
    collect(surface, traffic, jumps, counts);
    order = new Untangler(starts, targets, counts, workers).order();
    shares = new float[most];
    drains = new float[texels];
    widths = new float[texels];
    workers.forEach(texels, texel -> share(surface, texel, counts, traffic.drained(texel)));
  }

  /** The drops that went over a link, less those that came back by it. */
  private static int net(Surface surface, Traffic traffic, int texel, int direction) {
    int count = traffic.steps(texel, direction);
    int next = surface.neighbour(texel, direction);
    boolean mutual = count > 0 && surface.neighbour(next, direction ^ 2) == texel;
    return mutual ? count - traffic.steps(next, direction ^ 2) : count;
  }

  private void collect(Surface surface, Traffic traffic, long[] jumps, int[] counts) {
    int edge = 0;
    int jump = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
        int count = net(surface, traffic, texel, direction);
        if (count > 0) {
          targets[edge] = surface.neighbour(texel, direction);
          counts[edge++] = count;
        }
      }
      for (; jump < jumps.length && jumps[jump] >> 32 == texel; jump++) {
        if (jump == 0 || jumps[jump] != jumps[jump - 1]) {
          targets[edge++] = (int) jumps[jump];
        }
        counts[edge - 1]++;
      }
      starts[texel + 1] = edge;
    }
  }

  private void share(Surface surface, int texel, int[] counts, int drained) {
    double total = drained + Arrays.stream(counts, starts[texel], starts[texel + 1]).sum();
    drains[texel] = total > 0 ? (float) (drained / total) : 1;
    double across = 0;
    double along = 0;
    double otherwise = drains[texel];
    for (int edge = starts[texel]; edge < starts[texel + 1] && total > 0; edge++) {
      shares[edge] = (float) (counts[edge] / total);
      int to = targets[edge];
      if (to == surface.neighbour(texel, 0) || to == surface.neighbour(texel, 2)) {
        across += shares[edge] / surface.edge(texel, 0);
      } else if (to == surface.neighbour(texel, 1) || to == surface.neighbour(texel, 3)) {
        along += shares[edge] / surface.edge(texel, 1);
      } else {
        otherwise += shares[edge];
      }
    }
    double perMetre = Math.sqrt(across * across + along * along);
    widths[texel] = (float) (1 / (perMetre + otherwise / surface.edge(texel, 1)));
  }

  /** Every texel, each before all that it feeds. */
  int[] order() {
    return order;
  }

  /** The width of the stream that crosses a texel, in metres. */
  float width(int texel) {
    return widths[texel];
  }

  /**
   * Passes an amount on from a texel, and returns the part that leaves the weathered surface.
   *
   * @param received holds {@code stride} amounts for each texel, of which this is number {@code
   *     slot}
   */
  double pass(int texel, double amount, float[] received, int stride, int slot) {
    for (int edge = starts[texel]; edge < starts[texel + 1]; edge++) {
      received[targets[edge] * stride + slot] += (float) (amount * shares[edge]);
    }
    return amount * drains[texel];
  }
}
