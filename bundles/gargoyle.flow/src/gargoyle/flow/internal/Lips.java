package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.surface.Surface;

/**
 * The sharp edges where a surface turns down or under. Surface tension holds water back there, so
 * that much of it slides along to a few fixed points before it goes over.
 */
final class Lips {

  /** Water starts to drip where the z of the normal falls below this. */
  static final double OVERHANG = -0.5;

  /** Normals that differ by more than this cosine meet in a crease. */
  private static final double CREASE = 0.85;

  /** The share of water that goes over an upper edge as an even film. */
  private static final double FILM_OVER = 0.55;

  /** The share that goes round an undercut edge as an even film. */
  private static final double FILM_UNDER = 0.16;

  /** The share that runs along an undercut edge. */
  private static final double RUNNERS = 0.42;

  /** How far such water runs on average, in metres. */
  private static final double RUN = 1;

  /** How far it goes on round a corner at least, in metres: the depth of a sill. */
  private static final double RETURN = 0.15;

  private static final int SCALES = 4;

  private final Surface surface;
  private final Relief relief;
  private final long key;
  private final double spacing;
  private final byte[] lips;

  Lips(Flow.Parameters parameters, Run run, Relief relief) {
    this.relief = relief;
    surface = run.surface();
    key = Hashes.mix(run.seed(), -4);
    spacing = parameters.spacing();
    lips = new byte[surface.texels()];
    run.workers().forEach(lips.length, texel -> lips[texel] = find(texel));
  }

  boolean isLip(int texel, int direction) {
    return (lips[texel] >> direction & 1) != 0;
  }

  boolean hasLip(int texel) {
    return lips[texel] != 0;
  }

  /** Records a drop's slide along a lip, and returns the texel where it ends. */
  int slide(int start, int exit, long randomKey, Traffic traffic) {
    int beyond = surface.neighbour(start, exit);
    boolean undercut = beyond < 0 || surface.nz(beyond) < OVERHANG;
    double draw = Hashes.unit(randomKey, 0);
    if (draw < (undercut ? FILM_UNDER : FILM_OVER)) {
      return start;
    }
    int texel = undercut && draw > 1 - RUNNERS ? runAlong(start, randomKey, traffic) : start;
    int scale = (int) (SCALES * Hashes.unit(randomKey, 1));
    for (int way = downLip(texel, scale); way >= 0; way = downLip(texel, scale)) {
      traffic.add(texel, way, Traffic.WHOLE);
      texel = surface.neighbour(texel, way);
    }
    return texel;
  }

  private byte find(int texel) {
    int found = 0;
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int next = surface.neighbour(texel, direction);
      boolean turnsDown =
          next >= 0
              && surface.nz(next) < surface.nz(texel) - 0.3
              && relief.cosine(texel, next) < CREASE
              && surface.position(next).minus(surface.position(texel)).dot(surface.normal(texel))
                  < surface.clearance();
      found |= (next == Surface.AIR || turnsDown ? 1 : 0) << direction;
    }
    return (byte) found;
  }

  /** Water that runs on follows the lip round its corners, and so leaves a sill by its ends. */
  private int runAlong(int start, long randomKey, Traffic traffic) {
    int texel = start;
    int behind = -1;
    int first = (int) (Surface.DIRECTIONS * Hashes.unit(randomKey, 2));
    double left = -RUN * Math.log(1 - Hashes.unit(randomKey, 3));
    boolean turned = false;
    for (int way = onward(texel, behind, first);
        left > 0 && way >= 0;
        way = onward(texel, behind, first)) {
      traffic.add(texel, way, Traffic.WHOLE);
      left -= surface.edge(texel, way ^ 1);
      behind = texel;
      texel = surface.neighbour(texel, way);
      if (!turned && relief.cosine(behind, texel) < CREASE) {
        turned = true;
        left = Math.max(left, RETURN);
      }
    }
    return texel;
  }

  /** The way along a lip that does not lead back or uphill, or -1. */
  private int onward(int texel, int behind, int first) {
    for (int turn = 0; turn < Surface.DIRECTIONS; turn++) {
      int way = (first + turn) % Surface.DIRECTIONS;
      int next = surface.neighbour(texel, way);
      if (isAlong(texel, way)
          && next != behind
          && (behind < 0
              || relief.cosine(texel, behind) > CREASE
              || relief.cosine(next, behind) < CREASE)
          && surface.z(next) < surface.z(texel) + 0.7 * surface.edge(texel, way ^ 1)) {
        return way;
      }
    }
    return -1;
  }

  private boolean isAlong(int texel, int way) {
    return (isLip(texel, way ^ 1) || isLip(texel, way ^ 3))
        && !isLip(texel, way)
        && surface.neighbour(texel, way) >= 0;
  }

  /** The way to a texel of the same lip that sags more, or -1. */
  private int downLip(int texel, int scale) {
    int best = -1;
    double lowest = sag(texel, scale);
    for (int way = 0; way < Surface.DIRECTIONS; way++) {
      int next = surface.neighbour(texel, way);
      if (isAlong(texel, way) && hasLip(next) && relief.cosine(texel, next) > CREASE) {
        double sag = sag(next, scale);
        best = sag < lowest ? way : best;
        lowest = Math.min(lowest, sag);
      }
    }
    return best;
  }

  /** The unevenness of a lip at one of several scales. Water gathers where it is least. */
  private double sag(int texel, int scale) {
    double size = spacing * (1 << scale) / 2;
    return Noise.at(
        key + scale,
        surface.x(texel) / size,
        surface.y(texel) / size,
        surface.z(texel) / (4 * size));
  }
}
