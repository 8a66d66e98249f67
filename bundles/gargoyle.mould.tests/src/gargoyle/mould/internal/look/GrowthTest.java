package gargoyle.mould.internal.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.Colour;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.mould.internal.Given;
import gargoyle.mould.internal.Preset;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrowthTest {

  private static final Surface FLOOR = floor();

  private static Surface floor() {
    try (Workers workers = new Workers(1)) {
      return Surface.build(Primitives.plane(10, 10), t -> Detail.BASE, Resolution.of(0.5), workers);
    }
  }

  private static Layer even(LayerKey key, double value) {
    MutableLayer layer = new MutableLayer(key, FLOOR.texels());
    layer.fill(value);
    return layer;
  }

  /** Shades many places of a glossy, translucent floor under even mould. */
  private static DoubleSummaryStatistics sample(
      double cover, double age, double footprint, ToDoubleFunction<Shade> figure) {
    Preset mould = Preset.MOULD;
    Look look =
        new MouldAppearance()
            .look(
                Given.of(MouldAppearance.Parameters.class, Map.of("oldest", Optional.of(10.0))),
                new Layers(
                    List.of(
                        even(mould.cover(), cover),
                        even(mould.age(), age),
                        even(mould.body(), 0))));
    DoubleSummaryStatistics figures = new DoubleSummaryStatistics();
    SurfacePoint point = new SurfacePoint(FLOOR);
    Ray ray = new Ray();
    for (int trial = 0; trial < 20_000; trial++) {
      ray.from(8 * Hashes.unit(1, trial) - 4, 8 * Hashes.unit(2, trial) - 4, 1).along(0, 0, -1);
      assertThat(FLOOR.caster().hit(ray, 2)).isTrue();
      Shade shade = new Shade().roughness(0).translucency(1);
      look.shade(point.footprint(footprint).locate(ray), shade);
      figures.accept(figure.applyAsDouble(shade));
    }
    return figures;
  }

  /** Mould that is far past its oldest age has a roughness of 1, so roughness measures cover. */
  @ParameterizedTest
  @CsvSource({"0.02, 0.001", "0.3, 0.001", "0.3, 0.025", "0.3, 1", "0.8, 0.005"})
  void shareOfATexelThatShowsMouldIsItsCover(double cover, double footprint) {
    assertThat(sample(cover, 1e4, footprint, Shade::roughness).getAverage())
        .isCloseTo(cover, within(0.05 * cover + 0.003));
  }

  @Test
  void partCoverIsColoniesFromNearAndEvenFromFar() {
    DoubleSummaryStatistics near = sample(0.3, 1e4, 0.001, Shade::roughness);
    DoubleSummaryStatistics far = sample(0.3, 1e4, 0.1, Shade::roughness);

    assertThat(near.getMin()).isZero();
    assertThat(near.getMax()).isCloseTo(1, within(1e-9));
    assertThat(far.getMax()).isCloseTo(far.getMin(), within(1e-6));
  }

  @Test
  void nothingShowsWhereNothingHasGrown() {
    assertThat(sample(0, 0, 0.001, Shade::roughness).getMax()).isZero();
  }

  @Test
  void olderMouldIsDarkerDullerAndLessTranslucent() {
    List<ToDoubleFunction<Shade>> falling =
        List.of(Shade::green, Shade::reflectance, Shade::translucency, shade -> -shade.roughness());
    for (ToDoubleFunction<Shade> figure : falling) {
      assertThat(sample(1, 9, 1, figure).getAverage())
          .isLessThan(sample(1, 1, 1, figure).getAverage());
    }
  }

  @Test
  void paletteMeetsItsColoursAndStaysBetweenThem() {
    List<Colour> colours =
        List.of(new Colour(0.9, 0, 0), new Colour(0.1, 0, 0), new Colour(0.09, 0, 0));
    Palette palette = new Palette(new double[] {0, 0.2, 0.8}, colours);

    assertThat(palette.at(0).red()).isCloseTo(0.9, within(1e-9));
    assertThat(palette.at(0.2).red()).isCloseTo(0.1, within(1e-9));
    for (double age = 0.2; age < 1.2; age += 0.01) {
      assertThat(palette.at(age).red()).isBetween(0.09 - 1e-9, 0.1 + 1e-9);
    }
  }
}
