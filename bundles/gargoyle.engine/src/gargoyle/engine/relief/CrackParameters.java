package gargoyle.engine.relief;

import gargoyle.api.InputException;
import gargoyle.api.Parameter;

/** The values of a {@code <displacement-cracks>}. The defaults are estimated. */
public record CrackParameters(
    @Parameter(
            unit = "m",
            byDefault = "0.6",
            min = 0.01,
            max = 100,
            help = "The size of the pieces between cracks.")
        double spacing,
    @Parameter(
            unit = "m",
            byDefault = "0.004",
            min = 0.0001,
            max = 0.2,
            help = "The width of a crack where it is widest.")
        double width,
    @Parameter(unit = "m", byDefault = "0.015", min = 0, max = 0.2, help = "The depth of a crack.")
        double depth,
    @Parameter(
            byDefault = "0.6",
            min = 0,
            max = 1,
            help = "How far cracking has gone, from a few loose ends to a closed network at 1.")
        double extent,
    @Parameter(byDefault = "1", help = "Another number gives other cracks.") int pattern) {

  /** Refuses cracks that would run into each other. */
  public CrackParameters {
    if (width > spacing / 5) {
      throw new InputException(
          "The cracks are wider than a fifth of their spacing.",
          "Make them narrower, or the spacing greater.");
    }
  }
}
