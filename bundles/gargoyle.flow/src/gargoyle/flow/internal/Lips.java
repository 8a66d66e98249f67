package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;

/**
 * The sharp edges where a surface turns down or under. Surface tension holds water back there, so
 * that much of it slides along to a few fixed points before it goes over. The shares are estimates.
 */
final class Lips {

  /** Water starts to drip where the z of the normal falls below this. */
  static final double OVERHANG = -0.5;

  /** Takes a share of the water at a lip, which leaves a texel in a direction. */
  @FunctionalInterface
  interface Taker {
    /** The direction is -1 where the lip has ended at a wall, and the water stays on that texel. */
    void take(int texel, int direction, double share);
  }

  /** Normals that differ by more than this cosine meet in a crease. */
  private static final double CREASE = 0.85;

  /** The share of water that goes over an upper edge as an even film. */
  private static final double FILM_OVER = 0.55;

  /** The share that goes round an undercut edge as an even film. */
  private static final double FILM_UNDER = 0.14;

  /** The share that sets off along an undercut edge, each way. */
  private static final double RUNNERS = 0.24;

  /** How far such water runs on average, in metres. */
  private static final double RUN = 0.6;

  /** None runs along an edge that rises more steeply than this. */
  private static final double STEEPEST_RUN = 0.03;

  /** The widest notch in an edge that stops it, in metres. */
  private static final double NOTCH = 0.03;

  /** Drips gather at so many scales, each twice the last. */
  private static final int SCALES = 5;

  /** The most texels to either side over which the water from a lip's end is spread. */
  private static final int WIDEST_FAN = 12;

  /** The most bends and steps that water follows along a lip, which may be a closed ring. */
  private static final int LONGEST_RUN = 256;

  private final Surface surface;
  private final long key;
  private final double spacing;
  private final byte[] lips;

  Lips(Flow.Parameters parameters, Run run) {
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

  /**
   * Whether water drips from a lip, because nothing lies beyond it or what does would send it back.
   */
  boolean drips(int texel, int direction) {
    int next = surface.neighbour(texel, direction);
    if (next < 0) {
      return next == Surface.AIR;
    }
    double cosine = Relief.cosine(surface, texel, next);
    boolean sheet = cosine < -0.9 && surface.nz(texel) < Relief.LEVEL;
    return isLip(texel, direction)
        && (sheet || cosine * surface.nz(next) - surface.nz(texel) > 0.05);
  }

  /** The level step that takes water clear of a lip. */
  Vec3 step(int texel, int direction) {
    return surface.heading(texel, direction).times(surface.edge(texel, direction ^ 1));
  }

  /** Shares out the water that reaches a lip. */
  void share(int start, int direction, Taker outlet) {
    int beyond = surface.neighbour(start, direction);
    boolean undercut = beyond < 0 || surface.nz(beyond) < OVERHANG;
    double film = undercut ? FILM_UNDER : FILM_OVER;
    outlet.take(start, direction, film);
    double rest = 1 - film;
    if (undercut) {
      rest -=
          runAlong(start, direction, direction ^ 1, outlet)
              + runAlong(start, direction, direction ^ 3, outlet);
    }
    for (int scale = 0; scale < SCALES; scale++) {
      outlet.take(lowest(start, direction, scale), direction, rest / SCALES);
    }
  }

  private byte find(int texel) {
    int found = 0;
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int next = surface.neighbour(texel, direction);

      found |=
          (next == Surface.AIR || next >= 0 && formLip(texel, direction, next) ? 1 : 0)
              << direction;
    }
    return (byte) found;
  }

  private boolean formLip(int texel, int direction, int next) {
    double cosine = Relief.cosine(surface, texel, next);
    if (cosine > CREASE) {
      return false;
    }
    boolean turnsDown = surface.nz(next) < surface.nz(texel) - 0.3;
    boolean keel =
        surface.nz(next) + surface.nz(texel) < 0.1 && (surface.nz(texel) < -0.1 || cosine < -0.9);
    boolean convex =
        cosine < -0.9 || surface.heading(texel, direction).dot(surface.normal(next)) > 0;
    return convex && (turnsDown || keel);
  }

