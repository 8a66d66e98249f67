package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.api.weather.Weather;
import gargoyle.flow.internal.Source.Runs;
import gargoyle.flow.internal.Spells.Spell;
import gargoyle.geometry.surface.Surface;
import java.util.List;
import java.util.Optional;

/**
 * A year's storms and sources, poured down the network (section 3.2). In each spell a texel takes
 * what it can of its own water and of the water from above, and passes on the rest. Amounts are
 * litres a year, summed over the spells of a class.
 */
final class Water {

  /** What the air alone could dry out of a wet wall, in l/m² a year. */
  private static final float DRYING_IN_SHADE = 300;

  /** Litres dried for each kWh of sun: a third of the 1.47 l that its heat could evaporate. */
  private static final float DRYING_IN_SUN = 0.5f;

  /** The drops that stay hanging under a level soffit, in l/m². Estimated. */
  private static final float HANGING = 0.2f;

  /** A steady stream scours as much as this rain would, in l/m² a year. */
  private static final float STREAM_SCOUR = 200;

  /** The runoff that scours half as much, in l/m a year. More only deepens the same film. */
  private static final float HALF_STREAM = 400;

  /** What reaches the surface from outside it. */
  record Supply(Layer rain, Optional<Layer> sun, Sources sources) {}

  private final Setting setting;
  private final Run run;
  private final Surface surface;
  private final Network network;
  private final Supply given;
  private final Splash splash;
  private final List<Wetting> materials;
  private final Spell[] spells;
  private final int classes;

  /** For each kind of spell, its hours and its number in a year. */
  private final float[] hours = new float[Runs.values().length];

  private final float[] counts = new float[hours.length];

  /** For each material and class, the l/m² that it would drink if always dry at the start. */
  private final float[][] uptakes;

  /** For each class at the node in hand, in l/m²: all of its water, and that not from above. */
  private final float[] supply;

  private final float[] own;
  private final float[] byKind = new float[hours.length];
  private final float[] inflows;
  private final float[] runoff;
  private final float[] saturation;
  private final float[] rates;
  private final Litres outflows;
  private final Washing washing;
  private float[] received;
  private double fallen;
  private double kept;
  private double drained;
  private double drainedUnseen;

  /** Pours the water. */
  Water(Setting setting, Network network, Supply given, Splash splash) {
    this.setting = setting;
    this.network = network;
    this.given = given;
    this.splash = splash;
    run = setting.run();
    surface = run.surface();
    materials = run.properties(Wetting.class);
    Weather weather = run.site().weather();
    spells = Spells.of(weather, setting.parameters().storms(), given.sources().landed());
    classes = spells.length;
    uptakes = new float[materials.size()][classes];
    for (int rank = 0; rank < classes; rank++) {
      Spell spell = spells[rank];
      hours[spell.when().ordinal()] += spell.perYear() * spell.hours();
      counts[spell.when().ordinal()] += spell.perYear();
      for (int material = 0; material < uptakes.length; material++) {
        uptakes[material][rank] =
            (float) (spell.perYear() * materials.get(material).uptake(spell.hours()));
      }
    }
    supply = new float[classes];
    own = new float[classes];
    inflows = new float[network.nodes()];
    runoff = new float[network.nodes()];
    saturation = new float[network.nodes()];
    rates = new float[network.nodes()];
    outflows = new Litres(network.nodes());
    washing = new Washing(network.nodes());
    received = new float[Math.multiplyExact(classes, network.nodes() + 1)];
    drained = given.sources().missed();
    for (int node = 0; node < network.nodes(); node++) {
      run.workers().checkCancelled();
      pour(node, network.texel(node));
    }
    received = new float[0];
  }

  private void pour(int node, int texel) {
    float direct = given.rain().get(texel);
    fallen += direct * surface.area(texel);
    washing.filtered()[node] = 1;
    if (gather(node, texel, direct) == 0) {
      return;
    }
    float sun = given.sun().isPresent() ? given.sun().get().get(texel) : 0;
    float drying = DRYING_IN_SHADE + DRYING_IN_SUN * sun;
    int material = run.material(texel);
    // A wall that is still damp from earlier storms drinks less of the next.
    float room = 1 - dampness(material, 1, drying);
    float damp = dampness(material, room, drying);
    float wet = keep(node, uptakes[material], room, drying);
    saturation[texel] = uptakes[material][0] > 0 ? damp + (1 - damp) * wet : 0;
    passOn(node, texel, direct);
  }

  /** Sums a node's water in each class, less what splashes off it, and returns the total. */
  private float gather(int node, int texel, float direct) {
    float perArea = 1 / surface.area(texel);
    Litres sources = given.sources().landed();
    float total = 0;
    for (int rank = 0; rank < classes; rank++) {
      Runs when = spells[rank].when();
      float other = (sources.get(when, texel) + splash.gained().get(when, texel)) * perArea;
      own[rank] = spells[rank].share() * (when == Runs.WITH_RAIN ? direct + other : other);
      supply[rank] = received[classes * node + rank] * perArea + own[rank];
      inflows[node] += received[classes * node + rank];
      total += supply[rank];
    }
    if (splash.lost().get(texel) > 0) {
      sumByKind();
      for (int rank = 0; rank < classes; rank++) {
        Runs when = spells[rank].when();
        float lost = splash.lost().get(when, texel) * perArea;
        supply[rank] *= lost < byKind[when.ordinal()] ? 1 - lost / byKind[when.ordinal()] : 0;
      }
    }
    washing.splash()[node] = splash.gained().get(texel) * perArea;
    return total;
  }

