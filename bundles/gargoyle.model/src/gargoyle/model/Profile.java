package gargoyle.model;

import gargoyle.api.InputException;
import java.util.List;

/** The outline of a swept or turned shape, as pairs of coordinates one after another. */
public record Profile(List<Double> coordinates) {

  public Profile {
    if (coordinates.size() % 2 != 0) {
      throw new InputException(
          "A profile is pairs of numbers, and this one has " + coordinates.size() + " numbers.",
          "Write it like \"0 0, 0.2 0, 0.2 0.05\".");
    }
    coordinates = List.copyOf(coordinates);
  }

  public double[] toArray() {
    return coordinates.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
