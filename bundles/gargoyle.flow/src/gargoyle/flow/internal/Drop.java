package gargoyle.flow.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.Walker;
import java.util.BitSet;
import java.util.stream.LongStream;

/**
 * A drop on its way down (section 3.1). Gravity pulls it along the surface against friction,
 * roughness pushes it aside, and it falls from undersides onto whatever lies below. One thread
 * reuses it for drop after drop.
 */
final class Drop {

  /** Friction takes a drop's former velocity away over this distance, in metres. */
  private static final double MEMORY = 0.01;

  /** The standard deviation, in metres, of random drift down a metre of wall of roughness 1. */
  private static final double WANDER = 0.006;

  /** Water starts to drip where the z of the normal falls below this. */
  private static final double OVERHANG = -0.5;

  /** The pull that keeps a film creeping over level ground, as a share of gravity. */
  private static final double CREEP = 0.2;

  /** Of the water that reaches an undercut lip, this share runs along it. */
  private static final double RUNNERS = 0.45;

  /** How far such water runs on average, in metres. */
  private static final double RUN = 0.7;

  /** A drop that has not got lower in so many steps has found a hollow. */
  private static final int PATIENCE = 48;

  private final Surface surface;
  private final Relief relief;
  private final Traffic traffic;
  private final double cling;
  private final Walker walker;
  private final Ray ray = new Ray();
  private final LongStream.Builder jumps = LongStream.builder();
  private long key;
  private int draws;
  private int previous;
  private boolean gathered;
  private double vx;
  private double vy;
  private double vz;

  Drop(Surface surface, Relief relief, Traffic traffic, double cling) {
    this.surface = surface;
    this.relief = relief;
    this.traffic = traffic;
    this.cling = cling;
    walker = new Walker(surface);
  }

  /** Follows a drop until it leaves the surface, has taken its steps or reaches a known texel. */
  void run(int start, long randomKey, int mostSteps, BitSet known) {
    key = randomKey;
    draws = 0;
    walker.place(start, random(), random());
    rest();
    double lowest = Double.POSITIVE_INFINITY;
    int idle = 0;
    for (int steps = 0; steps < mostSteps; steps++) {
      int texel = walker.texel();
      if (known.get(texel)) {
        return;
      }
      boolean stuck = false;
      if (steps % PATIENCE == 0) {
        idle = surface.z(texel) < lowest ? 0 : idle + 1;
        lowest = Math.min(lowest, surface.z(texel));
        stuck = idle > (Math.abs(surface.nz(texel)) > Relief.LEVEL ? 64 : 1);
      }
      if (stuck ? !escape(texel) : !move(texel)) {
        return;
      }
    }
  }

  /** Hands over the jumps of all the drops that it ran. */
  void finish() {
    traffic.add(jumps.build().toArray());
  }

  /** Takes one step, and returns whether the drop is still on the surface. */
  private boolean move(int texel) {
    double nz = surface.nz(texel);
    if (nz > Relief.LEVEL) {
      return spill(texel);
    }
    accelerate(texel);
    double speed = Math.sqrt(vx * vx + vy * vy + vz * vz);
    if (speed < 1e-9) {
      return escape(texel);
    }
    double length = speed * walker.toEdge(vx, vy, vz);
    if (nz < OVERHANG) {
      double hang = (nz - OVERHANG) / (-1 - OVERHANG);
      if (random() > Math.exp(-hang * hang * length / cling)) {
        return fall(texel);
      }
    }
    if (previous >= 0 && walker.beyond() == previous && !isFlush(texel, previous)) {
      if (nz + surface.nz(previous) < -0.2 || cosine(texel, previous) < -0.9) {
        return fall(texel);
      }
      walker.alongEdge(vx, vy, vz);
    }
    return leave(texel);
  }

  private void accelerate(int texel) {
    double nx = surface.nx(texel);
    double ny = surface.ny(texel);
    double nz = surface.nz(texel);
    double size = Math.sqrt(surface.area(texel));
    double kick = WANDER * relief.roughness(texel) * Math.sqrt(12 / size) * (random() - 0.5);
    double aside = relief.slope(texel) + kick;
    // Friction acts against the pull, so a film on a level soffit keeps its heading.
    double gain = nz < -Relief.LEVEL ? 0 : size / (size + MEMORY);
    vx += gain * (nx * nz - ny * aside - vx);
    vy += gain * (ny * nz + nx * aside - vy);
    vz += gain * (nz * nz - 1 - vz);
  }

  /** A film on a level surface creeps to the nearest edge. */
  private boolean spill(int texel) {
    int direction = relief.spillway(texel);
    if (direction < 0) {
      traffic.drain(texel);
      return false;
    }
    Vec3 way = surface.heading(texel, direction).times(CREEP);
    vx = way.x();
    vy = way.y();
    vz = way.z();
    walker.toEdge(vx, vy, vz);
    return leave(texel);
  }

  /** Goes over the edge that the walker has reached, or first along it if it is a lip. */
  private boolean leave(int texel) {
    int next = walker.beyond();
    if (!gathered && relief.isLip(texel, walker.exit())) {
      gathered = true;
      if (gather(texel, next < 0 || surface.nz(next) < OVERHANG)) {
        return true;
      }
    }
    if (next == Surface.AIR) {
      return fall(texel);
    }
    if (next == Surface.CONTEXT) {
      traffic.drain(texel);
      return false;
    }
    int exit = walker.exit();
    walker.cross();
    if (walker.texel() == next) {
      traffic.step(texel, exit);
    } else {
      jumps.add(Traffic.jump(texel, walker.texel()));
    }
    previous = texel;
    gathered &= relief.hasLip(walker.texel()) && isFlush(texel, walker.texel());
    turn(texel, walker.texel());
    return true;
  }

