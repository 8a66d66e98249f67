package gargoyle.render.preview;

import java.util.Optional;

/**
 * One picture from a {@link Preview}. Pixels are {@code 0xAARRGGBB}, row by row from the top left,
 * and never change. A draft has fewer than were ordered.
 *
 * @param before the subject when new, if that was ordered
 * @param key the colour scale, in false colour
 */
public record Frame(
    Order order,
    Stage stage,
    int width,
    int height,
    int[] pixels,
    Optional<int[]> before,
    Optional<ColourKey> key) {

  /** How far a picture has come. */
  public enum Stage {
    /** Small, or still showing some of an earlier order. */
    DRAFT,
    /** What was ordered, at full size. Its light and edges will improve. */
    FULL,
    /** No other follows until there is a new order. */
    FINAL
  }

  /** Its width as a share of the width that was ordered. */
  public double resolution() {
    return (double) width / order.screen().width();
  }
}
