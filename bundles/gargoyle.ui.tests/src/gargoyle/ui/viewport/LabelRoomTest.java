package gargoyle.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class LabelRoomTest {

  private static final int WIDTH = 400;

  @Test
  void labelGoesLeftOfAPinThatHasAnotherToItsRight() {
    LabelRoom room = new LabelRoom(WIDTH);
    Rectangle pin = new Rectangle(200, 100, 16, 24);
    room.take(pin);
    room.take(new Rectangle(240, 100, 16, 24));

    Rectangle label = room.beside(pin, 108, 60, 20, false).orElseThrow();

    assertThat(label.x + label.width).isBetween(190, 200);
  }

  @Test
  void inACrowdOnlyANeededLabelHasAPlace() {
    LabelRoom room = new LabelRoom(WIDTH);
    Rectangle pin = new Rectangle(200, 100, 16, 24);
    room.take(new Rectangle(0, 0, WIDTH, 300));

    assertThat(room.beside(pin, 108, 60, 20, false)).isEmpty();
    assertThat(room.beside(pin, 108, 60, 20, true)).isPresent();
  }

  @Property(seed = "1996", tries = 50)
  void labelsStayInThePictureAndCoverNothing(@ForAll long seed) {
    Random random = new Random(seed);
    LabelRoom room = new LabelRoom(WIDTH);
    List<Rectangle> shown = new ArrayList<>();
    for (int count = 0; count < 8; count++) {
      shown.add(new Rectangle(random.nextInt(WIDTH - 16), random.nextInt(200), 16, 24));
    }
    shown.forEach(room::take);

    for (Rectangle pin : List.copyOf(shown)) {
      room.beside(pin, pin.y + 8, 30 + random.nextInt(100), 20, false)
          .ifPresent(
              label -> {
                assertThat(shown).noneMatch(label::intersects);
                assertThat(label.x).isBetween(0, WIDTH - label.width);
                shown.add(label);
              });
    }
    assertThat(shown).hasSizeGreaterThan(8);
  }
}
