package gargoyle.flow.internal;

import gargoyle.api.material.Wetting;
import gargoyle.api.solver.Run;
import gargoyle.api.weather.Weather;
import gargoyle.flow.internal.Source.Runs;
import gargoyle.flow.internal.Spells.Spell;
import java.util.List;

/**
 * A year's storms and sources, poured down the network (section 3.2). In each spell a texel takes
 * what it can of its own water and of the water from above, and passes on the rest. Amounts are
 * litres a year, summed over the spells of a class.
 */
final class Water {

  /** A steady stream scours as much as this rain would, in l/m² a year. */
  private static final float STREAM_SCOUR = 200;

  /** The runoff that scours half as much, in l/m a year. More only deepens the same film. */
  private static final float HALF_STREAM = 400;

  private final Setting setting;
  private final Run run;
  private final Network network;
  private final Catchment catchment;
  private final Sources sources;
  private final Splash splash;
  private final boolean trial;
  private final List<Wetting> materials;
  private final Spell[] spells;
  private final int classes;

  /** For each kind of spell, its hours and its number in a year. */
  private final float[] hours = new float[Runs.values().length];

  private final float[] counts = new float[hours.length];

  /** For each material and class, the l/m² that it would drink if always dry at the start. */
  private final float[][] uptakes;

  /** The same for the node in hand, if weathering has changed its absorption. */
  private final float[] changedUptake;

  /** For each class at the node in hand, in l/m²: all of its water, and that not from above. */
  private final float[] supply;

  private final float[] own;
  private final float[] byKind = new float[hours.length];

  /** Of each class: its kind, and the values of its {@link Spell}. */
  private final int[] kinds;

  private final float[] shares;
  private final float[] lasting;
  private final float[] films;

  /** These have a value for each node. */
  private final float[] inflows;

  private final float[] runoff;
  private final float[] saturation;
  private final float[] wetness;
  private final float[] rates;
  private final Litres outflows;
  private final Washing washing;
  private float[] received;
  private double fallen;
  private double kept;
  private double drained;
  private double drainedUnseen;

  /** Pours the water. */
  static Water poured(Setting setting, Catchment catchment, Sources sources, Splash splash) {
    return new Water(setting, catchment, sources, splash, false);
  }

  /** Pours it only to learn its rates and outflows, which is quicker. */
  static Water tried(Setting setting, Catchment catchment, Sources sources, Splash splash) {
    return new Water(setting, catchment, sources, splash, true);
  }

  private Water(
      Setting setting, Catchment catchment, Sources sources, Splash splash, boolean trial) {
    this.trial = trial;
    this.setting = setting;
    this.catchment = catchment;
    this.sources = sources;
    network = catchment.network();
    this.splash = splash;
    run = setting.run();
    materials = run.properties(Wetting.class);
    Weather weather = run.site().weather();
    spells = Spells.of(weather, setting.parameters().storms(), sources.landed());
    classes = spells.length;
    kinds = new int[classes];
    shares = new float[classes];
    lasting = new float[classes];
    films = new float[classes];
    uptakes = new float[materials.size()][classes];
    for (int rank = 0; rank < classes; rank++) {
      Spell spell = spells[rank];
      kinds[rank] = spell.when().ordinal();
      shares[rank] = spell.share();
      lasting[rank] = spell.hours() / Weather.HOURS;
      films[rank] = spell.film();
      hours[spell.when().ordinal()] += spell.perYear() * spell.hours();
      counts[spell.when().ordinal()] += spell.perYear();
    }
    for (int material = 0; material < uptakes.length; material++) {
      uptake(materials.get(material), materials.get(material).absorption(), uptakes[material]);
    }
    changedUptake = new float[classes];
    supply = new float[classes];
    own = new float[classes];
    inflows = new float[network.nodes()];
    runoff = new float[trial ? 0 : network.nodes()];
    saturation = new float[runoff.length];
    wetness = new float[runoff.length];
    rates = new float[network.nodes()];
    outflows = new Litres(network.nodes());
    washing = new Washing(runoff.length);
    received = new float[Math.multiplyExact(classes, network.nodes())];
    drained = sources.missed();
    for (int node = 0; node < network.nodes(); node++) {
      run.workers().checkCancelled();
      pour(node, network.texel(node));
    }
    received = new float[0];
  }

