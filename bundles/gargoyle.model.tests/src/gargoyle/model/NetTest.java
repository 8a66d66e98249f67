package gargoyle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class NetTest {

  @Test
  void netIsReadByRowsAndWrittenOnOneLine() {
    Net net = Literals.parse(Net.class, "\n  0 0 0, 1 0 0.5;\n  0 1 0  1 1 -2;\n");

    assertThat(net.rows())
        .containsExactly(
            List.of(Vec3.ZERO, new Vec3(1, 0, 0.5)),
            List.of(new Vec3(0, 1, 0), new Vec3(1, 1, -2)));
    assertThat(Literals.format(net)).isEqualTo("0 0 0, 1 0 0.5; 0 1 0, 1 1 -2");
  }

  @Test
  void rowWithAMissingNumberIsNamed() {
    assertThatThrownBy(() -> Literals.parse(Net.class, "0 0 0, 1 0 0; 0 1 0, 1 1"))
        .hasMessageContaining("Row 2 has 5 numbers");
  }
}
