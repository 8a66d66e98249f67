package gargoyle.api.weather;

/** The land upwind, in the four categories of ISO 15927-3. Rougher land slows the wind. */
public enum Terrain {
  /** Open sea or lake shore, or flat land without obstacles. */
  COAST(0.17, 0.01, 2),
  /** Farm land with hedges and a few buildings or trees. */
  COUNTRY(0.19, 0.05, 4),
  /** Suburbs, industrial areas and forest. */
  SUBURB(0.22, 0.3, 8),
  /** Towns where buildings over 15 m high cover at least 15 % of the ground. */
  CITY(0.24, 1, 16);

  private final double factor;
  private final double roughnessLength;
  private final double lowestHeight;

  Terrain(double factor, double roughnessLength, double lowestHeight) {
    this.factor = factor;
    this.roughnessLength = roughnessLength;
    this.lowestHeight = lowestHeight;
  }

  /** The standard's roughness coefficient: wind at a height in metres, over wind at an airfield. */
  public double windRatio(double height) {
    return factor * Math.log(Math.max(height, lowestHeight) / roughnessLength);
  }
}
