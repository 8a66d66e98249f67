package gargoyle.flow.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.Walker;
import java.util.stream.LongStream;

/**
 * A drop on its way down (section 3.1). Gravity pulls it along the surface against friction, the
 * relief pushes it aside, and undersides shed it. In each texel it records the chances of its ways
 * out, and not only the way that it took, so that few drops give a smooth result. One thread reuses
 * it for drop after drop.
 */
final class Drop {

  /** Friction takes a drop's former velocity away over this distance, in metres. */
  private static final double MEMORY = 0.01;

  /** The pull that keeps a film creeping over level ground, as a share of gravity. */
  private static final double CREEP = 0.2;

  /**
   * A drop is followed for so many texels past the last lip. Later drops know the way from there.
   */
  private static final int LIFE = 28;

  /** Under a soffit it is followed until this little of it would still cling. */
  private static final double LAST_TRACE = 0.01;

  private static final int MOST_STEPS = 4096;

  private final Surface surface;
  private final Relief relief;
  private final Lips lips;
  private final Traffic traffic;
  private final double cling;
  private final Walker walker;
  private final LongStream.Builder jumps = LongStream.builder();
  private long key;
  private int draws;
  private int life;
  private int previous;
  private boolean gathered;
  private double clinging;
  private double vx;
  private double vy;
  private double vz;

  Drop(Surface surface, Relief relief, Lips lips, Traffic traffic, double cling) {
    this.surface = surface;
    this.relief = relief;
    this.lips = lips;
    this.traffic = traffic;
    this.cling = cling;
    walker = new Walker(surface);
  }

  /** Follows a drop that lands on a texel. */
  void run(int start, long randomKey) {
    land(start, randomKey);
    int steps = 0;
    while (life-- > 0 && steps++ < MOST_STEPS) {
      move(walker.texel());
    }
  }

  /** Records only how a drop that lands on a texel leaves it. */
  void probe(int start, long randomKey) {
    land(start, randomKey);
    gathered = true;
    move(start);
  }

  /** Hands over the jumps of all the drops that it ran. */
  void finish() {
    traffic.add(jumps.build().toArray());
  }

  private void land(int start, long randomKey) {
    key = randomKey;
    draws = 0;
    life = LIFE;
    previous = -1;
    gathered = false;
    clinging = 1;
    vx = 0;
    vy = 0;
    vz = 0;
    walker.place(start, random(), random());
  }

  private void move(int texel) {
    double nz = surface.nz(texel);
    if (nz > Relief.LEVEL && relief.spillway(texel) < 0) {
      end(texel, Traffic.DRAIN);
      return;
    }
    accelerate(texel, nz);
    double speed = Math.sqrt(vx * vx + vy * vy + vz * vz);
    if (speed < 1e-9) {
      end(texel, Traffic.FALL);
      return;
    }
    walker.toEdge(vx, vy, vz);
    if (previous >= 0 && walker.beyond() == previous && relief.cosine(texel, previous) < 0.95) {
      // Two faces that each send the drop to the other form a gutter, or a keel if they hang.
      if (nz + surface.nz(previous) < -0.2 || relief.cosine(texel, previous) < -0.9) {
        end(texel, Traffic.FALL);
        return;
      }
      walker.alongEdge(vx, vy, vz);
    }
    if (!gathered && lips.isLip(texel, walker.exit()) && gather(texel)) {
      return;
    }
    leave(texel, nz < Lips.OVERHANG ? shed(texel, nz, speed) : Traffic.WHOLE);
  }

  private void accelerate(int texel, double nz) {
    if (nz > Relief.LEVEL) {
      Vec3 way = surface.heading(texel, relief.spillway(texel));
      vx = CREEP * way.x();
      vy = CREEP * way.y();
      vz = CREEP * way.z();
    } else if (nz > -Relief.LEVEL) {
      // On a level soffit there is no pull, and the film keeps its heading.
      double nx = surface.nx(texel);
      double ny = surface.ny(texel);
      double size = Math.sqrt(surface.area(texel));
      double aside = relief.slope(texel);
      double gain = size / (size + MEMORY);
      vx += gain * (nx * nz - ny * aside - vx);
      vy += gain * (ny * nz + nx * aside - vy);
      vz += gain * (nz * nz - 1 - vz);
    }
  }

  /** Records what drips from an underside, and returns the parts that cling on. */
  private int shed(int texel, double nz, double speed) {
    double hang = (nz - Lips.OVERHANG) / (-1 - Lips.OVERHANG);
    double stays = Math.exp(-hang * hang * speed * walker.meanCrossing() / cling);
    int kept = (int) (Traffic.WHOLE * stays + random());
    traffic.add(texel, Traffic.FALL, Traffic.WHOLE - kept);
    clinging *= stays;
    life = clinging > LAST_TRACE ? Math.max(life, 2) : 0;
    return kept;
  }

  /** Lets the drop slide along the lip that it has reached, and returns whether it moved. */
  private boolean gather(int start) {
    gathered = true;
    life = Math.max(life, LIFE / 2);
    int texel = lips.slide(start, walker.exit(), Hashes.mix(key, draws++), traffic);
    if (texel != start) {
      walker.place(texel, 0.5, 0.5);
      previous = -1;
      turn(start, texel);
    }
    return texel != start;
  }

  /** Goes over the edge that the walker has reached. */
  private void leave(int texel, int parts) {
    int next = walker.beyond();
    if (next < 0) {
      traffic.add(texel, next == Surface.AIR ? Traffic.FALL : Traffic.DRAIN, parts);
      life = 0;
      return;
    }
    int exit = walker.exit();
    int other = walker.otherExit();
    int aside = 0;
    if (other >= 0 && surface.neighbour(texel, other) >= 0 && !lips.hasLip(texel)) {
      aside = (int) (parts * walker.otherShare() + random());
      traffic.add(texel, other, aside);
    }
    walker.cross();
    if (walker.texel() != next && random() * Traffic.WHOLE < parts - aside) {
      jumps.add(Traffic.jump(texel, walker.texel()));
    } else if (walker.texel() == next) {
      traffic.add(texel, exit, parts - aside);
    }
    previous = texel;
    gathered = gathered && lips.hasLip(walker.texel()) && !lips.isLip(texel, exit);
    turn(texel, walker.texel());
  }

  /** Carries the velocity from one texel's plane into another's, by the least rotation. */
  private void turn(int from, int to) {
    double cosine = relief.cosine(from, to);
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

  private void end(int texel, int way) {
    traffic.add(texel, way, Traffic.WHOLE);
    life = 0;
  }

  private double random() {
    return Hashes.unit(key, draws++);
  }
}
