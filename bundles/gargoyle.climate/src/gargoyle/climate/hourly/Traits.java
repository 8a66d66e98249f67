package gargoyle.climate.hourly;

import gargoyle.api.microclimate.Absorption;
import gargoyle.geometry.surface.Surface;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * What texels of one material are grouped by. Each trait runs from 0 to its span, and the spans
 * make a difference of 1 change a texel's year about as much in one trait as in another.
 */
final class Traits {

  /**
   * Runoff, rain, standing water, sun, sky, the normal's three parts and the change in absorption.
   */
  static final int COUNT = 9;

  private static final float[] SPANS = {9, 7, 6, 4, 6, 2, 2, 2, 4};

  /** Water counts by its logarithm, from about so many litres a year, or so much of the year. */
  private static final double LEAST_RAIN = 10;

  private static final double LEAST_RUNOFF = 5;
  private static final double MOST_RUNOFF = 20_000;
  private static final double LEAST_STANDING = 0.002;
  private static final double LEAST_ABSORPTION = 0.1;

  private final Surface surface;
  private final Yearly yearly;
  private final double perRain;
  private final double perRunoff = 1 / logarithm(MOST_RUNOFF / LEAST_RUNOFF);
  private final double perStanding = 1 / logarithm(1 / LEAST_STANDING);
  private final double perSun;
  private final double leastChange;
  private final double perChange;

  Traits(Surface surface, Yearly yearly) {
    this.surface = surface;
    this.yearly = yearly;
    perRain = 1 / logarithm(Math.max(1, greatest(yearly.rain()) / LEAST_RAIN));
    perSun = 1 / Math.max(1, greatest(yearly.sun()));
    DoubleSummaryStatistics changes =
        IntStream.range(0, yearly.absorption().isAsNew() ? 1 : surface.texels())
            .mapToDouble(this::change)
            .summaryStatistics();
    leastChange = changes.getMin();
    perChange = 1 / Math.max(1, changes.getMax() - leastChange);
  }

  /** The logarithm of the factor by which a texel's absorption has changed. */
  private double change(int texel) {
    Absorption absorption = yearly.absorption();
    return absorption.isAsNew()
        ? 0
        : Math.log(
            (LEAST_ABSORPTION + absorption.at(texel))
                / (LEAST_ABSORPTION + absorption.whenNew(texel)));
  }

  private static double greatest(float[] values) {
    float greatest = 0;
    for (float value : values) {
      greatest = value > greatest ? value : greatest;
    }
    return greatest;
  }

  static float span(int trait) {
    return SPANS[trait];
  }

  float[] of(int texel) {
    return of(texel, new float[COUNT]);
  }

  /** Fills an array with a texel's traits, and returns it. */
  float[] of(int texel, float[] traits) {
    traits[0] = (float) (perRunoff * logarithm(yearly.runoff()[texel] / LEAST_RUNOFF));
    traits[1] = (float) (perRain * logarithm(yearly.rain()[texel] / LEAST_RAIN));
    traits[2] = (float) (perStanding * logarithm(yearly.standing()[texel] / LEAST_STANDING));
    traits[3] = (float) (perSun * yearly.sun()[texel]);
    traits[4] = yearly.skyView()[texel];
    traits[5] = (surface.nz(texel) + 1) / 2;
    traits[6] = (surface.ny(texel) + 1) / 2;
    traits[7] = (surface.nx(texel) + 1) / 2;
    traits[8] = (float) (perChange * (change(texel) - leastChange));
    for (int trait = 0; trait < COUNT; trait++) {
      float share = traits[trait];
      traits[trait] = SPANS[trait] * (share > 0 ? share < 1 ? share : 1 : 0);
    }
    return traits;
  }

  private static double logarithm(double value) {
    return value > 0 ? Math.log(1 + value) : 0;
  }
}
