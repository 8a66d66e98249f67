package gargoyle.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class TransformTest {

  private static final Vec3 EAST = new Vec3(1, 0, 0);

  @Test
  void quarterTurnTakesEastExactlyToNorth() {
    Vec3 turned = Transform.rotation(Vec3.UP, 90).point(EAST);

    assertThat(turned.minus(new Vec3(0, 1, 0)).length()).isZero();
  }

  @Test
  void translationMovesPointsButNotDirections() {
    Transform lift = Transform.translation(new Vec3(0, 0, 2));

    assertThat(lift.point(EAST)).isEqualTo(new Vec3(1, 0, 2));
    assertThat(lift.direction(EAST)).isEqualTo(EAST);
  }

  @Test
  void mapsApplyInTheOrderWritten() {
    Transform shift = Transform.translation(EAST);
    Transform triple = Transform.scaling(new Vec3(3, 3, 3));

    assertThat(shift.then(triple).point(EAST).x()).isEqualTo(6);
    assertThat(triple.then(shift).point(EAST).x()).isEqualTo(4);
  }

  @Test
  void onlyAnOddNumberOfFlipsMirrors() {
    assertThat(Transform.scaling(new Vec3(-1, 1, 1)).mirrors()).isTrue();
    assertThat(Transform.scaling(new Vec3(-1, -1, 1)).mirrors()).isFalse();
  }

  @Property(seed = "1996")
  void rotationKeepsLengthAndHandedness(
      @ForAll("vectors") Vec3 axis,
      @ForAll @DoubleRange(min = -720, max = 720) double degrees,
      @ForAll("vectors") Vec3 point) {
    Transform rotation = Transform.rotation(axis, degrees);

    assertThat(rotation.point(point).length()).isCloseTo(point.length(), within(1e-9));
    assertThat(rotation.mirrors()).isFalse();
  }

  @Provide
  Arbitrary<Vec3> vectors() {
    Arbitrary<Double> coordinate = Arbitraries.doubles().between(-100, 100);
    return Combinators.combine(coordinate, coordinate, coordinate)
        .as(Vec3::new)
        .filter(vector -> vector.length() > 0);
  }
}
