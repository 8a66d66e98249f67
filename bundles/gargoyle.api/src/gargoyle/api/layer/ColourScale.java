package gargoyle.api.layer;

/** How a layer is shown in false colour. Each scale runs from light to dark or the reverse. */
public enum ColourScale {
  /** Dark blue through green to yellow. */
  GENERAL,
  /** Near white to deep blue. */
  WATER,
  /** Dark purple through red to pale yellow. */
  HEAT,
  /** Cream to dark brown. */
  EARTH
}