  /**
   * Follows a lip one way, round its corners, and returns the share that gets to its end. That is
   * why a sill stains most at its ends.
   */
  private double runAlong(int start, int direction, int firstWay, Taker outlet) {
    int texel = start;
    int over = direction;
    int way = firstWay;
    double length = 0;
    double climbedAt = Double.NEGATIVE_INFINITY;
    for (int steps = 0; steps < LONGEST_RUN && length < 4 * RUN; steps++) {
      double cell = surface.edge(texel, over);
      for (; runsStraightOn(texel, way) && length < 4 * RUN; length += cell) {
        texel = surface.neighbour(texel, way);
      }
      boolean climbs = !surface.continues(texel, way);
      // A lip that steps up and at once down again has a notch, such as the end of a drip groove.
      int stair = !climbs && length < climbedAt + NOTCH + cell ? -1 : stair(texel, over, way);
      climbedAt = stair >= 0 && climbs ? length : climbedAt;
      int next = stair >= 0 ? stair : surface.neighbour(texel, way);
      boolean blocked =
          stair < 0
              && (next < 0 || isLip(texel, way) || surface.z(next) > surface.z(texel) + 0.7 * cell);
      if (!blocked && surface.z(next) > surface.z(start) + cell + STEEPEST_RUN * length) {
        return 0;
      }
      if (blocked || !hasLip(next)) {
        double share = RUNNERS * Math.exp(-length / RUN);
        boolean wall = !blocked && Relief.cosine(surface, texel, next) < CREASE;
        if (wall) {
          fanOut(below(next, surface.z(texel) - surface.edge(texel, way)), share, outlet);
        } else {
          outlet.take(texel, over, share);
        }
        return share;
      }
      if (!isLip(next, over) || Relief.cosine(surface, texel, next) < 0.9999) {
        // Another chart may be turned another way.
        int turned = Integer.numberOfTrailingZeros(lips[next]);
        way =
            surface.heading(next, turned ^ 1).dot(onward(texel, way, next)) > 0
                ? turned ^ 1
                : turned ^ 3;
        over = turned;
      }
      texel = next;
      length += cell;
    }
    return 0;
  }

  /** Where a lip that slants across its grid goes on in the next row, or -1 if it does not. */
  private int stair(int texel, int over, int way) {
    int first = surface.continues(texel, way) ? way : over ^ 2;
    int second = first == way ? over : way;
    int corner = surface.neighbour(texel, first);
    boolean steps =
        surface.continues(texel, first)
            && surface.continues(corner, second)
            && isLip(surface.neighbour(corner, second), over);
    return steps ? surface.neighbour(corner, second) : -1;
  }

  private boolean runsStraightOn(int texel, int way) {
    int next = surface.neighbour(texel, way);
    return surface.continues(texel, way)
        && lips[next] == lips[texel]
        && surface.z(next) <= surface.z(texel);
  }

  /** Water that reaches a wall from a lip wets a strip of it, about one spacing wide. */
  private void fanOut(int middle, double share, Taker outlet) {
    int level =
        Math.abs(surface.heading(middle, 0).z()) < Math.abs(surface.heading(middle, 1).z()) ? 0 : 1;
    int reach = (int) Math.min(WIDEST_FAN, spacing / surface.edge(middle, level ^ 1));
    double unit = share / ((reach + 1) * (reach + 1));
    outlet.take(middle, -1, unit * (reach + 1));
    for (int way = level; way < Surface.DIRECTIONS; way += 2) {
      int texel = middle;
      for (int weight = reach; weight > 0; weight--) {
        int next = surface.neighbour(texel, way);
        texel = next >= 0 && Relief.cosine(surface, texel, next) > CREASE ? next : texel;
        outlet.take(texel, -1, unit * weight);
      }
    }
  }

  /** Goes down a wall to a height, so that water which has left a lip does not find it again. */
  private int below(int start, double height) {
    int texel = start;
    for (int steps = 0; steps < 4 && surface.z(texel) > height; steps++) {
      int from = texel;
      for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
        int next = surface.neighbour(from, direction);
        if (next >= 0
            && surface.z(next) < surface.z(texel)
            && Relief.cosine(surface, from, next) > CREASE) {
          texel = next;
        }
      }
    }
    return texel;
  }

  /** Roughly the direction in which a walk goes on, after an outer or an inner corner. */
  private Vec3 onward(int texel, int way, int next) {
    Vec3 heading = surface.heading(texel, way);
    return heading.minus(
        surface.normal(texel).times(Math.signum(heading.dot(surface.normal(next)))));
  }

  /** Slides along a straight lip to where it sags most. */
  private int lowest(int start, int direction, int scale) {
    int texel = start;
    double sag = sag(start, scale);
    for (int turn = 1; turn <= 3 && texel == start; turn += 2) {
      int way = direction ^ turn;
      int next = surface.neighbour(texel, way);
      while (next >= 0 && isLip(next, direction) && Relief.cosine(surface, texel, next) > CREASE) {
        double lower = sag(next, scale);
        if (lower >= sag || surface.z(next) > surface.z(start) + surface.edge(start, direction)) {
          break;
        }
        sag = lower;
        texel = next;
        next = surface.neighbour(texel, way);
      }
    }
    return texel;
  }

  /** The unevenness of a lip at one scale. */
  private double sag(int texel, int scale) {
    double size = spacing * (1 << scale) / 2;
    return Noise.at(
        key + scale,
        surface.x(texel) / size,
        surface.y(texel) / size,
        surface.z(texel) / (4 * size));
  }
}
