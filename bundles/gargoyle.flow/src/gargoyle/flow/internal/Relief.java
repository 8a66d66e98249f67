package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.List;

/**
 * What steers a drop besides gravity: an unevenness fixed in space, and the way off level ground.
 */
final class Relief {

  /** A surface whose normal has a greater z is level: it falls by under 1 in 100. */
  static final double LEVEL = Math.cos(0.01);

  /** The sideways slope of the unevenness at a roughness of 1. */
  private static final double SLOPE = 0.055;

  /** Rivulets keep to paths that are already wet, so their field is drawn out downwards. */
  private static final double STRETCH = 16;

  private final Surface surface;
  private final float[] slopes;
  private final byte[] spillways;

  Relief(Flow.Parameters parameters, Run run) {
    surface = run.surface();
    slopes = new float[surface.texels()];
    spillways = new byte[surface.texels()];
    long key = Hashes.mix(run.seed(), -1);
    double size = parameters.spacing();
    List<Wetting> materials = run.properties(Wetting.class);
    run.workers()
        .forEach(
            surface.texels(),
            texel -> {
              double x = surface.x(texel) / size;
              double y = surface.y(texel) / size;
              double push =
                  Noise.fractal(key, x, y, surface.z(texel) / (STRETCH * size), 3, 1.25, 0);
              slopes[texel] =
                  (float)
                      (SLOPE * Math.sqrt(materials.get(run.material(texel)).roughness()) * push);
            });
    findSpillways(parameters.spill());
  }

  /** The push along the contour, as a share of the pull downhill. */
  float slope(int texel) {
    return slopes[texel];
  }

  /** The direction in which a level texel spills, or -1 if it drains. */
  int spillway(int texel) {
    return spillways[texel];
  }

  /** Whether a texel is level and far from any edge, so that its water drains unseen. */
  boolean drains(int texel) {
    return spillways[texel] < 0 && surface.nz(texel) > LEVEL;
  }

  /** The cosine of the angle between two texels' normals. */
  double cosine(int first, int second) {
    return surface.nx(first) * surface.nx(second)
        + surface.ny(first) * surface.ny(second)
        + surface.nz(first) * surface.nz(second);
  }

  /** A search by breadth, inwards from the edges of level surfaces. */
  private void findSpillways(double reach) {
    Arrays.fill(spillways, (byte) -1);
    int[] queue = new int[surface.texels()];
    float[] distances = new float[surface.texels()];
    int tail = 0;
    for (int texel = 0; texel < queue.length; texel++) {
      spillways[texel] = (byte) (surface.nz(texel) > LEVEL ? wayDown(texel) : -1);
      if (spillways[texel] >= 0) {
        distances[texel] = (float) surface.edge(texel, spillways[texel] ^ 1);
        queue[tail++] = texel;
      }
    }
    for (int head = 0; head < Surface.DIRECTIONS * tail; head++) {
      int from = queue[head / Surface.DIRECTIONS];
      int direction = head % Surface.DIRECTIONS;
      int next = surface.neighbour(from, direction);
      double length = surface.edge(from, direction ^ 1);
      if (next >= 0
          && spillways[next] < 0
          && surface.nz(next) > LEVEL
          && distances[from] + length / 2 < reach) {
        spillways[next] = (byte) directionTo(next, from);
        if (spillways[next] >= 0) {
          distances[next] = (float) (distances[from] + length);
          queue[tail++] = next;
        }
      }
    }
  }

  private int wayDown(int texel) {
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int next = surface.neighbour(texel, direction);
      boolean lower = next >= 0 && surface.nz(next) <= LEVEL && surface.z(next) < surface.z(texel);
      if (next == Surface.AIR || lower || next >= 0 && cosine(texel, next) < -0.9) {
        return direction;
      }
    }
    return -1;
  }

  private int directionTo(int from, int to) {
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      if (surface.neighbour(from, direction) == to) {
        return direction;
      }
    }
    return -1;
  }
}
