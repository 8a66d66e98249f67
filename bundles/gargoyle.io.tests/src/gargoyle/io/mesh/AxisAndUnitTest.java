package gargoyle.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.geometry.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AxisAndUnitTest {

  @ParameterizedTest
  @CsvSource({"x,1,0,0", "+Y,0,1,0", "z,0,0,1", "-x,-1,0,0", "-y,0,-1,0", "-Z,0,0,-1"})
  void axisTurnsUprightWithoutMirroring(String id, double x, double y, double z) {
    Folder.assertNear(Axis.parse(id).toZUp().direction(new Vec3(x, y, z)), Vec3.UP, 0);
    assertThat(Axis.parse(id).toZUp().mirrors()).isFalse();
  }

  @Test
  void frontOfAGltfModelFacesSouth() {
    Folder.assertNear(Axis.Y.toZUp().direction(new Vec3(0, 0, 1)), new Vec3(0, -1, 0), 0);
  }

  @ParameterizedTest
  @CsvSource({"m,1", "CM,0.01", "mm,0.001", "in,0.0254", "ft,0.3048"})
  void unitHasItsDefinedLength(String id, double metres) {
    assertThat(LengthUnit.parse(id).metres()).isEqualTo(metres);
  }

  @Test
  void unknownNameIsAnsweredWithTheChoices() {
    assertThatThrownBy(() -> Axis.parse("up")).hasMessageContaining("x, y, z, -x, -y or -z");
    assertThatThrownBy(() -> LengthUnit.parse("ell")).hasMessageContaining("m, cm, mm, in or ft");
  }
}
