package gargoyle.climate.internal;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.SparseSampler;
import gargoyle.geometry.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A year of rain or light, binned by direction. Each beam points to its source, and its length is
 * what a square metre facing it would receive.
 */
final class Beams {

  static final int SECTORS = 24;

  private static final int RINGS = 12;
  private static final float GOLDEN = 0.618034f;

  /** The most that a wide sample takes, unless every sample takes more. */
  private static final int MOST_RAYS = 96;

  /** How far a place's own wind stretches the level part of each beam. One thread uses it. */
  @FunctionalInterface
  interface Slant {

    /** For light, which nothing bends. */
    Slant NONE = (texel, factors) -> {};

    /** Sets a factor for each sector. They are 1 until it does. */
    void fill(int texel, float[] factors);
  }

  /** Takes what a texel would receive with nothing in the way. */
  @FunctionalInterface
  interface Receiver {

    /** Of all that is {@code caught}, {@code level} is due to the beams' horizontal parts. */
    void accept(int texel, double caught, double level);
  }

  /** Sums beams by direction. Those from below the horizon are left out. */
  static final class Builder {

    private final Map<Integer, List<Vec3>> bins = new TreeMap<>();

    void add(Vec3 beam) {
      if (beam.z() > 0) {
        bins.computeIfAbsent(bin(beam), empty -> new ArrayList<>()).add(beam);
      }
    }

    Beams build(Supplier<Slant> slants) {
      return new Beams(bins.values().stream().map(Bundle::of), slants);
    }
  }

  /**
   * The beams of one bin. Rays follow them and not their sum, whose shadow would be a hard step.
   *
   * @param shares for each beam, the share of the bin that it and the flatter ones bring
   * @param guide for each of as many even shares, a beam that is not past it
   */
  private record Bundle(Vec3 sum, Vec3[] beams, float[] shares, int[] guide) {

    static Bundle of(List<Vec3> members) {
      Vec3[] beams =
          members.stream()
              .sorted(Comparator.comparingDouble(beam -> beam.unit().z()))
              .toArray(Vec3[]::new);
      double total = Stream.of(beams).mapToDouble(Vec3::length).sum();
      float[] shares = new float[beams.length];
      double passed = 0;
      for (int index = 0; index < beams.length; index++) {
        passed += beams[index].length();
        shares[index] = (float) (passed / total);
      }
      int[] guide = new int[beams.length];
      for (int index = 1; index < guide.length; index++) {
        guide[index] = from(guide[index - 1], (index - 0.01f) / guide.length, shares);
      }
      return new Bundle(Stream.of(beams).reduce(Vec3.ZERO, Vec3::plus), beams, shares, guide);
    }

    /** The beam at a share of the way through them. */
    Vec3 at(float share) {
      int slot = Math.max(0, Math.min(guide.length - 1, (int) (share * guide.length)));
      return beams[from(guide[slot], share, shares)];
    }

    private static int from(int start, float share, float[] shares) {
      int beam = start;
      while (shares[beam] < share && beam < shares.length - 1) {
        beam++;
      }
      return beam;
    }
  }

  private final Supplier<Slant> slants;
  private final Bundle[] bundles;
  private final int[] sectors;

  /** The first bundle of each sector, and then the number of all. */
  private final int[] starts = new int[SECTORS + 1];

  private final float[] x;
  private final float[] y;
  private final float[] z;

  private Beams(Stream<Bundle> unsorted, Supplier<Slant> slants) {
    this.slants = slants;
    bundles =
        unsorted
            .sorted(
                Comparator.<Bundle>comparingInt(bundle -> bin(bundle.sum()) / RINGS)
                    .thenComparingDouble(bundle -> bundle.sum().unit().z()))
            .toArray(Bundle[]::new);
    sectors = Stream.of(bundles).mapToInt(bundle -> bin(bundle.sum()) / RINGS).toArray();
    Arrays.setAll(
        starts, sector -> (int) IntStream.of(sectors).filter(own -> own < sector).count());
    x = new float[sectors.length];
    y = new float[sectors.length];
    z = new float[sectors.length];
    for (int beam = 0; beam < sectors.length; beam++) {
      x[beam] = (float) bundles[beam].sum().x();
      y[beam] = (float) bundles[beam].sum().y();
      z[beam] = (float) bundles[beam].sum().z();
    }
  }

