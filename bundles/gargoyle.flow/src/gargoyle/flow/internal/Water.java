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
 * of the rain and of the water from above, and passes on the rest.
 */
final class Water {

  /** The film that stays on any surface after rain and dries there, in l/m². */
  private static final double FILM = 0.05;

  /** Evaporation while it rains, in l/m² an hour. */
  private static final double DRYING_IN_RAIN = 0.01;

  /** What the air alone could dry out of a wet wall, in l/m² a year. */
  private static final double DRYING_IN_SHADE = 300;

  /** Litres dried for each kWh of sun: a third of the 1.47 l that its heat could evaporate. */
  private static final double DRYING_IN_SUN = 0.5;

  /** Runoff over this length of wall, in metres, scours as much as the same water falling on it. */
  private static final double SCOURING_LENGTH = 12;

  private final Run run;
  private final Surface surface;
  private final Network network;
  private final Layer rain;
  private final Optional<Layer> sun;
  private final Storm[] storms;
  private final double annualRain;
  private final List<Wetting> materials;
  private final double[][] uptakes;
  private final Washing washing;
  private double fallen;
  private double kept;
  private double drained;

  Water(Flow.Parameters parameters, Run run, Network network, Layer rain, Optional<Layer> sun) {
    this.run = run;
    this.network = network;
    this.rain = rain;
    this.sun = sun;
    surface = run.surface();
    storms = run.site().weather().storms(parameters.storms()).toArray(Storm[]::new);
    annualRain = run.site().weather().annualRain();
    materials = run.properties(Wetting.class);
    uptakes = new double[materials.size()][storms.length];
    for (int material = 0; material < uptakes.length; material++) {
      for (int storm = 0; storm < storms.length; storm++) {
        uptakes[material][storm] = materials.get(material).uptake(storms[storm].hours());
      }
    }
    washing = new Washing(surface.texels());
  }

  void pour(MutableLayer runoff, MutableLayer saturation) {
    float[] received = new float[Math.multiplyExact(storms.length, surface.texels())];
    double[] supply = new double[storms.length];
    for (int texel : network.order()) {
      run.workers().checkCancelled();
      double area = surface.area(texel);
      fallen += rain.get(texel) * area;
      for (int storm = 0; storm < storms.length; storm++) {
        supply[storm] =
            received[storms.length * texel + storm] / area
                + rain.get(texel) * storms[storm].depth() / annualRain;
      }
      // A wall that is still damp from earlier storms drinks less of the next.
      double room = 1 - dampness(texel, supply, 1);
      saturation.set(texel, dampness(texel, supply, room));
      runoff.set(texel, passOn(texel, supply, room, received));
    }
  }

  /** The mean saturation at which a year's drying balances a year's uptake. */
  private double dampness(int texel, double[] supply, double room) {
    int material = run.material(texel);
    double absorbed = 0;
    double soakedHours = 0;
    for (int storm = 0; storm < storms.length; storm++) {
      double taken =
          storms[storm].perYear() * least(supply[storm], room * uptakes[material][storm]);
      absorbed += taken;
      soakedHours += taken * storms[storm].hours();
    }
    if (absorbed == 0) {
      return 0;
    }
    double drying = DRYING_IN_SHADE + (sun.isPresent() ? DRYING_IN_SUN * sun.get().get(texel) : 0);
    double load =
        absorbed / drying + soakedHours / (materials.get(material).absorption() * Weather.HOURS);
    return load / (1 + load);
  }

  /** Sends on what a texel cannot keep, and returns its runoff. */
  private double passOn(int texel, double[] supply, double room, float[] received) {
    double area = surface.area(texel);
    double[] uptake = uptakes[run.material(texel)];
    double inflow = 0;
    double outflow = 0;
    double stopped = 0;
    double running = 0;
    for (int storm = 0; storm < storms.length; storm++) {
      double count = storms[storm].perYear();
      double thirst = room * uptake[storm] + FILM + DRYING_IN_RAIN * storms[storm].hours();
      double taken = least(supply[storm], thirst);
      double arrived = received[storms.length * texel + storm];
      double left = (supply[storm] - taken) * area;
      kept += count * taken * area;
      inflow += count * arrived;
      stopped += arrived > 0 ? count * arrived * taken / supply[storm] : 0;
      if (left > 0) {
        outflow += count * left;
        running += count * storms[storm].depth() / annualRain;
        drained += count * network.pass(texel, left, received, storms.length, storm);
      }
    }
    double runoff = (inflow + outflow) / (2 * network.width(texel));
    double direct = rain.get(texel);
    double scour = direct + (outflow > 0 ? runoff / SCOURING_LENGTH : 0);
    washing.scour()[texel] = (float) scour;
    washing.carried()[texel] = scour > 0 ? (float) (1 - direct * (1 - running) / scour) : 0;
    washing.filtered()[texel] = inflow > 0 ? (float) (stopped / inflow) : 1;
    return runoff;
  }

  private static double least(double first, double second) {
    return first < second ? first : second;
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
