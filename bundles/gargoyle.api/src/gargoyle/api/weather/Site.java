package gargoyle.api.weather;

import gargoyle.geometry.Vec3;

/**
 * Where a scene stands.
 *
 * @param north degrees clockwise, seen from above, from the scene's +Y to true north
 * @param particles the year's mean of airborne particles (PM10), in µg/m³
 */
public record Site(Weather weather, double north, Terrain terrain, double particles) {

  /** The scene's unit vector towards a compass bearing and an elevation, both in degrees. */
  public Vec3 towards(double bearing, double elevation) {
    return Vec3.towards(bearing + north, elevation);
  }
}
