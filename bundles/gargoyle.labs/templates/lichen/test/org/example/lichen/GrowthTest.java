package org.example.lichen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gargoyle.api.layer.CommonLayers;
import gargoyle.testkit.Conformance;
import gargoyle.testkit.Specimen;
import gargoyle.testkit.Trial;
import org.junit.jupiter.api.Test;

class GrowthTest {

  private final Trial tile =
      Trial.of("lichen")
          .on(Specimen.TILE)
          .years(4)
          .set("scene.texel-size=0.01")
          .set("lichen.spores=400")
          .set("lichen.speed=12");

  /** Discs that start at n per m² a year and advance at v leave exp(−π n v² t³ / 3) bare. */
  @Test
  void coverFollowsTheLawOfRandomDiscs() {
    double halfSpeed = 0.006;
    double expected = 1 - Math.exp(-Math.PI * 400 * halfSpeed * halfSpeed * Math.pow(4, 3) / 3);

    double cover = tile.given(CommonLayers.RAIN, 600).run().mean(GrowthLayers.COVER);

    assertEquals(expected, cover, 0.03);
  }

  @Test
  void nothingGrowsWithoutRain() {
    assertEquals(0, tile.given(CommonLayers.RAIN, 0).run().mean(GrowthLayers.COVER));
  }

  /** Threads, resuming, cancelling, finite values, units and help, for all in plugin.xml. */
  @Test
  void bundleKeepsGargoylesRules() {
    Conformance.checkBundle("org.example.lichen", tile.given(CommonLayers.RAIN, 500));
  }
}
