package gargoyle.climate.hourly;

import gargoyle.api.material.Hygrothermal;
import gargoyle.api.microclimate.Air;
import gargoyle.api.microclimate.SurfaceQuantity;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Run;
import gargoyle.api.weather.Weather;
import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.List;

/** Runs any texel through the year, hour by hour. Any threads may share it. */
final class Balance {

  /** The end of the year is run first, so that January starts from December's state. */
  private static final int SETTLING = 90 * 24;

  /** The film that stays on a wall, and what a level face holds beyond it, in l/m². Estimated. */
  private static final double FILM = 0.05;

  private static final double LEVEL_FILM = 0.15;

  private final Run run;
  private final Sky sky;
  private final Yearly yearly;
  private final List<Hygrothermal> materials;

  Balance(Run run, Sky sky, Yearly yearly) {
    this.run = run;
    this.sky = sky;
    this.yearly = yearly;
    materials = run.properties(Hygrothermal.class);
  }

  SurfaceYear year(int texel) {
    Forcing forcing = new Forcing(sky, run.site(), run.surface(), yearly, texel);
    Vec3 normal = run.surface().normal(texel);
    int material = run.material(texel);
    double film = FILM + LEVEL_FILM * normal.z() * normal.z();
    Slab slab =
        new Slab(
            yearly.absorption().wetting(texel),
            materials.get(material),
            film,
            sky.meanAir,
            sky.meanHumidity);
    float[][] series = new float[SurfaceQuantity.values().length][];
    Arrays.setAll(series, quantity -> new float[Weather.HOURS]);
    series[SurfaceQuantity.SUN.ordinal()] = forcing.sun;
    series[SurfaceQuantity.RAIN.ordinal()] = forcing.rain;
    Slab.Hour now = new Slab.Hour();
    double skyView = yearly.skyView()[texel];
    for (int count = -SETTLING; count < Weather.HOURS; count++) {
      int hour = count < 0 ? count + Weather.HOURS : count;
      now.air = sky.air[hour];
      now.vapour = sky.vapour[hour];
      now.convection = Air.convection(sky.wind[hour], normal.dot(sky.upwind[hour]));
      now.sun = forcing.sun[hour];
      now.sky = skyView * sky.cold[hour];
      now.water = forcing.water[hour];
      slab.advance(now);
      if (count >= 0) {
        record(slab, series, hour);
      }
    }
    return new PackedYear(series);
  }

  private static void record(Slab slab, float[][] series, int hour) {
    boolean condenses = slab.humidity() == 1 && slab.evaporated() < 0;
    series[SurfaceQuantity.TEMPERATURE.ordinal()][hour] = (float) slab.temperature();
    series[SurfaceQuantity.HUMIDITY.ordinal()][hour] = (float) (100 * slab.humidity());
    series[SurfaceQuantity.WETNESS.ordinal()][hour] = (float) slab.wetness();
    series[SurfaceQuantity.WATER_CONTENT.ordinal()][hour] = (float) slab.content();
    series[SurfaceQuantity.DEW.ordinal()][hour] = condenses ? (float) -slab.evaporated() : 0;
  }
}
