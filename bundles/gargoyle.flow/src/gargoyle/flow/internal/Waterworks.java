package gargoyle.flow.internal;

import gargoyle.api.InputException;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.Absorption;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Step;
import gargoyle.flow.internal.Source.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;

/**
 * Moves a year's water. How a stream spreads, leaves an edge and splashes depends on its strength,
 * so the water is first poured down the paths of lone drops, and the paths are then found again.
 */
final class Waterworks {

  /** The paths of water, and what it does along them. */
  record Outcome(Catchment catchment, Washing washing) {}

  private final Flow.Parameters parameters;
  private final Run run;
  private final Wind wind;
  private final Fittings fittings;
  private final Sources sources;
  private final Collectors collectors;

  /**
   * Finds the places that the parameters name.
   *
   * @throws InputException if one is on no surface
   */
  Waterworks(Flow.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    wind = new Wind(run.site(), parameters.wind());
    fittings = new Fittings(parameters, run);
    sources = new Sources(parameters.source(), run, wind);
    collectors = new Collectors(parameters, run);
    if (parameters.roofDrains()) {
      run.assume(
          String.format(
              Locale.ROOT,
              "Level roofs over %.2f m wide, and hollows over %.2f m deep, drain unseen, except"
                  + " within %.2f m of an edge, where they spill.",
              2 * parameters.spill(),
              Drainage.DEEPEST,
              parameters.spill()));
    }
  }

  /**
   * Writes the layers and the metrics of water.
   *
   * @param drying as the layer of that name
   * @param heights as {@link Growth#followed}
   */
  Outcome pour(
      Step step, Layer rain, IntToDoubleFunction drying, float[] heights, Absorption absorption) {
    Setting setting = Setting.of(parameters, run, fittings, wind, heights, absorption);
    Splash splash = new Splash(parameters, run);
    List<Falls.Fall> falls = new ArrayList<>();
    Tracer tracer = new Tracer(setting);
    Traffic traffic = tracer.trace(rain, share -> step.progress(0.4 * share));
    float[] rates = new float[run.surface().texels()];
    tracer.crossSoffits(rates);
    Network network = network(setting, traffic, rates, false, falls);
    rates =
        Water.tried(setting, Catchment.of(setting, network, rain, drying), sources, splash).rates();
    step.progress(0.6);
    tracer.crossSoffits(rates);
    network = network(setting, traffic, rates, true, falls);
    Catchment catchment = Catchment.of(setting, network, rain, drying);
    step.progress(0.8);
    if (parameters.splash() > 0) {
      List<Splash.Impact> impacts = new ArrayList<>(sources.impacts());
      if (!falls.isEmpty()) {
        addImpacts(falls, Water.tried(setting, catchment, sources, splash), impacts);
      }
      splash.cast(rain, impacts, wind);
    }
    Water water = Water.poured(setting, catchment, sources, splash);
    report(step, water, splash);
    new Pools(setting, water)
        .soak(step.write(CommonLayers.SATURATION), step.write(CommonLayers.STANDING_WATER));
    if (parameters.shownDrops() > 0) {
      new Snapshot(setting, step.write(Snapshot.DROPS)).take(water.rates(), traffic);
    }
    collectors.read(
        network, water, (label, litres) -> step.metric("flow.collected." + label, litres));
    return new Outcome(catchment, water.washing());
  }

  private Network network(
      Setting setting, Traffic traffic, float[] rates, boolean poured, List<Falls.Fall> falls) {
    falls.clear();
    Routes routes =
        Routes.of(
            rates.length,
            () -> new RouteFinder(setting, traffic, rates, poured),
            falls::add,
            run.workers());
    return new Network(routes, setting.drainage()::next, run.workers());
  }

  private void addImpacts(List<Falls.Fall> falls, Water water, List<Splash.Impact> to) {
    for (Falls.Fall fall : falls) {
      run.workers().checkCancelled();
      for (Runs when : Impacts.KINDS) {
        double litres = fall.share() * water.outflow(when, fall.from());
        if (litres > 0) {
          to.add(new Splash.Impact(fall.place(), fall.onto(), when, litres));
        }
      }
    }
  }

  private void report(Step step, Water water, Splash splash) {
    MutableLayer runoff = step.write(CommonLayers.RUNOFF);
    MutableLayer saturation = step.write(CommonLayers.SATURATION);
    MutableLayer standing = step.write(CommonLayers.STANDING_WATER);
    step.forEachTexel(
        texel -> {
          runoff.set(texel, water.runoff(texel));
          saturation.set(texel, water.saturation(texel));
          standing.set(texel, water.standing(texel));
        });
    step.metric("flow.water-error", water.imbalance());
    step.metric("flow.rain", water.fallen());
    step.metric("flow.sources", sources.given());
    step.metric("flow.splashed", splash.total());
    step.metric("flow.splashed-in", splash.fromContext());
    step.metric("flow.drained", water.drained());
    step.metric("flow.roof-drained", water.drainedUnseen());
  }
}
