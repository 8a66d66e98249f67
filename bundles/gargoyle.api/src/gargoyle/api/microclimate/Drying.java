package gargoyle.api.microclimate;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Step;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Site;
import gargoyle.api.weather.Weather;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * What a surface would lose in a year if it were kept wet, by Penman's (1948) balance of heat and
 * vapour in each hour. It describes a place and not its material: the surface is taken to absorb
 * 0.6 of the sunlight, to have an emissivity of 0.9 and to store no heat.
 */
public final class Drying {

  private static final double ABSORPTANCE = 0.6;
  private static final double EMISSIVITY = 0.9;

  /** Faces are worked out for so many bearings, and blended between them. */
  private static final int BEARINGS = 8;

  /** What the air takes, what each kWh of sun adds, and what the whole of the sky withholds. */
  private record Terms(double air, double perSun, double sky) {

    double litres(double sun, double skyView) {
      return air + perSun * sun + sky * skyView;
    }
  }

  /** What is the same in an hour for a face of any bearing. */
  private record Hour(
      double kelvins, Vec3 upwind, double saturation, double slope, double global) {}

  private final Terms level;
  private final Terms[] upright = new Terms[BEARINGS];
  private final double openSun;

  /** Works through the site's year. */
  public Drying(Site site) {
    Weather weather = site.weather();
    double sun = 0;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      sun += global(weather, hour);
    }
    openSun = sun / 1000;
    Hour[] hours = new Hour[Weather.HOURS];
    Arrays.setAll(hours, hour -> hour(site, hour));
    level = terms(site, hours, Vec3.UP);
    Arrays.setAll(upright, index -> terms(site, hours, Vec3.towards(360.0 * index / BEARINGS, 0)));
  }

  private static Hour hour(Site site, int hour) {
    Weather weather = site.weather();
    double temperature = weather.at(Quantity.TEMPERATURE, hour);
    double saturation = Air.saturation(temperature);
    return new Hour(
        temperature + Air.FREEZING,
        site.towards(weather.at(Quantity.WIND_FROM, hour), 0),
        saturation,
        saturation * Air.saturationGrowth(temperature),
        global(weather, hour));
  }

  private static double global(Weather weather, int hour) {
    double height = Math.sin(Math.toRadians(weather.at(Quantity.SUN_ELEVATION, hour)));
    return weather.at(Quantity.DIRECT_SUN, hour) * Math.max(0, height)
        + weather.at(Quantity.DIFFUSE_SUN, hour);
  }

  private static Terms terms(Site site, Hour[] hours, Vec3 normal) {
    Weather weather = site.weather();
    double windRatio = Air.windRatio(site);
    double air = 0;
    double sunlit = 0;
    double sun = 0;
    double sky = 0;
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      Hour now = hours[hour];
      double kelvins = now.kelvins();
      double emitted = Air.SIGMA * kelvins * kelvins * kelvins * kelvins;
      double facing = normal.dot(now.upwind());
      double convection = Air.convection(windRatio * weather.at(Quantity.WIND_SPEED, hour), facing);
      double sensible = convection + 4 * EMISSIVITY * emitted / kelvins;
      double slope = now.slope();
      double transfer = Air.LEWIS * convection;
      double perPascal = 3600 * transfer / (1 + Air.LATENT_HEAT * transfer * slope / sensible);
      double perWatt = perPascal * slope / sensible;
      air += perPascal * now.saturation() * (1 - weather.at(Quantity.HUMIDITY, hour) / 100);
      sky += perWatt * EMISSIVITY * (weather.at(Quantity.SKY_INFRARED, hour) - emitted);
      sunlit += perWatt * ABSORPTANCE * now.global();
      sun += now.global() / 1000;
    }
    return new Terms(air, sun > 0 ? sunlit / sun : 0, sky);
  }

  /**
   * In l/m² a year, and at least 1, since some hours dry a place even where dew outweighs them.
   *
   * @param normal in the scene's frame
   * @param sun as the layer {@code sun}
   * @param skyView as the layer {@code sky-view}
   */
  public double litres(Vec3 normal, double sun, double skyView) {
    double litres = level.litres(sun, skyView);
    double steep = 1 - normal.z() * normal.z();
    if (steep > 0) {
      double turn = BEARINGS * (Math.atan2(normal.x(), normal.y()) / (2 * Math.PI) + 1);
      double first = upright[(int) turn % BEARINGS].litres(sun, skyView);
      double second = upright[((int) turn + 1) % BEARINGS].litres(sun, skyView);
      litres += steep * (first + (turn - (int) turn) * (second - first) - litres);
    }
    return Math.max(1, litres);
  }

  /**
   * Each texel's drying in a step: the layer {@code drying}, or if nothing writes that, a surface
   * under an open sky with the layer {@code sun} or its share of the open sun. The solver must read
   * both if present.
   */
  public IntToDoubleFunction during(Step step, Surface surface) {
    Optional<Layer> drying = step.find(CommonLayers.DRYING);
    if (drying.isPresent()) {
      return texel -> Math.max(1, drying.get().get(texel));
    }
    Optional<Layer> sun = step.find(CommonLayers.SUN);
    return texel -> {
      double open = (1 + surface.nz(texel)) / 2;
      return litres(
          surface.normal(texel), sun.isPresent() ? sun.get().get(texel) : open * openSun, open);
    };
  }

  /** Grows whenever {@link #during} may have changed. */
  public static long revision(Step step) {
    return step.find(CommonLayers.DRYING)
        .or(() -> step.find(CommonLayers.SUN))
        .map(Layer::revision)
        .orElse(0L);
  }

  /** That of level ground in the open, in l/m² a year. */
  public double inTheOpen() {
    return litres(Vec3.UP, openSun, 1);
  }
}
