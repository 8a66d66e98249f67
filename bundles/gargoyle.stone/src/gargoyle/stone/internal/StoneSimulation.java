package gargoyle.stone.internal;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Coating;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import gargoyle.api.weather.Pollution;
import gargoyle.api.weather.Site;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One run of {@link Stone}. All its state is in its layers. */
final class StoneSimulation implements Simulation {

  /** {@link SurfaceClimate#absorption} is that of so many metres. */
  private static final double OUTER = 0.02;

  /** A site is flagged if clean rain takes less than this share of the stone. */
  private static final double LEAST_CLEAN = 2.0 / 3;

  private final Stone.Parameters parameters;
  private final Run run;
  private final List<Masonry> masonry;
  private final List<Soilable> soilables;
  private final Lipfert lipfert;
  private final int[] dissolving;
  private final int[] soiling;
  private long counted = -1;

  StoneSimulation(Stone.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    masonry = run.properties(Masonry.class);
    soilables = run.properties(Soilable.class);
    Site site = run.site();
    lipfert =
        Lipfert.of(
            parameters.solubility(), site.rainPh(), site.sulphurDioxide(), site.nitricAcid());
    dissolving = texels(material -> masonry.get(material).carbonate());
    soiling = texels(material -> soilables.get(material).isKnown());
    if (dissolving.length > 0) {
      explainRecession(site);
    }
    if (soiling.length > 0) {
      explainSoiling(site);
    }
    flagSealed();
  }

  private int[] texels(IntPredicate ofMaterial) {
    return IntStream.range(0, run.surface().texels())
        .filter(texel -> ofMaterial.test(run.material(texel)))
        .toArray();
  }

  private void explainRecession(Site site) {
    Pollution given = site.pollution();
    run.assume(
        String.format(
            Locale.ROOT,
            "Limestone and marble lose %.1f µm a year where level and open, with rain of pH %.1f"
                + " (%s), %.1f µg/m³ of sulphur dioxide (%s) and %.1f of nitric acid (%s).",
            lipfert.rate(site.weather().annualRain()),
            site.rainPh(),
            origin(given.rainPh()),
            site.sulphurDioxide(),
            origin(given.sulphur()),
            site.nitricAcid(),
            origin(given.nitricAcid())));
    double clean = parameters.solubility() * site.weather().annualRain() / 1000;
    if (clean < LEAST_CLEAN * lipfert.rate(site.weather().annualRain())) {
      run.flag(
          StoneLayers.RECESSION,
          "At this site acid rain and gases take much of the stone. Those terms of Lipfert's"
              + " function are unconfirmed, so recession is indicative.");
    }
  }

  /** The surface climate lets a coating keep rain out, and never keep water in. */
  private void flagSealed() {
    List<Coating> coatings = run.properties(Coating.class);
    for (int material = 0; material < masonry.size(); material++) {
      if (masonry.get(material).porous() && coatings.get(material).life() > 0) {
        for (LayerKey key : List.of(StoneLayers.FROST, StoneLayers.SALT)) {
          run.flag(
              key,
              material,
              "A coating is taken to let all vapour through. One that does not can hold water in a"
                  + " wall, and make frost and salt worse than shown.");
        }
      }
    }
  }

  private static String origin(Optional<Double> value) {
    return value.isPresent() ? "as given" : "assumed";
  }

  private void explainSoiling(Site site) {
    run.assume(
        String.format(
            Locale.ROOT,
            "Soiling takes %.0f µg/m³ of particles. How far rain washes it off is an estimate.",
            site.particles()));
    for (int material = 0; material < soilables.size(); material++) {
      if (soilables.get(material).isKnown() && soilables.get(material).indicative()) {
        run.flag(
            StoneLayers.SOILING,
            material,
            "A rate of soiling that is borrowed or unconfirmed is indicative.");
      }
    }
  }

  @Override
  public void advance(Step step) {
    Layer rain = step.read(CommonLayers.RAIN);
    if (dissolving.length > 0) {
      dissolve(step, rain);
    }
    if (soiling.length > 0) {
      soil(step, rain);
    }
    if (masonry.stream().anyMatch(Masonry::porous)
        && counted != step.read(CommonLayers.SURFACE_HUMIDITY).revision()) {
      counted = step.read(CommonLayers.SURFACE_HUMIDITY).revision();
      count(step);
    }
  }

  private void dissolve(Step step, Layer rain) {
    MutableLayer recession = step.write(StoneLayers.RECESSION);
    double years = step.years();
    run.workers()
        .forEach(
            dissolving.length,
            at -> recession.add(dissolving[at], years * lipfert.rate(rain.get(dissolving[at]))));
    if (parameters.lowers()) {
      MutableLayer height = step.write(CommonLayers.HEIGHT);
      run.workers()
          .forEach(
              dissolving.length,
              at -> height.set(dissolving[at], -1e-6 * recession.get(dissolving[at])));
    }
  }

  private void soil(Step step, Layer rain) {
    MutableLayer loss = step.write(StoneLayers.SOILING);
    double[] rates =
        soilables.stream()
            .mapToDouble(each -> 365 * each.rate() * run.site().particles())
            .toArray();
    double years = step.years();
    run.workers()
        .forEach(
            soiling.length,
            at -> {
              int texel = soiling[at];
              double washing = rain.get(texel) / parameters.washing();
              loss.set(
                  texel,
                  100
                      * Soiling.after(
                          loss.get(texel) / 100.0, rates[run.material(texel)], washing, years));
            });
  }

  private void count(Step step) {
    SurfaceClimate climate = step.climate();
    double[] frost =
        climate.measure(
            group -> {
              int material = run.material(climate.texel(group));
              double full = climate.absorption(group) / OUTER;
              return masonry.get(material).porous() && full > 0
                  ? Cycles.frost(
                      climate.year(group), full, masonry.get(material).criticalSaturation())
                  : 0;
            });
    double[] salt =
        climate.measure(
            group ->
                masonry.get(run.material(climate.texel(group))).porous()
                    ? Cycles.salt(climate.year(group))
                    : 0);
    climate.spread(frost, step.write(StoneLayers.FROST));
    climate.spread(salt, step.write(StoneLayers.SALT));
  }
}
