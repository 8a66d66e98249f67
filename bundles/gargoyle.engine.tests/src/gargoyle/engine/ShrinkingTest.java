package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.api.render.Picture;
import gargoyle.geometry.Workers;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class ShrinkingTest {

  private static Picture shrunk(int longSide, IntBinaryOperator argb) {
    Picture picture = new Picture(60, 45);
    for (int pixel = 0; pixel < 60 * 45; pixel++) {
      picture.set(pixel % 60, pixel / 60, argb.applyAsInt(pixel % 60, pixel / 60));
    }
    try (Workers workers = new Workers(1)) {
      return Shrinking.to(longSide, picture, workers);
    }
  }

  @Test
  void rampsStayInPlaceAndAChequerBecomesEven() {
    Picture small = shrunk(20, (x, y) -> 0xff000000 | 4 * x << 16 | 5 * y << 8 | (x + y) % 2 * 200);

    assertThat(small.height()).isEqualTo(15);
    for (int y = 3; y < 12; y++) {
      for (int x = 3; x < 17; x++) {
        int middle = 0xff000000 | 4 * (3 * x + 1) << 16 | 5 * (3 * y + 1) << 8 | 100;
        assertThat(small.pixel(x, y)).isEqualTo(middle);
      }
    }
  }

  @Test
  void transparentPixelsLendNoColour() {
    Picture small = shrunk(41, (x, y) -> x < 30 ? 0xff204060 : 0x00ffffff);

    assertThat(small.pixel(20, 9)).isIn(0x7f204060, 0x80204060);
    assertThat(small.pixel(0, 0)).isEqualTo(0xff204060);
  }
}
