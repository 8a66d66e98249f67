package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.View;
import java.util.List;

/** The memory that pictures take while they are drawn. */
final class Canvases {

  /** A lit picture keeps albedo, normal, place and two kinds of light for its denoiser. */
  private static final int LIT_PIXEL = 110;

  private static final int PLAIN_PIXEL = 24;

  /** Width over height, where a view leaves that to its subject. */
  private static final double USUAL_SHAPE = 1.5;

  private Canvases() {}

  static double pixels(View view) {
    if (view.width() > 0 && view.height() > 0) {
      return (double) view.width() * view.height();
    }
    return view.height() > 0
        ? Math.pow(view.height(), 2) * USUAL_SHAPE
        : Math.pow(view.width() > 0 ? view.width() : view.longSide(), 2) / USUAL_SHAPE;
  }

  /** In bytes, since views are drawn one at a time. */
  static long largest(List<View> views) {
    return views.stream().mapToLong(Canvases::bytes).max().orElse(0);
  }

  private static long bytes(View view) {
    return (long) (pixels(view) * (view.drawsBefore() ? LIT_PIXEL : PLAIN_PIXEL));
  }

  /**
   * Refuses views that would not fit beside a surface.
   *
   * @throws InputException for the first
   */
  static void require(List<View> views, Memory memory, int triangles, int texels, int layers) {
    long room = memory.forPicture(triangles, texels, layers);
    for (View view : views) {
      if (bytes(view) > room) {
        throw new InputException(
            "The view \"%s\" has about %s million pixels, and %s hold %s million beside the scene."
                .formatted(
                    view.name(),
                    Memory.millions(pixels(view)),
                    memory,
                    Memory.millions(pixels(view) * room / bytes(view))),
            "Lower its width, height or long side.");
      }
    }
  }
}