  private float[] uptake(Wetting wetting, double holds, float[] into) {
    for (int rank = 0; rank < classes; rank++) {
      into[rank] = (float) (spells[rank].perYear() * wetting.uptake(spells[rank].hours(), holds));
    }
    return into;
  }

  private void pour(int node, int texel) {
    float direct = catchment.rain()[node];
    fallen += direct * catchment.areas()[node];
    if (!trial) {
      washing.filtered()[node] = 1;
      washing.splash()[node] = splash.gained().get(texel) / catchment.areas()[node];
    }
    if (gather(node, texel, direct) == 0) {
      return;
    }
    float drying = catchment.drying()[node];
    int material = catchment.materials()[node];
    Wetting wetting = materials.get(material);
    double holds =
        setting.absorption().isAsNew() ? wetting.absorption() : setting.absorption().at(texel);
    float[] uptake =
        holds == wetting.absorption() ? uptakes[material] : uptake(wetting, holds, changedUptake);
    // A wall that is still damp from earlier storms drinks less of the next.
    boolean porous = uptake[0] > 0;
    float room = porous ? 1 - dampness(uptake, holds, 1, drying) : 1;
    float damp = porous && !trial ? dampness(uptake, holds, room, drying) : 0;
    float wet = keep(node, uptake, room, drying);
    if (!trial) {
      wetness[node] = wet;
      saturation[node] = porous ? damp + (1 - damp) * wet : 0;
    }
    passOn(node, texel, direct);
  }

  /** Sums a node's water in each class, less what splashes off it, and returns the total. */
  private float gather(int node, int texel, float direct) {
    float perArea = 1 / catchment.areas()[node];
    float total = 0;
    float inflow = 0;
    float arriving = 0;
    for (int rank = 0; rank < classes; rank++) {
      if (rank == 0 || kinds[rank] != kinds[rank - 1]) {
        Runs when = spells[rank].when();
        float other = sources.landed().get(when, texel) + splash.gained().get(when, texel);
        arriving = other * perArea + (when == Runs.WITH_RAIN ? direct : 0);
      }
      float above = received[classes * node + rank];
      own[rank] = shares[rank] * arriving;
      supply[rank] = above * perArea + own[rank];
      inflow += above;
      total += supply[rank];
    }
    inflows[node] = inflow;
    if (splash.lost().get(texel) > 0) {
      sumByKind();
      for (int rank = 0; rank < classes; rank++) {
        float lost = splash.lost().get(spells[rank].when(), texel) * perArea;
        supply[rank] *= lost < byKind[kinds[rank]] ? 1 - lost / byKind[kinds[rank]] : 0;
      }
    }
    return total;
  }

  private void sumByKind() {
    for (int kind = 0; kind < byKind.length; kind++) {
      byKind[kind] = 0;
    }
    for (int rank = 0; rank < classes; rank++) {
      byKind[kinds[rank]] += supply[rank];
    }
  }

  /** The mean saturation at which a year's drying balances a year's uptake. */
  private float dampness(float[] uptake, double holds, float room, float drying) {
    float absorbed = 0;
    float held = 0;
    for (int rank = 0; rank < classes; rank++) {
      float taken = least(supply[rank], room * uptake[rank]);
      absorbed += taken;
      held += taken * lasting[rank];
    }
    float load = absorbed > 0 ? absorbed / drying + held / (float) holds : 0;
    return load / (1 + load);
  }