  /**
   * Slides along a lip to where water gathers, and returns whether the drop moved. Under an
   * undercut lip some water runs on, round corners, and so leaves a sill by its ends.
   */
  private boolean gather(int start, boolean undercut) {
    int texel = start;
    if (undercut && random() < RUNNERS) {
      texel = runAlong(start, -RUN * Math.log(1 - random()));
    }
    double draw = random();
    int scale = draw < 0.4 ? 0 : draw < 0.75 ? 1 : 2;
    for (int way = downLip(texel, scale); way >= 0; way = downLip(texel, scale)) {
      traffic.step(texel, way);
      texel = surface.neighbour(texel, way);
    }
    if (texel != start) {
      walker.place(texel, 0.5, 0.5);
      previous = -1;
      turn(start, texel);
    }
    return texel != start;
  }

  private int runAlong(int start, double length) {
    int texel = start;
    int behind = -1;
    int first = (int) (Surface.DIRECTIONS * random());
    double left = length;
    while (left > 0 && relief.hasLip(texel)) {
      int way = onward(texel, behind, first);
      if (way < 0) {
        break;
      }
      traffic.step(texel, way);
      left -= Math.sqrt(surface.area(texel));
      behind = texel;
      texel = surface.neighbour(texel, way);
      // Water that has turned a corner has nearly reached the wall, and goes on to it.
      left = isFlush(behind, texel) || !isFlush(start, behind) ? left : Math.max(left, 2 * cling);
    }
    return texel;
  }

  /** The way along a lip that does not lead back or uphill, or -1. */
  private int onward(int texel, int behind, int first) {
    for (int turn = 0; turn < Surface.DIRECTIONS; turn++) {
      int way = (first + turn) % Surface.DIRECTIONS;
      int next = surface.neighbour(texel, way);
      boolean along = relief.isLip(texel, way ^ 1) || relief.isLip(texel, way ^ 3);
      if (along
          && next >= 0
          && !relief.isLip(texel, way)
          && (behind < 0 || !leadsBack(texel, way, behind))
          && surface.z(next) < surface.z(texel) + 0.6 * Math.sqrt(surface.area(texel))) {
        return way;
      }
    }
    return -1;
  }

  private boolean leadsBack(int texel, int way, int behind) {
    int next = surface.neighbour(texel, way);
    return next == behind || !isFlush(texel, behind) && isFlush(next, behind);
  }

  /** The way to a lower texel of the same lip, or -1. */
  private int downLip(int texel, int scale) {
    int best = -1;
    double lowest = relief.hasLip(texel) ? relief.sag(texel, scale) : Double.NEGATIVE_INFINITY;
    for (int way = 0; way < Surface.DIRECTIONS; way++) {
      int next = surface.neighbour(texel, way);
      boolean along = relief.isLip(texel, way ^ 1) || relief.isLip(texel, way ^ 3);
      if (along && next >= 0 && relief.hasLip(next) && isFlush(texel, next)) {
        double sag = relief.sag(next, scale);
        best = sag < lowest ? way : best;
        lowest = Math.min(lowest, sag);
      }
    }
    return best;
  }

  /** Carries the velocity from one texel's plane into another's, by the least rotation. */
  private void turn(int from, int to) {
    double cosine = cosine(from, to);
    if (cosine < -0.99) {
      vx = -vx;
      vy = -vy;
      vz = -vz;
    } else if (cosine < 1 - 1e-6) {
      double share =
          (vx * surface.nx(to) + vy * surface.ny(to) + vz * surface.nz(to)) / (1 + cosine);
      vx -= share * (surface.nx(from) + surface.nx(to));
      vy -= share * (surface.ny(from) + surface.ny(to));
      vz -= share * (surface.nz(from) + surface.nz(to));
    }
  }

  /** A drop that can go no farther drips from an underside, and soaks away in a hollow. */
  private boolean escape(int texel) {
    if (surface.nz(texel) < 0) {
      return fall(texel);
    }
    traffic.drain(texel);
    return false;
  }

  private boolean fall(int texel) {
    surface.leave(texel, ray).along(0, 0, -1);
    boolean lands =
        surface.caster().hit(ray, Double.POSITIVE_INFINITY)
            && walker.place(ray)
            && surface.z(walker.texel()) < surface.z(texel);
    if (lands) {
      jumps.add(Traffic.jump(texel, walker.texel()));
      rest();
    } else {
      traffic.drain(texel);
    }
    return lands;
  }

  private void rest() {
    vx = 0;
    vy = 0;
    vz = 0;
    previous = -1;
    gathered = false;
  }

  private boolean isFlush(int first, int second) {
    return cosine(first, second) > 0.9999;
  }

  private double cosine(int first, int second) {
    return surface.nx(first) * surface.nx(second)
        + surface.ny(first) * surface.ny(second)
        + surface.nz(first) * surface.nz(second);
  }

  private double random() {
    return Hashes.unit(key, draws++);
  }
}
