package gargoyle.flow.internal;

import gargoyle.api.material.Wetting;
import gargoyle.geometry.surface.Surface;
import java.util.List;

/**
 * Adds the edges by which a stream moves sideways (section 3.1). Each effect is the mean over
 * countless drops: the random force of roughness, the drops' repulsion of each other, the pull of a
 * path that is already wet, and ricochet. All constants are estimates.
 */
final class Rivulets {

  /** Down a metre of wall of roughness 1, a rivulet spreads to this deviation, in metres. */
  static final double WANDER = 0.012;

  /** Repulsion spreads a stream of {@link #STRONG} l/m an hour as far as this, in metres. */
  private static final double CROWDING = 0.008;

  private static final double STRONG = 10;

  /** The rate is a mean over so many spacings each way, which the stream has yet to fill. */
  private static final double CROWD = 1.5;

  /** Water in a gutter spreads as far as this along a metre of its floor. */
  private static final double LEVELLING = 0.1;

  /** The sideways slope towards a wet path from a dry one. */
  private static final double PULL = 0.02;

  /** The most texels to either side that are reached. */
  private static final int WIDEST = 16;

  /** The most texels that count as one spacing in a ricochet. */
  private static final int MOST_SCATTER = 16;

  private final Setting setting;
  private final Flow.Parameters parameters;
  private final Surface surface;
  private final Smoothness smoothness;
  private final List<Wetting> materials;
  private final Edges edges;
  private final float[] rates;
  private final boolean poured;

  /** The rates are those of {@link Water#rates}, or zero until water has been poured. */
  Rivulets(Setting setting, Edges edges, float[] rates, boolean poured) {
    this.poured = poured;
    this.setting = setting;
    this.edges = edges;
    this.rates = rates;
    parameters = setting.parameters();
    surface = setting.run().surface();
    smoothness = setting.smoothness();
    materials = setting.run().properties(Wetting.class);
  }

  /** The rate of the stream about a texel, over the width of one rivulet. */
  double rate(int texel, int direction) {
    return rate(texel, direction, parameters.spacing() / 2 / surface.edge(texel, direction));
  }

  /** The same over so many texels to either side. */
  double rate(int texel, int direction, double reach) {
    return poured
        ? (beside(texel, direction ^ 1, reach) + beside(texel, direction ^ 3, reach)) / 2
        : 0;
  }

  /**
   * Spreads water that runs down a slope, and returns the amount that went aside.
   *
   * @param slant what leaves the texel sideways, over what goes ahead
   */
  double spread(int texel, int direction, double whole, double slant) {
    Crevices crevices = setting.crevices();
    double caught = rates[texel] > 0 ? crevices.divert(texel, direction, whole, edges) : 0;
    double amount = whole - caught;
    double width = surface.edge(texel, direction);
    double length = surface.edge(texel, direction ^ 1);
    double rough = WANDER * materials.get(setting.run().material(texel)).roughness();
    double variance = rough * rough;
    double drift = 0;
    if (poured && parameters.repulsion() > 0) {
      // Drops push each other apart as the film deepens, which is by the cube root of its rate.
      double about = rate(texel, direction, CROWD * parameters.spacing() / width);
      double crowd = about > 0 ? CROWDING * parameters.repulsion() * Math.cbrt(about / STRONG) : 0;
      variance += crowd * crowd;
    }
    if (rates[texel] > 0) {
      double reach = parameters.spacing() / 2 / width;
      double left = beside(texel, direction ^ 1, reach);
      double right = beside(texel, direction ^ 3, reach);
      drift = PULL * parameters.reinforcement() * (left - right) / (left + right);
    }
    variance *= crevices.freedom(texel, direction);
    // A slanting path is already spread by the grid, as it is shared between two edges.
    double share = Math.max(0, variance * length / (width * width) - slant) / 2;
    int steps = (int) Math.min(WIDEST, Math.ceil(Math.sqrt(3 * share + 1e-9)));
    share = Math.min(1.0 / 3, share / (steps * steps));
    double shift = Math.max(-0.3, Math.min(0.3, drift * length / (width * steps)));
    share = Math.max(share, Math.abs(shift) / 2);
    return caught
        + aside(texel, direction, direction ^ 1, steps, amount * (share + shift / 2))
        + aside(texel, direction, direction ^ 3, steps, amount * (share - shift / 2));
  }

  /** Evens water out across a level floor, and returns the amount that went aside. */
  double level(int texel, int direction, double amount) {
    double width = surface.edge(texel, direction);
    double share = LEVELLING * LEVELLING * surface.edge(texel, direction ^ 1) / (2 * width * width);
    // Longer steps would spread it as far on fine texels, but comb it into stripes.
    share = Math.min(1.0 / 3, share);
    double turned = 0;
    for (int turn = 1; turn <= 3 && surface.continues(texel, direction); turn += 2) {
      int beside = surface.neighbour(texel, direction ^ turn);
      if (beside >= 0
          && setting.drainage().guides(beside)
          && setting.drainage().way(beside) == direction) {
        turned += aside(texel, direction, direction ^ turn, 1, amount * share);
      }
    }
    return turned;
  }

  /** Scatters water along an obstacle that it runs into, and returns the amount that went aside. */
  double ricochet(int texel, int direction, double amount) {
    double reach = Math.min(MOST_SCATTER, parameters.spacing() / surface.edge(texel, direction));
    if (rates[texel] == 0 || parameters.ricochet() == 0) {
      return 0;
    }
    double turned = 0;
    for (int turn = 1; turn <= 3; turn += 2) {
      int along = texel;
      for (int step = 1; step < 2 * reach + 0.5; step++) {
        along = smoothness.on(along, direction ^ turn);
        int onto = along < 0 ? -1 : surface.neighbour(along, direction);
        if (onto < 0 || Relief.cosine(surface, onto, surface.neighbour(texel, direction)) < 0.9) {
          break;
        }
        // It lands evenly within two spacings to either side.
        double part = Math.min(1, 2 * reach + 0.5 - step) / (4 * reach);
        edges.add(onto, amount * parameters.ricochet() * part);
        turned += amount * parameters.ricochet() * part;
      }
    }
    return turned;
  }

  /** The mean rate from a texel's middle to so many texels to one side. */
  private double beside(int texel, int side, double reach) {
    double covered = Math.min(0.5, reach);
    double sum = covered * rates[texel];
    int along = texel;
    while (covered < reach - 1e-9) {
      int next = smoothness.on(along, side);
      along = next < 0 ? along : next;
      double part = next < 0 || reach - covered < 1 ? reach - covered : 1;
      sum += part * rates[along];
      covered += part;
    }
    return sum / covered;
  }

  /** Sends an amount to a texel ahead and to one side, where the surface runs on smoothly. */
  private double aside(int texel, int direction, int side, int steps, double amount) {
    int beside = texel;
    int corner = surface.neighbour(texel, direction);
    int reached = -1;
    for (int step = 0; step < steps && amount > 0; step++) {
      beside = surface.neighbour(beside, side);
      corner = surface.neighbour(corner, side);
      if (beside < 0
          || corner < 0
          || surface.neighbour(beside, direction) != corner
          || Relief.cosine(surface, texel, corner) < 0.9) {
        break;
      }
      reached = corner;
    }
    if (reached < 0) {
      return 0;
    }
    edges.add(reached, amount);
    return amount;
  }
}
