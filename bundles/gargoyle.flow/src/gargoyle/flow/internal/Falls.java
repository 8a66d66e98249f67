package gargoyle.flow.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import java.util.ArrayList;
import java.util.List;

/** Adds the edges of water that goes through the air: drips, jets and the ends of pipes. */
final class Falls {

  /** Water that goes from a texel to a floor, as a share of all that leaves the texel. */
  record Fall(int from, double share, Vec3 place, int onto) {}

  /** Of a stream of this many l/m an hour, 63 % leaves a sharp edge. Estimated. */
  private static final double DETACHING = 50;

  /** Manning's roughness of a smooth channel, in s/m^⅓. */
  private static final double MANNING = 0.013;

  /** One more flight is followed for each so many litres an hour. */
  private static final double LITRES_PER_FLIGHT = 0.002;

  /** Of a stream below this, in l/m an hour, the drips are too few to follow in the wind. */
  private static final double TRICKLE = 0.01;

  private static final int MOST_DRIPS = 8;

  /** A face whose normal has a smaller z is such a wall. */
  private static final double WALL = 0.5;

  private final Setting setting;
  private final Surface surface;
  private final Edges edges;
  private final float[] rates;
  private final Flight flight;
  private final Spray spray;
  private final List<Fall> falls = new ArrayList<>();
  private int settled;

  /** The rates are those of {@link Water#rates}, or zero before any are known. */
  Falls(Setting setting, Edges edges, float[] rates) {
    this.setting = setting;
    this.edges = edges;
    this.rates = rates;
    surface = setting.run().surface();
    flight = new Flight(surface);
    spray = new Spray(surface, edges);
  }

  List<Fall> onFloors() {
    return falls;
  }

  /** The share of a stream that is strong enough to leave an edge, and not cling round it. */
  static double detaching(double rate) {
    return rate > DETACHING / 10 ? -Math.expm1(-rate * rate / (DETACHING * DETACHING)) : 0;
  }

  /** Turns the amounts of a texel's falls into shares, once the sum of its edges is known. */
  void end(double sum) {
    for (; settled < falls.size(); settled++) {
      Fall fall = falls.get(settled);
      falls.set(settled, new Fall(fall.from(), fall.share() / sum, fall.place(), fall.onto()));
    }
  }

  /**
   * Lets water of one texel drip from a place, which may be another texel along its lip.
   *
   * @param over the direction of the lip, or -1 for an underside
   */
  void drip(int texel, int place, int over, double amount) {
    Landings table = setting.landings();
    if (rates[texel] < TRICKLE && table.brink(place) == over) {
      edges.add(table.below(place), table.below(place) == Landings.NONE ? 0 : amount);
      return;
    }
    Vec3 step = over < 0 ? Vec3.ZERO : setting.lips().step(place, over);
    if (rates[texel] < TRICKLE) {
      arrive(place, flight.from(place, step).fall(), amount);
      return;
    }
    int flights = Math.min(MOST_DRIPS, flights(rates[texel], texel));
    for (int index = 0; index < flights; index++) {
      int onto = flight.from(place, step).fly(Vec3.ZERO, gust(texel, index));
      if (onto >= 0 && Math.abs(surface.nz(onto)) < WALL && surface.z(onto) < surface.z(place)) {
        double litres = rates[texel] * Math.sqrt(surface.area(texel)) / flights;
        spray.share(onto, surface.z(place) - surface.z(onto), litres, amount / flights);
      } else {
        land(texel, place, onto, amount / flights);
      }
    }
  }

  /** Throws water off an edge, as fast as it runs there in light rain and in heavy. */
  void jet(int texel, int place, int over, double rate, double amount) {
    Vec3 heading = surface.heading(place, over);
    Vec3 step = setting.lips().step(place, over);
    int flights = flights(rate, place);
    for (int index = 0; index < flights; index++) {
      // Intensities are taken as exponential, as in the synthetic year, and weighted by water.
      double heaviness = -Math.log(1 - (index + 0.5) / flights) + 1;
      Vec3 velocity = heading.times(speed(rate * heaviness, -heading.z()));
      int onto = flight.from(place, step).fly(velocity, gust(place, index));
      land(texel, place, onto, amount / flights);
    }
  }

  /** Lets the water of an outlet's texel fall from the end of its pipe. */
  void pipe(int texel, Vec3 end, double amount) {
    for (int index = 0; index < Wind.GUSTS; index++) {
      int onto = flight.from(end).fly(Vec3.ZERO, setting.wind().gust(index));
      // A pipe that ends within a solid is taken to go on to the sewer.
      land(texel, texel, Math.max(Routes.AWAY, onto), amount / Wind.GUSTS);
    }
  }

  /** In m/s: that of critical flow over a brink, or Manning's down a slope if it is more. */
  static double speed(double rate, double slope) {
    double discharge = rate / 3.6e6;
    return Math.max(
        Math.cbrt(Flight.GRAVITY * discharge),
        Math.pow(discharge, 0.4) * Math.pow(Math.max(0, slope), 0.3) / Math.pow(MANNING, 0.6));
  }

  private int flights(double rate, int texel) {
    double litres = rate * Math.sqrt(surface.area(texel));
    return (int) Math.min(Wind.GUSTS, 1 + litres / LITRES_PER_FLIGHT);
  }

  private Vec3 gust(int texel, int index) {
    return setting.wind().gust((int) (Hashes.mix(texel, -5) >>> 40) + index);
  }

  /** Water that cannot get clear of its place adds no edge, and so takes the texel's other ways. */
  private boolean arrive(int place, int onto, double amount) {
    boolean clear = onto != Flight.STUCK && onto != place;
    if (clear) {
      edges.add(onto, amount);
    }
    return clear;
  }

  private void land(int texel, int place, int onto, double amount) {
    if (arrive(place, onto, amount) && flight.splashes()) {
      falls.add(new Fall(texel, amount, flight.landing(), onto));
    }
  }
}
