package gargoyle.api.weather;

import gargoyle.geometry.Provided;
import gargoyle.geometry.Vec3;

/**
 * Where a scene stands.
 *
 * @param north degrees clockwise, seen from above, from the scene's +Y to true north
 * @param particles the year's mean of airborne particles (PM10), in µg/m³
 */
@Provided
public record Site(
    Weather weather, double north, Terrain terrain, double particles, Pollution pollution) {

  /** A site that states no pollution but its particles. */
  public Site(Weather weather, double north, Terrain terrain, double particles) {
    this(weather, north, terrain, particles, Pollution.UNSTATED);
  }

  /**
   * Sulphur dioxide, in mg/m² a day. Unstated, it is 4, the top of ISO 9223's cleanest class, and
   * in a city 12, which is within the next.
   */
  public double sulphurDeposition() {
    return pollution.sulphur().orElse(terrain == Terrain.CITY ? 12.0 : 4.0);
  }

  /**
   * Chloride, in mg/m² a day. Unstated, it is 3, the top of ISO 9223's cleanest class, and on a
   * coast 60, the top of the next.
   */
  public double chlorideDeposition() {
    return pollution.chloride().orElse(terrain == Terrain.COAST ? 60.0 : 3.0);
  }

  /** Sulphur dioxide in µg/m³ of air. ISO 9223 takes its deposition as 0.8 times this. */
  public double sulphurDioxide() {
    return sulphurDeposition() / 0.8;
  }

  /** In µg/m³ of air. Unstated, it is an estimate of 1. */
  public double nitricAcid() {
    return pollution.nitricAcid().orElse(1.0);
  }

  /** Unstated, it is 5.6, that of clean rain. */
  public double rainPh() {
    return pollution.rainPh().orElse(5.6);
  }

  /** The scene's unit vector towards a compass bearing and an elevation, both in degrees. */
  public Vec3 towards(double bearing, double elevation) {
    return Vec3.towards(bearing + north, elevation);
  }
}
