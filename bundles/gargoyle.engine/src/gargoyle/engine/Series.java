package gargoyle.engine;

import java.util.Map;
import java.util.NoSuchElementException;

/** Every layer over the years at one texel. It is immutable. */
public final class Series {

  private final Map<String, double[]> values;

  Series(Map<String, double[]> values) {
    this.values = values;
  }

  /**
   * A layer's value at each of the {@link Results#years}.
   *
   * @throws NoSuchElementException if the run has no such layer
   */
  public double[] values(String layerId) {
    if (!values.containsKey(layerId)) {
      throw new NoSuchElementException("No layer " + layerId);
    }
    return values.get(layerId).clone();
  }
}
