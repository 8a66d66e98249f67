package gargoyle.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Rectangle;

/** Finds places for the labels of one paint, clear of the pins and of each other. */
final class LabelRoom {

  private static final int GAP = 2;

  private final int width;
  private final List<Rectangle> taken = new ArrayList<>();

  /** In a picture of that width. */
  LabelRoom(int width) {
    this.width = width;
  }

  void take(Rectangle box) {
    taken.add(box);
  }

  /**
   * Takes the first free place to the right of a pin, to its left, or above it.
   *
   * @param level the height on the widget of the middle of a label that is beside the pin
   * @param needed whether it is given a place even if none is free
   */
  Optional<Rectangle> beside(Rectangle pin, int level, int wide, int tall, boolean needed) {
    int top = Math.max(0, level - tall / 2);
    int centred = Math.max(0, Math.min(width - wide, pin.x + (pin.width - wide) / 2));
    List<Rectangle> places =
        List.of(
                new Rectangle(pin.x + pin.width + GAP, top, wide, tall),
                new Rectangle(pin.x - GAP - wide, top, wide, tall),
                new Rectangle(centred, Math.max(0, pin.y - GAP - tall), wide, tall))
            .stream()
            .filter(box -> box.x == centred || box.x >= 0 && box.x + wide <= width)
            .toList();
    Optional<Rectangle> place =
        places.stream()
            .filter(box -> taken.stream().noneMatch(box::intersects))
            .findFirst()
            .or(() -> places.stream().filter(box -> needed).findFirst());
    place.ifPresent(taken::add);
    return place;
  }
}
