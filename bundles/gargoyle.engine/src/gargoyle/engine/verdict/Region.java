package gargoyle.engine.verdict;

import gargoyle.engine.assembly.Assembly;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The faces of one zone and material that look one way.
 *
 * @param zone an index into the plan's, or -1
 * @param area in m²
 * @param texels a sample, which holds no texel twice, so that small regions take little memory
 * @param weights how many of {@link #SAMPLES} equal shares of the area each of those stands for
 */
record Region(int zone, int material, int facing, double area, int[] texels, int[] weights) {

  /** So many find the worst hundredth by twenty of them. */
  static final int SAMPLES = 2000;

  /** An orientation with less than this share of its zone's material joins the other faces. */
  private static final double LEAST = 0.03;

  /** So does one with less than this share of the whole surface. */
  private static final double SLIGHT = 0.001;

  /** The regions of a surface, by zone, material and orientation. */
  static List<Region> of(Surface surface, Assembly assembly, double north, Workers workers) {
    byte[] facings = new byte[surface.texels()];
    workers.forEach(
        facings.length, texel -> facings[texel] = (byte) Facing.of(surface, texel, north));
    SortedMap<Long, Tally> tallies = new TreeMap<>();
    Tally[] ofTriangle = new Tally[assembly.zoneOf().length];
    for (int texel = 0; texel < facings.length; texel++) {
      int triangle = surface.triangle(texel);
      if (ofTriangle[triangle] == null) {
        int zone = assembly.zoneOf()[triangle];
        int material = assembly.materialOf()[triangle];
        ofTriangle[triangle] =
            tallies.computeIfAbsent((long) zone << 32 | material, key -> new Tally(zone, material));
      }
      ofTriangle[triangle].areas[facings[texel]] += surface.area(texel);
    }
    workers.checkCancelled();
    double whole =
        tallies.values().stream().flatMapToDouble(tally -> Arrays.stream(tally.areas)).sum();
    tallies.values().forEach(tally -> tally.merge(whole));
    for (int texel = 0; texel < facings.length; texel++) {
      ofTriangle[surface.triangle(texel)].pass(texel, facings[texel], surface.area(texel));
    }
    return tallies.values().stream().flatMap(Tally::regions).toList();
  }

  /** The mean of a value that is given for each index of the sample. */
  double mean(IntToDoubleFunction value) {
    return IntStream.range(0, weights.length)
            .mapToDouble(index -> weights[index] * value.applyAsDouble(index))
            .sum()
        / SAMPLES;
  }

  /** One zone's material, on its way to regions. */
  private static final class Tally {

    private final int zone;
    private final int material;
    private final double[] areas = new double[Facing.COUNT];
    private final double[] passed = new double[Facing.COUNT];
    private final int[] taken = new int[Facing.COUNT];
    private final IntStream.Builder[] samples = new IntStream.Builder[Facing.COUNT];
    private final IntStream.Builder[] weights = new IntStream.Builder[Facing.COUNT];

    Tally(int zone, int material) {
      this.zone = zone;
      this.material = material;
    }

    void merge(double whole) {
      double least = Math.max(SLIGHT * whole, LEAST * Arrays.stream(areas).sum());
      long small = Arrays.stream(areas).filter(area -> area > 0 && area < least).count();
      for (int facing = 0; facing < Facing.OTHER && small > 1; facing++) {
        if (areas[facing] < least) {
          areas[Facing.OTHER] += areas[facing];
          areas[facing] = 0;
        }
      }
      Arrays.setAll(samples, facing -> IntStream.builder());
      Arrays.setAll(weights, facing -> IntStream.builder());
    }

    /** Each equal share of the area gives one texel, at random, so that no stride meets a grid. */
    void pass(int texel, int own, double area) {
      int facing = areas[own] > 0 ? own : Facing.OTHER;
      int before = taken[facing];
      passed[facing] += area;
      while (taken[facing] < SAMPLES
          && areas[facing] * (taken[facing] + 0.999 * Hashes.unit(0, taken[facing]))
              < SAMPLES * passed[facing]) {
        taken[facing]++;
      }
      if (taken[facing] > before) {
        samples[facing].add(texel);
        weights[facing].add(taken[facing] - before);
      }
    }

    Stream<Region> regions() {
      boolean alone = Arrays.stream(areas).filter(area -> area > 0).count() == 1;
      return IntStream.range(0, Facing.COUNT)
          .filter(facing -> areas[facing] > 0)
          .mapToObj(
              facing ->
                  new Region(
                      zone,
                      material,
                      alone && facing == Facing.OTHER ? Facing.ALL : facing,
                      areas[facing],
                      samples[facing].build().toArray(),
                      weights[facing].build().toArray()));
    }
  }
}
