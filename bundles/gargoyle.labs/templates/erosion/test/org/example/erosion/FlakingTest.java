package org.example.erosion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gargoyle.api.layer.CommonLayers;
import gargoyle.testkit.Conformance;
import gargoyle.testkit.Result;
import gargoyle.testkit.Specimen;
import gargoyle.testkit.Trial;
import org.junit.jupiter.api.Test;

class FlakingTest {

  /** Ten metres of rain weaken sandstone by 2 mm, which is 2 litres on the tile's square metre. */
  private final Trial tile =
      Trial.of("erosion").on(Specimen.TILE, "sandstone").given(CommonLayers.RAIN, 10_000).years(4);

  @Test
  void allThatIsWeakenedHasEitherFallenOrIsLoose() {
    Result result = tile.run();

    double fallen = -1000 * result.mean(CommonLayers.HEIGHT);
    assertTrue(fallen > 4);
    assertEquals(4 * 2, fallen + result.metric("erosion.loose-litres"), 1e-4);
  }

  @Test
  void materialWithoutTheGroupKeepsItsHeight() {
    assertEquals(0, tile.on(Specimen.TILE, "glass").run().mean(CommonLayers.HEIGHT));
  }

  /** Among the rules is that a resumed run equals an unbroken one, which takes save and restore. */
  @Test
  void bundleKeepsGargoylesRules() {
    Conformance.checkBundle("org.example.erosion", tile);
  }
}
