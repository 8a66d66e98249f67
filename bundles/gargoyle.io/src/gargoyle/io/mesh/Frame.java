package gargoyle.io.mesh;

import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.util.Optional;

/**
 * What a file says of its axes and unit.
 *
 * @param fromFile takes the coordinates that were read to the ones that {@code up} and {@code unit}
 *     describe
 */
record Frame(Transform fromFile, Optional<Axis> up, Optional<LengthUnit> unit) {

  /** A unit that has no {@link LengthUnit} is converted to metres. A length of 0 states none. */
  static Frame of(Optional<Axis> up, double metres) {
    Optional<LengthUnit> unit = LengthUnit.measuring(metres);
    if (unit.isPresent() || !(metres > 0)) {
      return new Frame(Transform.IDENTITY, up, unit);
    }
    return new Frame(
        Transform.scaling(new Vec3(metres, metres, metres)), up, Optional.of(LengthUnit.METRE));
  }

  /** For a format that has Z up, and that Assimp always turns to have Y up. */
  static Frame turnedBack(double metres) {
    Frame scaled = of(Optional.of(Axis.Z), metres);
    return new Frame(Axis.Y.toZUp().then(scaled.fromFile), scaled.up, scaled.unit);
  }
}
