package gargoyle.testkit;

import static gargoyle.testkit.Sample.DEPTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.microclimate.SurfaceQuantity;
import gargoyle.api.solver.Wiring;
import gargoyle.api.weather.Quantity;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.fixtures.Repository;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialTest {

  /** Deepens by a thousandth of the rain. */
  private static final Trial WEAR =
      Sample.trial(
          Wiring.NONE.reads(CommonLayers.RAIN).writes(DEPTH),
          run ->
              step -> {
                Layer rain = step.read(CommonLayers.RAIN);
                MutableLayer depth = step.write(DEPTH);
                step.forEachTexel(texel -> depth.add(texel, rain.get(texel) / 1000 * step.years()));
              });

  @Test
  void givenLayerHasItsValueAtEachPlaceInEveryYear() {
    Result result = WEAR.given(CommonLayers.RAIN, place -> 500 + 100 * place.x()).years(2.5).run();
    for (int texel = 0; texel < result.surface().texels(); texel++) {
      double yearly = 0.5 + 0.1 * result.surface().x(texel);
      assertThat((double) result.layers(1).get(DEPTH).get(texel)).isCloseTo(yearly, within(1e-6));
      assertThat((double) result.layer(DEPTH).get(texel)).isCloseTo(2.5 * yearly, within(1e-6));
    }
    assertThat(
            IntStream.range(0, result.surface().texels()).mapToDouble(result.surface()::area).sum())
        .isCloseTo(1, within(1e-6));
  }

  @Test
  void layerThatIsNotGivenComesFromTheRealExposure() {
    Result result =
        WEAR.on(Specimen.CUBE)
            .set("site.annual-rain=700")
            .steady(Quantity.WIND_FROM, 180)
            .years(1)
            .run();
    assertThat(result.mean(DEPTH, result.facing(0, 0, 1))).isCloseTo(0.7, withinPercentage(2));
    assertThat(result.mean(DEPTH, result.facing(0, -1, 0)))
        .isGreaterThan(10 * result.mean(DEPTH, result.facing(0, 1, 0)));
  }

  @Test
  void givenHoursReachTheSolverAsItsClimate() {
    Result result =
        Sample.trial(
                Wiring.NONE.readsClimate().writes(DEPTH),
                run ->
                    step -> {
                      SurfaceClimate climate = step.climate();
                      climate.spread(
                          climate.measure(group -> climate.year(group).sum(SurfaceQuantity.DEW)),
                          step.write(DEPTH));
                    })
            .given((quantity, hour) -> hour % 24 == 0 ? 2 : 0)
            .run();
    assertThat(result.mean(DEPTH)).isCloseTo(2 * 365, within(1e-3));
  }

  @Test
  void layerThatNothingWritesSaysHowToGiveIt() {
    assertThatThrownBy(Sample.trial(Wiring.NONE.reads(DEPTH), run -> step -> {})::run)
        .hasMessageContainingAll("\"depth\"", "Trial.given");
  }

  @Test
  void bundlesAreFoundOnAPlainClassPath(@TempDir Path project) throws IOException {
    Path classes = Files.createDirectories(project.resolve("target/classes"));
    Files.writeString(
        Files.createDirectories(project.resolve("META-INF")).resolve("MANIFEST.MF"),
        "Bundle-SymbolicName: org.example.moss;singleton:=true\n");
    Files.writeString(
        classes.resolve("plugin.xml"),
        "<plugin><extension point='gargoyle.api.solvers'><solver id='moss'/></extension></plugin>");
    URL[] path = {
      classes.toUri().toURL(), Repository.root().resolve("bundles/gargoyle.api").toUri().toURL()
    };
    try (URLClassLoader loader = new URLClassLoader(path, null)) {
      assertThat(new Catalogue(Installed.on(loader)).all(Kind.SOLVER))
          .extracting(Contribution::bundle)
          .containsExactly("org.example.moss");
    }
  }
}