  /**
   * Takes what a node keeps out of the supply.
   *
   * @return the share of the year in which water lies on it under a dry sky
   */
  private float keep(int node, float[] uptake, float room, float drying) {
    float area = catchment.areas()[node];
    float standing = catchment.standing()[node];
    float taken = 0;
    float stopped = 0;
    float lingered = 0;
    for (int rank = 0; rank < classes; rank++) {
      Spell spell = spells[rank];
      float soaks = room * uptake[rank] + films[rank];
      float lies = spell.open() * drying;
      if (standing > 0) {
        // What stands after a spell makes room for the next only as fast as it dries.
        int kind = kinds[rank];
        float between = (1 - hours[kind] / Weather.HOURS) * drying / counts[kind];
        lies += spell.perYear() * Math.min(standing, between);
      }
      float take = least(supply[rank], soaks + lies);
      lingered += take - least(take, soaks);
      // A texel drinks its own rain first, and only then the water from above.
      stopped += take - least(take, own[rank]);
      taken += take;
      supply[rank] -= take;
    }
    kept += taken * area;
    if (inflows[node] > 0 && !trial) {
      washing.filtered()[node] = Math.min(1, stopped * area / inflows[node]);
    }
    return Math.min(1, lingered / drying);
  }

  /** Sends on what is left of the supply. */
  private void passOn(int node, int texel, float direct) {
    float area = catchment.areas()[node];
    float width = network.width(node);
    float outflow = 0;
    float running = 0;
    float ofKind = 0;
    int lightest = classes;
    for (int rank = classes - 1; rank >= 0; rank--) {
      supply[rank] *= area;
      if (supply[rank] > 0) {
        ofKind += supply[rank];
        running += kinds[rank] == Runs.WITH_RAIN.ordinal() ? shares[rank] : 0;
        lightest = rank;
      }
      if (ofKind > 0 && (rank == 0 || kinds[rank - 1] != kinds[rank])) {
        outflows.add(spells[rank].when(), node, ofKind);
        rates[node] += ofKind / (hours[kinds[rank]] * width);
        outflow += ofKind;
        ofKind = 0;
      }
    }
    float left = outflow > 0 ? outflow * network.pass(node, supply, lightest, received) : 0;
    if (trial) {
      return;
    }
    if (left > 0) {
      drained += left;
      drainedUnseen += setting.drainage().drains(texel) ? left : 0;
    }
    runoff[node] = (inflows[node] + outflow) / (2 * width);
    float stream = outflow > 0 ? STREAM_SCOUR * runoff[node] / (runoff[node] + HALF_STREAM) : 0;
    float scour = direct + stream;
    washing.scour()[node] = scour;
    washing.carried()[node] = scour > 0 ? 1 - direct * (1 - Math.min(1, running)) / scour : 0;
  }

  /** Several times quicker than Math's, which must look for NaN and for the sign of zero. */
  private static float least(float first, float second) {
    return first < second ? first : second;
  }

  Washing washing() {
    return washing;
  }

  /** In l/m a year. */
  float runoff(int texel) {
    return runoff[network.node(texel)];
  }

  float saturation(int texel) {
    return saturation[network.node(texel)];
  }

  /** The share of the year in which water lies on it under a dry sky. */
  float standing(int texel) {
    return wetness[network.node(texel)];
  }

  /** For each texel, the litres that cross a metre of its width in an hour, while water runs. */
  float[] rates() {
    float[] byTexel = new float[rates.length];
    run.workers().forEach(rates.length, texel -> byTexel[texel] = rates[network.node(texel)]);
    return byTexel;
  }

  /** The litres a year that come to a node from others. */
  float inflow(int node) {
    return inflows[node];
  }

  /** The litres a year that leave a texel. */
  float outflow(int texel) {
    return outflows.get(network.node(texel));
  }

  float outflow(Runs when, int texel) {
    return outflows.get(when, network.node(texel));
  }

  /** The litres of rain that strike the weathered surface in a year. */
  double fallen() {
    return fallen;
  }

  /** The litres that run off it, or into its drains, in a year. */
  double drained() {
    return drained;
  }

  /** The part of those that goes down drains which are only assumed. */
  double drainedUnseen() {
    return drainedUnseen;
  }

  /** The water that is unaccounted for, as a share of all that comes. */
  double imbalance() {
    double input = fallen + sources.given() + splash.fromContext();
    return input > 0 ? Math.abs(input - kept - drained) / input : 0;
  }
}