  private void sumByKind() {
    for (int kind = 0; kind < byKind.length; kind++) {
      byKind[kind] = 0;
    }
    for (int rank = 0; rank < classes; rank++) {
      byKind[spells[rank].when().ordinal()] += supply[rank];
    }
  }

  /** The mean saturation at which a year's drying balances a year's uptake. */
  private float dampness(int material, float room, float drying) {
    float[] uptake = uptakes[material];
    float absorbed = 0;
    float held = 0;
    for (int rank = 0; rank < classes; rank++) {
      float taken = Math.min(supply[rank], room * uptake[rank]);
      absorbed += taken;
      held += taken * spells[rank].hours() / Weather.HOURS;
    }
    float load =
        absorbed > 0 ? absorbed / drying + held / (float) materials.get(material).absorption() : 0;
    return load / (1 + load);
  }

  /**
   * Takes what a node keeps out of the supply.
   *
   * @return the share of the year in which water lies on it under a dry sky
   */
  private float keep(int node, float[] uptake, float room, float drying) {
    int texel = network.texel(node);
    float under = Math.min(0, surface.nz(texel));
    double depth = setting.drainage().depth(texel) + setting.crevices().held(texel);
    float standing = HANGING * under * under + 1000 * (float) depth;
    float taken = 0;
    float stopped = 0;
    float lingered = 0;
    for (int rank = 0; rank < classes; rank++) {
      Spell spell = spells[rank];
      float soaks = room * uptake[rank] + spell.film();
      float lies = spell.open() * drying;
      if (standing > 0) {
        // What stands after a spell makes room for the next only as fast as it dries.
        int kind = spell.when().ordinal();
        float between = (1 - hours[kind] / Weather.HOURS) * drying / counts[kind];
        lies += spell.perYear() * Math.min(standing, between);
      }
      float take = Math.min(supply[rank], soaks + lies);
      lingered += Math.max(0, take - soaks);
      // A texel drinks its own rain first, and only then the water from above.
      stopped += Math.max(0, take - own[rank]);
      taken += take;
      supply[rank] -= take;
    }
    kept += taken * surface.area(texel);
    if (inflows[node] > 0) {
      washing.filtered()[node] = Math.min(1, stopped * surface.area(texel) / inflows[node]);
    }
    return Math.min(1, lingered / drying);
  }

  /** Sends on what is left of the supply. */
  private void passOn(int node, int texel, float direct) {
    float outflow = 0;
    float running = 0;
    int lightest = classes;
    for (int rank = classes - 1; rank >= 0; rank--) {
      supply[rank] *= surface.area(texel);
      if (supply[rank] > 0) {
        Runs when = spells[rank].when();
        outflow += supply[rank];
        outflows.add(when, texel, supply[rank]);
        rates[texel] += supply[rank] / (hours[when.ordinal()] * network.width(node));
        running += when == Runs.WITH_RAIN ? spells[rank].share() : 0;
        lightest = rank;
      }
    }
    if (outflow > 0) {
      network.pass(node, supply, lightest, received);
      collectDrained(texel);
    }
    runoff[texel] = (inflows[node] + outflow) / (2 * network.width(node));
    float stream = outflow > 0 ? STREAM_SCOUR * runoff[texel] / (runoff[texel] + HALF_STREAM) : 0;
    float scour = direct + stream;
    washing.scour()[node] = scour;
    washing.carried()[node] = scour > 0 ? 1 - direct * (1 - Math.min(1, running)) / scour : 0;
  }

  /** Single precision would lose small amounts beside the total, so they are moved out at once. */
  private void collectDrained(int texel) {
    for (int at = classes * network.nodes(); at < received.length; at++) {
      if (received[at] > 0) {
        drained += received[at];
        drainedUnseen += setting.drainage().drains(texel) ? received[at] : 0;
        received[at] = 0;
      }
    }
  }

  Washing washing() {
    return washing;
  }

  /** In l/m a year. */
  float runoff(int texel) {
    return runoff[texel];
  }

  float saturation(int texel) {
    return saturation[texel];
  }

  /** For each texel, the litres that cross a metre of its width in an hour, while water runs. */
  float[] rates() {
    return rates;
  }

  /** The litres a year that come to a node from others. */
  float inflow(int node) {
    return inflows[node];
  }

  Litres outflows() {
    return outflows;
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
    double input = fallen + given.sources().given() + splash.fromContext();
    return input > 0 ? Math.abs(input - kept - drained) / input : 0;
  }
}
