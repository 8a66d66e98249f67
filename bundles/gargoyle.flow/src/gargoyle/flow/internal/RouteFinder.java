package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.Walker;
import java.util.Arrays;
import java.util.List;

/**
 * Turns the traffic of a run of texels into edges. It follows falls to where they land, and adds
 * two random effects by their means: the gathering at lips, and the scatter that roughness causes.
 */
final class RouteFinder {

  /** Down a metre of wall of roughness 1, a rivulet spreads to this deviation, in metres. */
  private static final double WANDER = 0.012;

  /** The most places at which a texel's edge is followed into another chart. */
  private static final int MOST_CROSSINGS = 24;

  private final Run run;
  private final Surface surface;
  private final Relief relief;
  private final Lips lips;
  private final Traffic traffic;
  private final List<Wetting> materials;
  private final Walker walker;
  private final Ray ray = new Ray();
  private int[] targets = new int[1 << 16];
  private float[] amounts = new float[targets.length];
  private int size;
  private int first;

  RouteFinder(Run run, Relief relief, Lips lips, Traffic traffic) {
    this.run = run;
    this.relief = relief;
    this.lips = lips;
    this.traffic = traffic;
    surface = run.surface();
    materials = run.properties(Wetting.class);
    walker = new Walker(surface);
  }

  int edges() {
    return size;
  }

  void copyInto(Routes routes, int at) {
    System.arraycopy(targets, 0, routes.targets(), at, size);
    System.arraycopy(amounts, 0, routes.amounts(), at, size);
  }

  /** Adds a texel's edges, and returns the width of its stream. */
  float addTexel(int texel) {
    first = size;
    double total = 0;
    double squares = 0;
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      double amount = net(texel, direction);
      if (amount > 0) {
        double perMetre = amount / surface.edge(texel, direction);
        total += amount;
        squares += perMetre * perMetre;
        addLink(texel, direction, amount);
      }
    }
    if (traffic.get(texel, Traffic.FALL) > 0) {
      add(landing(texel, Vec3.ZERO), traffic.get(texel, Traffic.FALL));
    }
    return (float) (total > 0 ? total / Math.sqrt(squares) : surface.edge(texel, 1));
  }

  /** What went over a link, less what came back by it. */
  private double net(int texel, int direction) {
    double amount = traffic.get(texel, direction);
    int next = surface.neighbour(texel, direction);
    boolean mutual = amount > 0 && next >= 0 && surface.neighbour(next, direction ^ 2) == texel;
    return mutual && !lips.isLip(texel, direction)
        ? amount - traffic.get(next, direction ^ 2)
        : amount;
  }

  private void addLink(int texel, int direction, double amount) {
    if (lips.isLip(texel, direction)) {
      lips.share(texel, direction, (from, way, share) -> addExit(from, way, amount * share));
      return;
    }
    double spread = 0;
    if (amount > traffic.get(texel, direction ^ 1) + traffic.get(texel, direction ^ 3)
        && surface.neighbour(texel, direction) >= 0) {
      spread =
          addSpread(texel, direction, direction ^ 1, amount)
              + addSpread(texel, direction, direction ^ 3, amount);
    }
    addExit(texel, direction, amount - spread);
  }

  private void addExit(int texel, int direction, double amount) {
    if (direction < 0) {
      add(texel, amount);
      return;
    }
    int next = surface.neighbour(texel, direction);
    if (lips.hasLip(texel) && lips.drips(texel, direction)) {
      add(
          landing(
              texel, surface.heading(texel, direction).times(surface.edge(texel, direction ^ 1))),
          amount);
    } else if (next < 0) {
      add(Routes.AWAY, amount);
    } else if (surface.continues(texel, direction)) {
      add(next, amount);
    } else {
      // The texels of two charts do not line up, so the edge is followed at several places.
      double ratio = Math.sqrt(surface.area(texel) / surface.area(next));
      int places = (int) Math.min(MOST_CROSSINGS, 4 * Math.ceil(ratio - 0.1));
      for (int place = 0; place < Math.max(1, places); place++) {
        walker.placeOnEdge(texel, direction, (place + 0.5) / Math.max(1, places));
        walker.cross();
        add(walker.texel(), amount / Math.max(1, places));
      }
    }
  }

  /** Sends a share to the texel ahead and to one side, where the surface runs on smoothly. */
  private double addSpread(int texel, int direction, int side, double amount) {
    int beside = surface.neighbour(texel, side);
    int corner = surface.neighbour(surface.neighbour(texel, direction), side);
    if (beside < 0
        || corner < 0
        || surface.neighbour(beside, direction) != corner
        || relief.cosine(texel, corner) < 0.9) {
      return 0;
    }
    double deviation = WANDER * materials.get(run.material(texel)).roughness();
    double width = surface.edge(texel, direction);
    double share = deviation * deviation * surface.edge(texel, side) / (2 * width * width);
    double spread = amount * Math.min(share, 1.0 / 3);
    add(corner, spread);
    return spread;
  }

  /** Where water lands that leaves a texel, after a step that clears the texel's own face. */
  private int landing(int texel, Vec3 step) {
    surface.leave(texel, ray).along(step.x(), step.y(), 0);
    if (step.length() > 0 && !surface.caster().hit(ray, 1)) {
      ray.advance(1);
    }
    ray.along(0, 0, -1);
    int below = surface.caster().hit(ray, Double.POSITIVE_INFINITY) ? surface.texelAt(ray) : -1;
    return below >= 0 && surface.z(below) < surface.z(texel) ? below : Routes.AWAY;
  }

  private void add(int target, double amount) {
    int edge = first;
    while (edge < size && targets[edge] != target) {
      edge++;
    }
    if (edge == targets.length) {
      targets = Arrays.copyOf(targets, 2 * edge);
      amounts = Arrays.copyOf(amounts, 2 * edge);
    }
    targets[edge] = target;
    amounts[edge] += (float) amount;
    size += edge == size && amount > 0 ? 1 : 0;
  }
}
