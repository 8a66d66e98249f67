package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.weather.Storm;
import gargoyle.api.weather.Weather;
import gargoyle.geometry.surface.Surface;
import java.util.List;
import java.util.Optional;

/**
 * A year's storms, poured down the network (section 3.2). In each storm a texel takes what it can
 * of the rain and of the water from above, and passes on the rest. Amounts are litres a year,
 * summed over the storms of a class.
 */
final class Water {

  /** The film that stays on any surface after rain and dries there, in l/m². */
  private static final double FILM = 0.05;

  /** Evaporation while it rains, in l/m² an hour. */
  private static final double DRYING_IN_RAIN = 0.01;

  /** What the air alone could dry out of a wet wall, in l/m² a year. */
  private static final float DRYING_IN_SHADE = 300;

  /** Litres dried for each kWh of sun: a third of the 1.47 l that its heat could evaporate. */
  private static final float DRYING_IN_SUN = 0.5f;

  /** A steady stream scours as much as this rain would, in l/m² a year. */
  private static final float STREAM_SCOUR = 200;

  /** The runoff that scours half as much, in l/m a year. More only deepens the same film. */
  private static final float HALF_STREAM = 400;

  private final Run run;
  private final Surface surface;
  private final Network network;
  private final List<Wetting> materials;
  private final int classes;

  /**
   * For each class: its share of the rain, what dries at once, and the share of a year it lasts.
   */
  private final float[] rainShares;

  private final float[] films;
  private final float[] durations;

  /** For each material and class, the l/m² that it would drink if always dry at the start. */
  private final float[][] uptakes;

  private final float[] supply;
  private final float[] received;
  private final Washing washing;
  private double fallen;
  private double kept;
  private double drained;

  Water(Flow.Parameters parameters, Run run, Network network) {
    this.run = run;
    this.network = network;
    surface = run.surface();
    materials = run.properties(Wetting.class);
    List<Storm> storms = run.site().weather().storms(parameters.storms());
    classes = storms.size();
    rainShares = new float[classes];
    films = new float[classes];
    durations = new float[classes];
    uptakes = new float[materials.size()][classes];
    for (int rank = 0; rank < classes; rank++) {
      Storm storm = storms.get(rank);
      rainShares[rank] =
          (float) (storm.perYear() * storm.depth() / run.site().weather().annualRain());
      films[rank] = (float) (storm.perYear() * (FILM + DRYING_IN_RAIN * storm.hours()));
      durations[rank] = (float) (storm.hours() / Weather.HOURS);
      for (int material = 0; material < uptakes.length; material++) {
        uptakes[material][rank] =
            (float) (storm.perYear() * materials.get(material).uptake(storm.hours()));
      }
    }
    supply = new float[classes];
    received = new float[Math.multiplyExact(classes, network.nodes() + 1)];
    washing = new Washing(network.nodes());
  }

  void pour(Layer rain, Optional<Layer> sun, MutableLayer runoff, MutableLayer saturation) {
    for (int node = 0; node < network.nodes(); node++) {
      run.workers().checkCancelled();
      int texel = network.texel(node);
      float perArea = 1 / surface.area(texel);
      float direct = rain.get(texel);
      fallen += direct * surface.area(texel);
      for (int rank = 0; rank < classes; rank++) {
        supply[rank] = received[classes * node + rank] * perArea + direct * rainShares[rank];
      }
      float drying = DRYING_IN_SHADE + (sun.isPresent() ? DRYING_IN_SUN * sun.get().get(texel) : 0);
      int material = run.material(texel);
      // A wall that is still damp from earlier storms drinks less of the next.
      float room = 1 - dampness(material, 1, drying);
      saturation.set(texel, dampness(material, room, drying));
      runoff.set(texel, passOn(node, uptakes[material], room, direct));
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
      held += taken * durations[rank];
    }
    float load =
        absorbed > 0 ? absorbed / drying + held / (float) materials.get(material).absorption() : 0;
    return load / (1 + load);
  }

  /** Sends on what a node cannot keep, and returns its runoff. */
  private float passOn(int node, float[] uptake, float room, float direct) {
    float area = surface.area(network.texel(node));
    float inflow = 0;
    float outflow = 0;
    float stopped = 0;
    float running = 0;
    float taken = 0;
    int lightest = classes;
    for (int rank = classes - 1; rank >= 0; rank--) {
      float arrived = received[classes * node + rank];
      float take = Math.min(supply[rank], room * uptake[rank] + films[rank]);
      inflow += arrived;
      // A texel drinks its own rain first, and only then the water from above.
      stopped += Math.max(0, take - direct * rainShares[rank]) * area;
      taken += take;
      supply[rank] = (supply[rank] - take) * area;
      if (supply[rank] > 0) {
        outflow += supply[rank];
        running += rainShares[rank];
        lightest = rank;
      }
    }
    kept += taken * area;
    if (outflow > 0) {
      network.pass(node, supply, lightest, received);
      collectDrained();
    }
    float runoff = (inflow + outflow) / (2 * network.width(node));
    float scour = direct + (outflow > 0 ? STREAM_SCOUR * runoff / (runoff + HALF_STREAM) : 0);
    washing.scour()[node] = scour;
    washing.carried()[node] = scour > 0 ? 1 - direct * (1 - Math.min(1, running)) / scour : 0;
    washing.filtered()[node] = inflow > 0 ? Math.min(1, stopped / inflow) : 1;
    return runoff;
  }

  /** Single precision would lose small amounts beside the total, so they are moved out at once. */
  private void collectDrained() {
    for (int at = classes * network.nodes(); at < received.length; at++) {
      if (received[at] > 0) {
        drained += received[at];
        received[at] = 0;
      }
    }
  }

  Washing washing() {
    return washing;
  }

  /** The litres that strike the weathered surface in a year. */
  double fallen() {
    return fallen;
  }

  /** The litres that run off it, or into its drains, in a year. */
  double drained() {
    return drained;
  }

  /** The water that is unaccounted for, as a share of the rain. */
  double imbalance() {
    return fallen > 0 ? Math.abs(fallen - kept - drained) / fallen : 0;
  }
}
