package gargoyle.io.mesh;

import gargoyle.api.InputException;
import java.util.Arrays;
import java.util.Optional;

/** What a coordinate of one means in a model file. */
public enum LengthUnit {
  METRE("m", 1),
  CENTIMETRE("cm", 0.01),
  MILLIMETRE("mm", 0.001),
  INCH("in", 0.0254),
  FOOT("ft", 0.3048);

  private final String id;
  private final double metres;

  LengthUnit(String id, double metres) {
    this.id = id;
    this.metres = metres;
  }

  /**
   * The unit with an {@link #id}, in either letter case.
   *
   * @throws InputException if there is none
   */
  public static LengthUnit parse(String text) {
    for (LengthUnit unit : values()) {
      if (unit.id.equalsIgnoreCase(text.strip())) {
        return unit;
      }
    }
    throw new InputException(
        "\"" + text + "\" is not a unit of length.", "Use m, cm, mm, in or ft.");
  }

  /** The unit of a length, which a file may have rounded to single precision. */
  static Optional<LengthUnit> measuring(double metres) {
    return Arrays.stream(values())
        .filter(unit -> Math.abs(metres / unit.metres - 1) < 1e-6)
        .findFirst();
  }

  /** The spelling in scenes and on the command line. */
  public String id() {
    return id;
  }

  public double metres() {
    return metres;
  }
}
