package gargoyle.api.render;

import gargoyle.geometry.Workers;
import java.util.function.DoubleConsumer;

/**
 * One picture to be drawn.
 *
 * @param width in pixels
 * @param progress takes the share that is done, from any thread
 */
public record Shot(
    Subject subject,
    Camera camera,
    Daylight daylight,
    int width,
    int height,
    Workers workers,
    DoubleConsumer progress) {}
