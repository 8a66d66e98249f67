package org.example.crust;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.microclimate.SurfaceQuantity;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.testkit.Conformance;
import gargoyle.testkit.Result;
import gargoyle.testkit.Specimen;
import gargoyle.testkit.Trial;
import org.junit.jupiter.api.Test;

class GrowthTest {

  /** Mild and lit throughout, and wet in the first 2,000 hours. */
  private final SurfaceYear hours =
      (quantity, hour) -> quantity == SurfaceQuantity.WETNESS ? (hour < 2000 ? 1 : 0) : 15;

  private final Trial tile = Trial.of("crust").on(Specimen.TILE).given(hours);

  @Test
  void coverFollowsTheLogisticCurveAndAbsorptionFollowsTheCover() {
    double expected = 1 / (1 + 99 * Math.exp(-0.25 * 2 * 8));

    Result result = tile.years(8).run();

    assertEquals(expected, result.mean(Growth.COVER), 1e-5);
    assertEquals(0.5 * expected, result.mean(CommonLayers.ADDED_ABSORPTION), 1e-5);
  }

  /** Threads, resuming, cancelling, finite values, units and help, for all in plugin.xml. */
  @Test
  void bundleKeepsGargoylesRules() {
    Conformance.checkBundle("org.example.crust", tile);
  }
}
