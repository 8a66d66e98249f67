package gargoyle.ui.look;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningWorkbench.class)
class IconTest {

  @Test
  void everyIconIsDrawnAtTwiceItsSizeOnHighResolutionScreens() {
    for (Icon icon : Icon.values()) {
      int size = icon.name().endsWith("BADGE") ? 16 : 32;
      assertThat(Ui.call(() -> icon.image().getImageData(200).width))
          .as("%s", icon)
          .isEqualTo(size);
      assertThat(Ui.call(() -> icon.disabled().getImageData(200).width)).isEqualTo(size);
    }
  }

  @Test
  void productIconComesInTheSizesOfADesktop() {
    assertThat(Ui.call(() -> Arrays.stream(Icon.product()).map(i -> i.getBounds().width).toList()))
        .containsExactly(16, 32, 48, 64, 128);
  }
}
