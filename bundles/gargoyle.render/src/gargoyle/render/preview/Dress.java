package gargoyle.render.preview;

import gargoyle.api.layer.Layer;
import gargoyle.api.render.Subject;
import gargoyle.render.internal.Scale;
import gargoyle.render.internal.Sky;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An order's content, made ready to draw.
 *
 * @param subject the content's, or a plainer one if its looks have failed
 * @param brightness the sum of the meter's readings, which changes when the materials do
 */
record Dress(
    Order.Content content,
    Subject subject,
    Subject pristine,
    Sky sky,
    double exposure,
    double brightness,
    Optional<Tint> tint) {

  /** A layer on its colour scale. */
  record Tint(Layer layer, Scale scale, ColourKey key) {}

  /** Whether two subjects have one surface, with the very same look on each triangle. */
  static boolean sameMaterials(Subject first, Subject second) {
    return first == second
        || first.surface() == second.surface()
            && IntStream.range(0, first.surface().mesh().triangles())
                .allMatch(at -> first.finish(at).look() == second.finish(at).look());
  }
}
