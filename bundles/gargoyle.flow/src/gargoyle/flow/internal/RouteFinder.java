package gargoyle.flow.internal;

import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.Walker;
import java.util.List;

/**
 * Turns the traffic of a run of texels into edges. It follows falls to where they land, and adds
 * two random effects by their means: the gathering at lips, and the scatter that roughness causes.
 */
final class RouteFinder {

  /** The most places at which a texel's edge is followed into another chart. */
  private static final int MOST_CROSSINGS = 24;

  /** The amount of a guided edge, which outweighs any stray drop that goes against it. */
  private static final double GUIDED = 1e8;

  /** A pool spills this far along its rim each way, in metres. Estimated. */
  private static final double WEIR = 0.3;

  /** It does so where the rim is no more than this above its lowest point, in metres. Estimated. */
  private static final double HEAD = 0.005;

  private final Setting setting;
  private final Surface surface;
  private final Lips lips;
  private final Traffic traffic;
  private final Walker walker;
  private final Edges edges = new Edges();
  private final Falls falls;
  private final Rivulets rivulets;
  private final double critical;
  private final int[] weir = new int[256];
  private final double[] heads = new double[weir.length];
  private final Lips.Taker overLip = this::addOverLip;

  /** The texel whose edges are being found, and the amount that reaches its lip. */
  private int source;

  private double atLip;

  /** The rates are those of {@link Water#rates}, or zero until water has been poured. */
  RouteFinder(Setting setting, Traffic traffic, float[] rates, boolean poured) {
    this.setting = setting;
    this.traffic = traffic;
    surface = setting.run().surface();
    lips = setting.lips();
    walker = new Walker(surface);
    falls = new Falls(setting, edges, rates);
    rivulets = new Rivulets(setting, edges, rates, poured);
    critical = Math.cos(Math.toRadians(setting.parameters().criticalAngle()));
  }

  Edges edges() {
    return edges;
  }

  List<Falls.Fall> falls() {
    return falls.onFloors();
  }

  /** Adds a texel's edges, and returns the width of its stream. */
  float addTexel(int texel) {
    source = texel;
    edges.begin();
    double width = setting.drainage().guides(texel) ? addGuided(texel) : addTraffic(texel);
    falls.end(edges.end());
    return (float) width;
  }

  private double addGuided(int texel) {
    int way = setting.drainage().way(texel);
    if (way == Traffic.FALL && setting.landings().brink(texel) >= 0) {
      way = setting.landings().brink(texel);
    }
    if (way == Flood.PIPE && setting.fittings().pipeEnd(texel).isPresent()) {
      falls.pipe(texel, setting.fittings().pipeEnd(texel).get(), GUIDED);
    } else if (way == Flood.PIPE || way == Flood.SHUT) {
      edges.add(Routes.AWAY, GUIDED);
    } else if (way == Traffic.FALL) {
      falls.drip(texel, texel, -1, GUIDED);
    } else if (surface.nz(texel) < Relief.LEVEL && surface.heading(texel, way).z() > 0) {
      // Water that rises to a rim goes straight over it.
      edges.add(setting.drainage().next(texel), GUIDED);
    } else if (lips.isLip(texel, way) && setting.drainage().overflows(texel)) {
      addWeir(texel, way, GUIDED);
    } else if (lips.isLip(texel, way)) {
      addLip(texel, way, GUIDED, rivulets.rate(texel, way));
    } else {
      addExit(texel, way, GUIDED - rivulets.level(texel, way, GUIDED));
    }
    return surface.edge(texel, way >= 0 && way < Surface.DIRECTIONS ? way : 1);
  }

  private double addTraffic(int texel) {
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
      falls.drip(texel, texel, -1, traffic.get(texel, Traffic.FALL));
    }
    return total > 0 ? total / Math.sqrt(squares) : surface.edge(texel, 1);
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
      addLip(texel, direction, amount, rivulets.rate(texel, direction));
      return;
    }
    double aside = traffic.get(texel, direction ^ 1) + traffic.get(texel, direction ^ 3);
    double turned = 0;
    if (amount > aside && surface.neighbour(texel, direction) >= 0) {
      turned =
          Relief.cosine(surface, texel, surface.neighbour(texel, direction)) < critical
              ? rivulets.ricochet(texel, direction, amount)
              : rivulets.spread(texel, direction, amount, aside / amount);
    }
    addExit(texel, direction, amount - turned);
  }

  /**
   * A pool rises a little above the lowest point of its rim, and so spills along a stretch of it,
   * most in the middle.
   */
  private void addWeir(int middle, int direction, double amount) {
    double width = surface.edge(middle, direction);
    int reach = (int) Math.min(weir.length / 2 - 1, WEIR / width);
    int count = 0;
    double total = 0;
    for (int turn = 1; turn <= 3; turn += 2) {
      int texel = middle;
      for (int step = 0; step <= reach && isCrest(texel, middle, direction); step++) {
        weir[count] = texel;
        heads[count] = (reach + 1 - step) * (step == 0 ? 0.5 : 1);
        total += heads[count++];
        texel = surface.neighbour(texel, direction ^ turn);
      }
    }
    double rate = rivulets.rate(middle, direction, reach + 0.5);
    for (int index = 0; index < count; index++) {
      addLip(weir[index], direction, amount * heads[index] / total, rate);
    }
  }

  private boolean isCrest(int texel, int middle, int direction) {
    return texel >= 0
        && lips.isLip(texel, direction)
        && (texel == middle || !setting.fittings().isBlocked(texel))
        && surface.z(texel) < surface.z(middle) + HEAD;
  }

  /** A strong stream leaves where the surface turns by more than the critical angle. */
  private void addLip(int texel, int direction, double amount, double rate) {
    int next = surface.neighbour(texel, direction);
    boolean sharp = next < 0 || Relief.cosine(surface, texel, next) < critical;
    double thrown = sharp ? amount * Falls.detaching(rate) : 0;
    if (thrown > 0) {
      falls.jet(source, texel, direction, rate, thrown);
    }
    atLip = amount - thrown;
    lips.share(texel, direction, overLip);
  }

  private void addOverLip(int texel, int direction, double share) {
    if (atLip > 0) {
      addExit(texel, direction, atLip * share);
    }
  }

  private void addExit(int texel, int direction, double amount) {
    if (direction < 0) {
      edges.add(texel, amount);
      return;
    }
    int next = surface.neighbour(texel, direction);
    if (lips.hasLip(texel) && lips.drips(texel, direction)) {
      falls.drip(source, texel, direction, amount);
    } else if (next < 0) {
      edges.add(Routes.AWAY, amount);
    } else if (surface.continues(texel, direction)) {
      edges.add(next, amount);
    } else if (setting.drainage().isShut(next) == setting.drainage().isShut(texel)) {
      // Only a link that has no way back leads into a shut region, which is buried.
      // The texels of two charts do not line up, so the edge is followed at several places.
      double ratio = Math.sqrt(surface.area(texel) / surface.area(next));
      int places = (int) Math.min(MOST_CROSSINGS, 4 * Math.ceil(ratio - 0.1));
      for (int place = 0; place < Math.max(1, places); place++) {
        walker.placeOnEdge(texel, direction, (place + 0.5) / Math.max(1, places));
        walker.cross();
        boolean astray =
            setting.drainage().isShut(walker.texel()) != setting.drainage().isShut(next);
        edges.add(astray ? next : walker.texel(), amount / Math.max(1, places));
      }
    }
  }
}
