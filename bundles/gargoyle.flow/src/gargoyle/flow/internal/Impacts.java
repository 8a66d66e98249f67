package gargoyle.flow.internal;

import gargoyle.flow.internal.Source.Runs;
import gargoyle.flow.internal.Splash.Impact;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The drips and jets that strike floors, gathered into spots that a wall can look up. */
final class Impacts {

  static final List<Runs> KINDS = List.of(Runs.values());

  /** The drips of a spot lie within this share of the height of splash. */
  private static final double SPOT = 0.25;

  /** A wall is splashed from within so many times that height. */
  private static final double REACH = 4;

  /** Drips that land together, and the share of them that walls have caught. */
  private static final class Spot {
    private final double[] litres = new double[KINDS.size()];
    private final int rank;
    private double x;
    private double y;
    private double z;
    private double total;
    private double caught;

    Spot(int rank) {
      this.rank = rank;
    }
  }

  private final List<Impact> impacts;
  private final double height;
  private final Workers workers;
  private final Map<Long, Spot> spots = new HashMap<>();

  /** Blocks are as wide as the reach. These hold the spots in each, and in and around it. */
  private final Map<Long, List<Spot>> within = new HashMap<>();

  private final Map<Long, List<Spot>> around = new HashMap<>();

  Impacts(List<Impact> impacts, double height, Workers workers) {
    this.workers = workers;
    this.impacts = impacts;
    this.height = height;
    for (Impact impact : impacts) {
      workers.checkCancelled();
      Spot spot = spots.get(cell(impact.place(), SPOT));
      if (spot == null) {
        spot = new Spot(spots.size());
        spots.put(cell(impact.place(), SPOT), spot);
        within.computeIfAbsent(cell(impact.place(), REACH), added -> new ArrayList<>()).add(spot);
      }
      spot.litres[impact.when().ordinal()] += impact.litres();
      spot.total += impact.litres();
      double weight = impact.litres() / spot.total;
      spot.x += weight * (impact.place().x() - spot.x);
      spot.y += weight * (impact.place().y() - spot.y);
      spot.z += weight * (impact.place().z() - spot.z);
    }
  }

  /** The spots that may be in reach of the block of a place, in the order of their making. */
  private List<Spot> near(Vec3 place) {
    List<Spot> near = new ArrayList<>();
    for (int index = 0; index < 27; index++) {
      Vec3 shift = new Vec3(index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1).times(REACH * height);
      near.addAll(within.getOrDefault(cell(place.plus(shift), REACH), List.of()));
    }
    near.sort(Comparator.comparingInt(spot -> spot.rank));
    return near;
  }

  private long cell(Vec3 place, double heights) {
    double size = heights * height;
    return Hashes.mix(
        0,
        Math.round(place.x() / size),
        Math.round(place.y() / size),
        Math.round(place.z() / size));
  }

  /**
   * Sets the litres of each kind that fly to the foot of a wall. Splash leaves a spot evenly all
   * round, and {@code exp(−r / L)} of it gets as far as {@code r}.
   *
   * @param scale the share that splashes, times the width of the foot
   */
  void gather(Vec3 foot, Vec3 out, double scale, double[] litres) {
    Arrays.fill(litres, 0);
    for (Spot spot : around.computeIfAbsent(cell(foot, REACH), added -> near(foot))) {
      double x = spot.x - foot.x();
      double y = spot.y - foot.y();
      double z = spot.z - foot.z();
      double before = x * out.x() + y * out.y();
      double squared = x * x + y * y + SPOT * SPOT * height * height;
      if (before > 0
          && squared < REACH * REACH * height * height
          && Math.abs(z) < before + SPOT * height) {
        double share = scale * before / (2 * Math.PI * squared);
        share = Math.min(0.5 - spot.caught, share * Math.exp(-Math.sqrt(squared) / height));
        spot.caught += share;
        for (int kind = 0; kind < litres.length; kind++) {
          litres[kind] += share * spot.litres[kind];
        }
      }
    }
  }

  /** Takes what walls caught from the weathered floors, and returns what came from context. */
  double charge(Litres lost) {
    double fromContext = 0;
    for (Impact impact : impacts) {
      workers.checkCancelled();
      double litres = impact.litres() * spots.get(cell(impact.place(), SPOT)).caught;
      if (impact.texel() >= 0) {
        lost.add(impact.when(), impact.texel(), litres);
      } else {
        fromContext += litres;
      }
    }
    return fromContext;
  }
}
