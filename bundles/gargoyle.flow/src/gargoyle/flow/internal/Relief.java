package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.List;

/**
 * What steers a drop besides gravity: a fine unevenness that is fixed in space, the lips where
 * water gathers before it goes over, and the way off level surfaces.
 */
final class Relief {

  /** A surface whose normal has a greater z is level: it falls by under 1 in 100. */
  static final double LEVEL = Math.cos(0.01);

  /** Normals that differ by more than this cosine meet in a crease. */
  private static final double CREASE = 0.85;

  /** The sideways slope of the unevenness at a roughness of 1. */
  private static final double SLOPE = 0.11;

  /** Rivulets keep to paths that are already wet, so their field is drawn out downwards. */
  private static final double STRETCH = 14;

  private final Surface surface;
  private final long key;
  private final double spacing;
  private final float[] slopes;
  private final float[] roughness;
  private final byte[] lips;
  private final byte[] spillways;

  Relief(Flow.Parameters parameters, Run run) {
    surface = run.surface();
    key = Hashes.mix(run.seed(), -1);
    spacing = parameters.spacing();
    slopes = new float[surface.texels()];
    roughness = new float[surface.texels()];
    lips = new byte[surface.texels()];
    spillways = new byte[surface.texels()];
    List<Wetting> materials = run.properties(Wetting.class);
    run.workers()
        .forEach(
            surface.texels(),
            texel -> {
              roughness[texel] = (float) materials.get(run.material(texel)).roughness();
              slopes[texel] = (float) (SLOPE * roughness[texel] * unevenness(texel));
              lips[texel] = findLips(texel);
            });
    findSpillways(parameters.spill());
  }

  /** The push along the contour, as a share of the pull downhill. */
  float slope(int texel) {
    return slopes[texel];
  }

  float roughness(int texel) {
    return roughness[texel];
  }

  /** Whether the surface turns sharply down or under, in a direction from a texel. */
  boolean isLip(int texel, int direction) {
    return (lips[texel] >> direction & 1) != 0;
  }

  boolean hasLip(int texel) {
    return lips[texel] != 0;
  }

  /** The direction in which a level texel spills, or -1 if it drains. */
  int spillway(int texel) {
    return spillways[texel];
  }

  /** The unevenness of a lip at one of several scales. Water gathers where it is least. */
  double sag(int texel, int scale) {
    double size = spacing * (1 << scale);
    return Noise.at(
        key + 8 + scale,
        surface.x(texel) / size,
        surface.y(texel) / size,
        surface.z(texel) / (4 * size));
  }

  private double unevenness(int texel) {
    double size = 2 * spacing;
    double x = surface.x(texel) / size;
    double y = surface.y(texel) / size;
    return Noise.fractal(key, x, y, surface.z(texel) / (STRETCH * size), 3, 0.9, 0);
  }

  private byte findLips(int texel) {
    int found = 0;
    Vec3 normal = surface.normal(texel);
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int next = surface.neighbour(texel, direction);
      boolean turnsDown =
          next >= 0
              && surface.nz(next) < normal.z() - 0.3
              && normal.dot(surface.normal(next)) < CREASE
              && surface.position(next).minus(surface.position(texel)).dot(normal)
                  < surface.clearance();
      found |= (next == Surface.AIR || turnsDown ? 1 : 0) << direction;
    }
    return (byte) found;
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
        distances[texel] = (float) surface.edge(texel, spillways[texel] + 1) / 2;
        queue[tail++] = texel;
      }
    }
    for (int head = 0; head < Surface.DIRECTIONS * tail; head++) {
      int from = queue[head / Surface.DIRECTIONS];
      int direction = head % Surface.DIRECTIONS;
      int next = surface.neighbour(from, direction);
      double distance = distances[from] + surface.edge(from, direction + 1);
      if (next >= 0 && spillways[next] < 0 && surface.nz(next) > LEVEL && distance < reach) {
        spillways[next] = (byte) directionTo(next, from);
        if (spillways[next] >= 0) {
          distances[next] = (float) distance;
          queue[tail++] = next;
        }
      }
    }
  }

  private int wayDown(int texel) {
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int next = surface.neighbour(texel, direction);
      if (isLip(texel, direction)
          || next >= 0 && surface.nz(next) <= LEVEL && surface.z(next) < surface.z(texel)) {
        return direction;
      }
    }
    return -1;
  }

  /** The direction whose link leads from one texel to another, or -1. */
  int directionTo(int from, int to) {
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      if (surface.neighbour(from, direction) == to) {
        return direction;
      }
    }
    return -1;
  }
}
