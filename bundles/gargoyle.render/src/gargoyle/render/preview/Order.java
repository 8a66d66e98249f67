package gargoyle.render.preview;

import gargoyle.api.layer.Layers;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Bounds;
import java.util.BitSet;
import java.util.Optional;

/**
 * What a {@link Preview} is to draw.
 *
 * @param highlight triangles of the surface's mesh; it must not change afterwards
 * @param busy whether other work needs the processor
 * @param cue the frame of a film that this is
 */
public record Order(
    Content content, Screen screen, BitSet highlight, boolean busy, Optional<Cue> cue) {

  /** A picture that belongs to no film. */
  public Order(Content content, Screen screen, BitSet highlight, boolean busy) {
    this(content, screen, highlight, busy, Optional.empty());
  }

  boolean isPlaying() {
    return cue.filter(Cue::playing).isPresent();
  }

  /**
   * What is shown.
   *
   * @param bounds the box around what matters, without its ground
   * @param layer the id of a layer to show in false colour
   * @param scaleFrom the layers that set the colour scale, if they hold that layer
   * @param before whether the subject is also drawn as it was when new
   */
  public record Content(
      Subject subject,
      Bounds bounds,
      Daylight daylight,
      Optional<String> layer,
      Layers scaleFrom,
      boolean before) {

    /** The weathered look alone. */
    public static Content of(Subject subject, Bounds bounds, Daylight daylight) {
      return new Content(subject, bounds, daylight, Optional.empty(), Layers.NONE, false);
    }
  }

  /**
   * Where it is seen from, and how large.
   *
   * @param width in pixels of the device
   * @param density those pixels to a point: 2 on a screen at 200 %
   */
  public record Screen(Lens lens, int width, int height, double density) {
    /** The share of its width and height that holds so many pixels, or one to a point if fewer. */
    double scaleFor(double pixels) {
      return Math.min(1 / density, Math.sqrt(pixels / ((double) width * height)));
    }
  }
}
