package gargoyle.climate.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Site;
import gargoyle.api.weather.Weather;
import gargoyle.geometry.Vec3;
import java.util.Locale;

/**
 * The rain and sun that reach each texel in a year, along straight rays. Wind slants the rain by
 * the law of ISO 15927-3. How a building bends the wind is left to one factor.
 */
public final class Exposure implements Solver<Exposure.Parameters> {

  /** The wind is taken at this height, in metres. */
  private static final double WIND_HEIGHT = 10;

  private static final int SKY_PATCHES = 600;
  private static final int FEWEST_SUN_RAYS = 8;

  /** The parameters of {@link Exposure}. */
  public record Parameters(
      @Parameter(
              byDefault = "0.5",
              min = 0,
              max = 2,
              help =
                  "The share of free driving rain that a wall catches. It is about 0.35 in the"
                      + " middle of a facade and 1 at its top corners (Straube, Building Science"
                      + " Digest 148).")
          double wallFactor,
      @Parameter(
              byDefault = "48",
              min = 4,
              max = 1024,
              help = "Rays for each sample of shelter from rain. Shade takes half as many.")
          int rays) {}

  @Override
  public Wiring wiring(Parameters parameters) {
    return Wiring.NONE.writes(CommonLayers.RAIN, CommonLayers.DRIVING_RAIN, CommonLayers.SUN);
  }

  @Override
  public Simulation start(Parameters parameters, Run run) {
    run.assume(
        String.format(
            Locale.ROOT,
            "Walls catch %.2f of the free driving rain at 10 m, at every height and corner.",
            parameters.wallFactor()));
    return step -> {
      if (step.elapsed() == 0) {
        exposeToRain(parameters, run, step);
        step.progress(0.6);
        exposeToSun(parameters, run, step);
      }
    };
  }

  /**
   * Only shade takes fewer rays for less effort. Like texels use the same directions, so the error
   * does not average out, and a third of the rays for rain would shift a house's mean by over 2 %.
   */
  private static int sunRays(Parameters parameters, Run run) {
    int full = parameters.rays() / 2;
    int scaled = (int) Math.round(full * Math.sqrt(run.effort()));
    return Math.max(Math.min(FEWEST_SUN_RAYS, full), scaled);
  }

  private static void exposeToRain(Parameters parameters, Run run, Step step) {
    Site site = run.site();
    Weather weather = site.weather();
    double slowing = parameters.wallFactor() * site.terrain().windRatio(WIND_HEIGHT);
    Beams.Builder beams = new Beams.Builder();
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      double rain = weather.at(Quantity.RAIN, hour);
      double wind = slowing * weather.at(Quantity.WIND_SPEED, hour);
      Vec3 upwind = site.towards(weather.at(Quantity.WIND_FROM, hour), 0);
      beams.add(Vec3.UP.times(rain).plus(upwind.times(2.0 / 9 * wind * Math.pow(rain, 8.0 / 9))));
    }
    Beams rain = beams.build();
    float[] open = rain.openShares(run.surface(), parameters.rays(), 0.08, run.workers());
    MutableLayer all = step.write(CommonLayers.RAIN);
    MutableLayer driven = step.write(CommonLayers.DRIVING_RAIN);
    rain.forEachTexel(
        run.surface(),
        run.workers(),
        (texel, caught, level) -> {
          all.set(texel, open[texel] * caught);
          driven.set(texel, open[texel] * level);
        });
  }

  /** The sky is evenly bright, and nothing reflects. */
  private static void exposeToSun(Parameters parameters, Run run, Step step) {
    Site site = run.site();
    Weather weather = site.weather();
    Beams.Builder beams = new Beams.Builder();
    double diffuse = 0;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      Vec3 sun =
          site.towards(
              weather.at(Quantity.SUN_BEARING, hour), weather.at(Quantity.SUN_ELEVATION, hour));
      beams.add(sun.times(weather.at(Quantity.DIRECT_SUN, hour) / 1000));
      diffuse += weather.at(Quantity.DIFFUSE_SUN, hour) / 1000;
    }
    for (int patch = 0; patch < SKY_PATCHES; patch++) {
      double elevation = Math.toDegrees(Math.asin((patch + 0.5) / SKY_PATCHES));
      beams.add(site.towards(137.507764 * patch, elevation).times(2 * diffuse / SKY_PATCHES));
    }
    Beams light = beams.build();
    float[] open = light.openShares(run.surface(), sunRays(parameters, run), 0.16, run.workers());
    MutableLayer sun = step.write(CommonLayers.SUN);
    light.forEachTexel(
        run.surface(),
        run.workers(),
        (texel, caught, level) -> sun.set(texel, open[texel] * caught));
  }
}
