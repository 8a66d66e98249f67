package gargoyle.api.render;

import gargoyle.geometry.Provided;
import gargoyle.geometry.Workers;
import java.util.function.DoubleConsumer;

/**
 * One picture to be drawn.
 *
 * @param width in pixels
 * @param progress takes the share that is done, from any thread
 * @param reference the same for all frames, eyes and walls of a view. What must not differ between
 *     them, such as the exposure, is judged through it.
 * @param time the seconds since the first frame
 */
@Provided
public record Shot(
    Subject subject,
    Camera camera,
    Daylight daylight,
    int width,
    int height,
    Workers workers,
    DoubleConsumer progress,
    Camera reference,
    double time) {

  /** A still that stands alone. */
  public Shot(
      Subject subject,
      Camera camera,
      Daylight daylight,
      int width,
      int height,
      Workers workers,
      DoubleConsumer progress) {
    this(subject, camera, daylight, width, height, workers, progress, camera, 0);
  }
}