  private static int bin(Vec3 beam) {
    double turn = Math.atan2(beam.x(), beam.y()) / (2 * Math.PI);
    int sector = (int) (SECTORS * (turn + 1) + 0.5) % SECTORS;
    double tilt = Math.atan2(Math.hypot(beam.x(), beam.y()), beam.z());
    return sector * RINGS + Math.min(RINGS - 1, (int) (RINGS * tilt / (Math.PI / 2)));
  }

  /** The level unit vector to the middle of a sector, in the scene's frame. */
  static Vec3 towards(int sector) {
    return Vec3.towards(360.0 * sector / SECTORS, 0);
  }

  /** Works out each texel's catch as if nothing sheltered it. */
  void forEachTexel(Surface surface, Workers workers, Receiver receiver) {
    workers.ranges(
        surface.texels(),
        1 << 14,
        (start, end) -> {
          Catch found = new Catch(surface);
          for (int texel = start; texel < end; texel++) {
            found.weigh(texel, false);
            receiver.accept(texel, found.total, found.level);
          }
        });
  }

  /**
   * For each texel, the share of its catch that nothing blocks. Samples that stand for many texels
   * take more rays, since their steps would show as contours where shelter changes slowly.
   */
  float[] openShares(Surface surface, int rays, double tolerance, Workers workers) {
    IntFunction<IntToDoubleFunction> probes =
        spacing -> {
          Catch found = new Catch(surface);
          int count =
              spacing >= 8
                  ? Math.max(rays, Math.min(4 * rays, MOST_RAYS))
                  : spacing >= 4 ? 3 * rays / 2 : rays;
          return texel -> found.openShare(texel, count);
        };
    return SparseSampler.sample(surface, tolerance, probes, workers);
  }

  /** What each beam brings to one texel after another. */
  private final class Catch {

    private final Surface surface;
    private final Slant slant = slants.get();
    private final float[] factors = new float[SECTORS];
    private final float[] running = new float[x.length];

    private final Ray ray = new Ray();
    private float total;
    private float level;
    private int last = -1;

    Catch(Surface surface) {
      this.surface = surface;
      Arrays.fill(factors, 1);
    }

    private void weigh(int texel, boolean aiming) {
      float nx = surface.nx(texel);
      float ny = surface.ny(texel);
      float nz = surface.nz(texel);
      boolean bent = slant != Slant.NONE && (nx != 0 || ny != 0);
      if (bent || aiming) {
        slant.fill(texel, factors);
      }
      if (!bent
          && last >= 0
          && nx == surface.nx(last)
          && ny == surface.ny(last)
          && nz == surface.nz(last)) {
        return;
      }
      last = texel;
      float sum = 0;
      float driven = 0;
      for (int beam = 0; beam < x.length; beam++) {
        float sideways = factors[sectors[beam]] * (nx * x[beam] + ny * y[beam]);
        float whole = sideways + nz * z[beam];
        if (whole > 0) {
          sum += whole;
          driven += sideways > whole ? whole : sideways > 0 ? sideways : 0;
        }
        running[beam] = sum;
      }
      total = sum;
      level = driven;
    }

    /**
     * Casts rays on a Fibonacci lattice over a texel's catch, by sector and then by tilt. Like
     * texels so take the same rays, and agree with no noise.
     */
    double openShare(int texel, int rays) {
      weigh(texel, true);
      surface.leave(texel, ray);

      int open = 0;
      int sector = 0;
      float tilt = 0.5f;
      for (int index = 0; index < rays && total > 0; index++) {
        while (before(starts[sector + 1]) < total * (index + 0.5f) / rays) {
          sector++;
        }
        int beam = starts[sector];
        float mark = before(beam) + tilt * (before(starts[sector + 1]) - before(beam));
        while (running[beam] <= mark && beam + 1 < starts[sector + 1]) {
          beam++;
        }
        Vec3 along = bundles[beam].at((mark - before(beam)) / (running[beam] - before(beam)));
        ray.along(factors[sector] * along.x(), factors[sector] * along.y(), along.z());
        // At a grazing angle one beam of a bin may come from behind, and then the bin stands for
        // it.
        if (ray.dx() * surface.nx(texel)
                + ray.dy() * surface.ny(texel)
                + ray.dz() * surface.nz(texel)
            <= 0) {
          ray.along(factors[sector] * x[beam], factors[sector] * y[beam], z[beam]);
        }
        open += surface.caster().blocked(ray) ? 0 : 1;
        tilt += tilt + GOLDEN < 1 ? GOLDEN : GOLDEN - 1;
      }
      return (double) open / rays;
    }

    /** What the beams before one bring together. */
    private float before(int beam) {
      return beam == 0 ? 0 : running[beam - 1];
    }
  }
}
