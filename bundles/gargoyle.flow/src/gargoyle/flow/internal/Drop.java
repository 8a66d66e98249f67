package gargoyle.flow.internal;

import gargoyle.api.material.Wetting;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.Walker;
import java.util.List;

/**
 * A drop on its way down (section 3.1). Gravity pulls it along the surface against friction, the
 * relief and the wind push it aside, and undersides shed it. In each texel it records the chances
 * of its ways out, and not only the way that it took, so that few drops give a smooth result. One
 * thread reuses it for drop after drop.
 */
final class Drop {

  /** Friction takes a drop's former velocity away over this distance, in metres. */
  private static final float MEMORY = 0.01f;

  /** A drop is followed for so many texels. Later drops know the way from there. */
  private static final int LIFE = 16;

  /** Under a soffit it is followed until this little of it would still cling. */
  private static final double LAST_TRACE = 0.01;

  private static final int MOST_STEPS = 4096;

  private final Run run;
  private final List<Wetting> materials;
  private final Surface surface;
  private final Relief relief;
  private final Lips lips;
  private final Drainage drainage;
  private final Fittings fittings;
  private final Wind wind;
  private final Traffic.Tally traffic;
  private final double cling;
  private final Walker walker;

  private long key;
  private int draws;
  private int life;

  /** The parts that it records in a texel. */
  private int whole;

  private double kick;

  /** Its last move, in lengths of its velocity. */
  private double travel;

  private double clinging;
  private double vx;
  private double vy;
  private double vz;

  Drop(Setting setting, Traffic.Tally traffic) {
    this.traffic = traffic;
    run = setting.run();
    materials = run.properties(Wetting.class);
    surface = run.surface();
    relief = setting.relief();
    lips = setting.lips();
    drainage = setting.drainage();
    fittings = setting.fittings();
    wind = setting.wind();
    cling = setting.parameters().cling();
    walker = new Walker(surface);
  }

  /** Follows a drop that lands on a texel, and returns its steps. */
  int run(int start, long randomKey) {
    land(start, randomKey);
    int steps = 0;
    for (; life-- > 0 && steps < MOST_STEPS; steps++) {
      move(walker.texel());
    }
    return steps;
  }

  /**
   * Follows a drop from a texel onto the level soffit beside it, and records it only there.
   *
   * @param place where it starts across the texel, from 0 to 1
   * @param parts how much water it stands for
   */
  void cross(int start, double place, double parts) {
    land(start, 0);
    walker.place(start, place, place);
    for (int steps = 0; life-- > 0 && steps < MOST_STEPS; steps++) {
      boolean under = surface.nz(walker.texel()) <= -Relief.LEVEL;
      whole = under ? (int) (parts * clinging) : 0;
      move(walker.texel());
    }
  }

  /** Records only how a drop that lands on a texel leaves it. */
  void probe(int start, long randomKey) {
    land(start, randomKey);
    life = 0;
    clinging = 0;
    move(start);
  }

  /**
   * Moves on by one texel under the random force of roughness too, whose mean the network has
   * instead. Returns false once the drop has left the surface or joined standing water.
   */
  boolean wander() {
    int texel = walker.texel();
    double deviation = Rivulets.WANDER * materials.get(run.material(texel)).roughness();
    // An even draw, with the variance that gives this deviation down a metre.
    kick = deviation * Math.sqrt(12 / Math.sqrt(surface.area(texel))) * (random() - 0.5);
    life = 1;
    move(texel);
    kick = 0;
    return life > 0;
  }

  int texel() {
    return walker.texel();
  }

  /** The length of its last move, in metres. */
  double stride() {
    return speed() * travel;
  }

  /** Sets it down on a texel, at rest. */
  void land(int start, long randomKey) {
    key = randomKey;
    draws = 0;
    life = LIFE;
    whole = Traffic.WHOLE;
    clinging = 1;
    vx = 0;
    vy = 0;
    vz = 0;
    walker.place(start, random(), random());
  }

  private void move(int texel) {
    double nz = surface.nz(texel);
    if (drainage.guides(texel)) {
      life = 0;
      return;
    }
    accelerate(texel, nz);
    if (vx * vx + vy * vy + vz * vz < 1e-18 || fittings.isGroove(texel)) {
      traffic.add(texel, Traffic.FALL, whole);
      life = 0;
      return;
    }
    travel = walker.toEdge(vx, vy, vz);
    int parts = nz < Lips.OVERHANG ? shed(texel, nz) : whole;
    int aside = (int) (parts * walker.otherShare() + 0.5);
    traffic.add(texel, walker.otherExit(), aside);
    traffic.add(texel, walker.exit(), parts - aside);
    if (life == 0
        || walker.beyond() < 0
        || lips.hasLip(texel) && lips.drips(texel, walker.exit())) {
      life = 0;
      return;
    }
    walker.cross();
    turn(texel, walker.texel());
  }

  private void accelerate(int texel, double nz) {
    if (nz > -Relief.LEVEL) {
      // On a level soffit there is no pull, and the film keeps its heading.
      double nx = surface.nx(texel);
      double ny = surface.ny(texel);
      float size = (float) Math.sqrt(surface.area(texel));
      double aside = relief.slope(texel) + kick;
      double gain = size / (size + MEMORY);
      // Weight and wind, less their part along the normal. Wind cannot hold water on a slope.
      Vec3 push = wind.push();
      double blown = wind.reach(nx, ny) * (float) Math.sqrt((float) Math.abs(1 - nz * nz));
      double fx = blown * push.x();
      double fy = blown * push.y();
      double into = fx * nx + fy * ny - nz;
      vx += gain * (fx - into * nx - ny * aside - vx);
      vy += gain * (fy - into * ny + nx * aside - vy);
      vz += gain * (-1 - into * nz - vz);
    }
  }

  /** Records what drips from an underside, and returns the parts that cling on. */
  private int shed(int texel, double nz) {
    double hang = (nz - Lips.OVERHANG) / (-1 - Lips.OVERHANG);
    double stays = Math.exp(-hang * hang * speed() * walker.meanCrossing() / cling);
    int kept = (int) (whole * stays + 0.5);
    traffic.add(texel, Traffic.FALL, whole - kept);
    clinging *= stays;
    life = clinging > LAST_TRACE ? Math.max(life, 1) : 0;
    return kept;
  }

  /** Carries the velocity from one texel's plane into another's, by the least rotation. */
  private void turn(int from, int to) {
    double cosine = Relief.cosine(surface, from, to);
    if (cosine < -0.99) {
      vx = -vx;
      vy = -vy;
      vz = -vz;
    } else if (cosine < 1 - 1e-6) {
      double share =
          (vx * surface.nx(to) + vy * surface.ny(to) + vz * surface.nz(to)) * (1 / (1 + cosine));
      vx -= share * (surface.nx(from) + surface.nx(to));
      vy -= share * (surface.ny(from) + surface.ny(to));
      vz -= share * (surface.nz(from) + surface.nz(to));
    }
  }

  private double speed() {
    return Math.sqrt(vx * vx + vy * vy + vz * vz);
  }

  private double random() {
    return Hashes.unit(key, draws++);
  }
}
