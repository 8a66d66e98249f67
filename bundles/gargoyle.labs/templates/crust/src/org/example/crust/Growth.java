package org.example.crust;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.layer.Upkeep;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.microclimate.SurfaceQuantity;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.api.weather.Weather;

/**
 * Cover grows logistically in the hours that are wet, lit and free of frost. It holds water, which
 * runoff and the surface's hours feel in the next year, so the engine closes the loop.
 */
public final class Growth implements Solver<Growth.Parameters> {

  static final LayerKey ACTIVE =
      LayerKey.of("crust.active", "h a year", "The hours that are wet, lit and free of frost.");

  static final LayerKey COVER =
      LayerKey.of("crust.cover", "", "The share of the surface that is overgrown.")
          .resetBy(Upkeep.CLEANING);

  /** The defaults are invented. */
  public record Parameters(
      @Parameter(
              unit = "/1000 h",
              byDefault = "0.25",
              min = 0,
              max = 100,
              help = "How fast a thin cover grows while it is active.")
          double rate,
      @Parameter(byDefault = "0.01", min = 0, max = 1, help = "The cover that spores give at once.")
          double inoculum,
      @Parameter(
              unit = "l/m²",
              byDefault = "0.5",
              min = 0,
              max = 100,
              help = "The water that a full cover holds.")
          double holds) {}

  @Override
  public Wiring wiring(Parameters given) {
    return Wiring.NONE
        .reads(CommonLayers.SURFACE_HUMIDITY)
        .writes(ACTIVE, COVER)
        .addsTo(CommonLayers.ADDED_ABSORPTION);
  }

  @Override
  public Simulation start(Parameters given, Run run) {
    run.assume("The constants of crust are invented, so it shows where it grows but not how fast.");
    return step -> {
      SurfaceClimate climate = step.climate();
      MutableLayer active = step.write(ACTIVE);
      climate.spread(climate.measure(group -> activeHours(climate.year(group))), active);

      MutableLayer cover = step.write(COVER);
      MutableLayer absorption = step.write(CommonLayers.ADDED_ABSORPTION);
      step.forEachTexel(
          texel -> {
            double before = Math.max(given.inoculum(), cover.get(texel));
            double lag = Math.exp(-given.rate() * active.get(texel) / 1000 * step.years());
            double after = before > 0 ? before / (before + (1 - before) * lag) : 0;
            cover.set(texel, after);
            absorption.set(texel, given.holds() * after);
          });
    };
  }

  private static double activeHours(SurfaceYear year) {
    double hours = 0;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      if (year.at(SurfaceQuantity.SUN, hour) > 0
          && year.at(SurfaceQuantity.TEMPERATURE, hour) > 0) {
        hours += year.at(SurfaceQuantity.WETNESS, hour);
      }
    }
    return hours;
  }
}
