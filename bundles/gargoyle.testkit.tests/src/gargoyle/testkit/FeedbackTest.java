package gargoyle.testkit;

import static gargoyle.testkit.Sample.DEPTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Wiring;
import gargoyle.api.weather.Weather;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

/** A lab's solver can change the surface, and water and moisture feel it. */
class FeedbackTest {

  private static final Trial WET =
      Trial.of()
          .on(Specimen.WALL, "stone")
          .in("oceanic")
          .years(2)
          .with(
              "<solver type='flow' drops='10000'/><solver type='moisture' groups='20' checks='0'/>")
          .set("scene.texel-size=0.15");

  private static Trial absorbing(double litres) {
    return WET.with(
        "<material name='stone' type='limestone'><properties type='wetting' absorption='"
            + litres
            + "'/></material>");
  }

  @Test
  void addedAbsorptionActsFromTheNextYearAsTheMaterialsOwnDoesAndOnlyWhereItIs() {
    Result plain = absorbing(1).years(1).run();
    Result porous = absorbing(5).years(1).run();
    Result even = absorbing(1).given(CommonLayers.ADDED_ABSORPTION, 4).run();
    Result half = absorbing(1).given(CommonLayers.ADDED_ABSORPTION, at -> at.x() > 0 ? 4 : 0).run();
    IntPredicate top = plain.facing(0, 0, 1).and(texel -> plain.surface().z(texel) > 1);
    IntPredicate east = top.and(texel -> plain.surface().x(texel) > 0.15);
    IntPredicate west = top.and(texel -> plain.surface().x(texel) < -0.15);

    for (LayerKey key :
        List.of(CommonLayers.SATURATION, CommonLayers.RUNOFF, CommonLayers.TIME_OF_WETNESS)) {
      assertThat(even.layers(1).get(key).toArray()).isEqualTo(plain.layer(key).toArray());
      assertThat(even.layer(key).toArray()).isEqualTo(porous.layer(key).toArray());
      double gap = Math.abs(porous.mean(key, top) - plain.mean(key, top));
      assertThat(gap).as(key.id()).isGreaterThan(0.02 * plain.mean(key, top));
      assertThat(half.mean(key, east))
          .as(key.id())
          .isCloseTo(porous.mean(key, east), within(gap / 4));
      assertThat(half.mean(key, west))
          .as(key.id())
          .isCloseTo(plain.mean(key, west), within(gap / 4));
    }
  }

  /** Grows where it is wet, holds water, and wears the stone by a dose that it keeps to itself. */
  private static Simulation lichen(Run run) {
    float[] dose = new float[run.surface().texels()];
    return Simulation.keeping(
        List.of(dose),
        step -> {
          Layer wetness = step.read(CommonLayers.TIME_OF_WETNESS);
          MutableLayer depth = step.write(DEPTH);
          MutableLayer added = step.write(CommonLayers.ADDED_ABSORPTION);
          MutableLayer height = step.write(CommonLayers.HEIGHT);
          step.forEachTexel(
              texel -> {
                dose[texel] += wetness.get(texel) / Weather.HOURS;
                depth.add(texel, 20 * dose[texel]);
                // It levels off, so that the last year's change is too small to be taken up.
                added.set(texel, 2 * (1 - Math.exp(-20 * dose[texel])));
                height.set(texel, -depth.get(texel) / 1000);
              });
        });
  }

  @Test
  void lichenThatReadsMoistureRaisesAbsorptionAndLowersHeightConformsWithThoseWhoFeelIt() {
    Wiring wiring =
        Wiring.NONE
            .reads(CommonLayers.TIME_OF_WETNESS)
            .writes(DEPTH)
            .addsTo(CommonLayers.ADDED_ABSORPTION, CommonLayers.HEIGHT);
    Conformance.check(
        absorbing(1)
            .years(3)
            .set("scene.texel-size=0.3")
            .with(new Sample(wiring, FeedbackTest::lichen)));
  }
}
