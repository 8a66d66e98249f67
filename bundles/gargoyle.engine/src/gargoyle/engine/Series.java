package gargoyle.engine;

import gargoyle.geometry.Vec3;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/** Every layer over the years at one texel. It is immutable. */
public final class Series {

  private final Vec3 position;
  private final List<Double> years;
  private final Map<String, double[]> values;

  Series(Vec3 position, List<Double> years, Map<String, double[]> values) {
    this.position = position;
    this.years = years;
    this.values = values;
  }

  /** The middle of the texel that was read. */
  public Vec3 position() {
    return position;
  }

  public List<Double> years() {
    return years;
  }

  /**
   * A layer's value at each of the {@link #years}.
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
