package org.example.lichen;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.Scatter;
import gargoyle.geometry.surface.Unfolding;
import java.util.function.IntToDoubleFunction;

/** Spores settle at a steady rate, and each colony's edge advances as fast as the rain allows. */
public final class Growth implements Solver<Growth.Parameters> {

  /** The editor's form, validation and {@code --set} all follow from this record. */
  public record Parameters(
      @Parameter(unit = "/m² a year", byDefault = "40", min = 0, max = 500, help = "New colonies.")
          double spores,
      @Parameter(unit = "mm a year", byDefault = "2", min = 0, max = 100, help = "Fastest advance.")
          double speed,
      @Parameter(unit = "l/m² a year", byDefault = "600", min = 1, help = "Rain for half that.")
          double halfRain) {}

  @Override
  public Wiring wiring(Parameters given) {
    return Wiring.NONE.reads(CommonLayers.RAIN).writes(GrowthLayers.COVER, GrowthLayers.AGE);
  }

  @Override
  public Simulation start(Parameters given, Run run) {
    Scatter scatter = new Scatter(run.surface());
    Unfolding unfolding = new Unfolding(run.surface());
    double sporesEachYear = given.spores() * scatter.area();
    return step -> {
      Layer rain = step.read(CommonLayers.RAIN);
      MutableLayer cover = step.write(GrowthLayers.COVER);
      MutableLayer age = step.write(GrowthLayers.AGE);
      IntToDoubleFunction yearsPerMetre =
          texel -> 1000 / given.speed() * (1 + given.halfRain() / rain.get(texel));
      Unfolding.Visit colonise =
          (texel, yearsSinceArrival) -> {
            cover.set(texel, 1);
            age.set(texel, Math.max(age.get(texel), yearsSinceArrival));
          };
      double now = step.elapsed() + step.years();
      for (long spore = 0; spore < now * sporesEachYear; spore++) {
        double years = now - spore / sporesEachYear;
        scatter
            .at(Hashes.mix(run.seed(), spore))
            .ifPresent(spot -> unfolding.spread(spot, years, yearsPerMetre, colonise));
        step.progress(1 - years / now);
      }
    };
  }
}
