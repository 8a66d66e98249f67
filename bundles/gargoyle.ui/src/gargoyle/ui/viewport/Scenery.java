package gargoyle.ui.viewport;

import gargoyle.api.layer.Layers;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Bounds;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link Viewport} shows.
 *
 * @param bounds the box around what matters, without its ground
 * @param north degrees clockwise, seen from above, from +Y to true north
 * @param layer one of the subject's to show in false colour, or empty for the weathered look
 * @param scaleFrom the layers that set the colour scale, so that it holds still from year to year.
 *     If they lack the layer, the subject's own sets it.
 * @param wipe whether the subject is shown as new on the left of a divider
 * @param highlight triangles of the surface's mesh; it must not change afterwards
 */
public record Scenery(
    Subject subject,
    Bounds bounds,
    double north,
    Daylight daylight,
    Optional<String> layer,
    Layers scaleFrom,
    boolean wipe,
    BitSet highlight,
    List<Marker> markers) {

  public Scenery {
    markers = List.copyOf(markers);
  }

  /** The weathered look, with nothing marked. */
  public static Scenery of(Subject subject, Bounds bounds, double north, Daylight daylight) {
    return new Scenery(
        subject,
        bounds,
        north,
        daylight,
        Optional.empty(),
        Layers.NONE,
        false,
        new BitSet(),
        List.of());
  }

  public Scenery withNorth(double next) {
    return new Scenery(subject, bounds, next, daylight, layer, scaleFrom, wipe, highlight, markers);
  }

  public Scenery withLayer(Optional<String> next) {
    return new Scenery(subject, bounds, north, daylight, next, scaleFrom, wipe, highlight, markers);
  }

  public Scenery withScaleFrom(Layers next) {
    return new Scenery(subject, bounds, north, daylight, layer, next, wipe, highlight, markers);
  }

  public Scenery withWipe(boolean next) {
    return new Scenery(
        subject, bounds, north, daylight, layer, scaleFrom, next, highlight, markers);
  }

  public Scenery withHighlight(BitSet next) {
    return new Scenery(subject, bounds, north, daylight, layer, scaleFrom, wipe, next, markers);
  }

  public Scenery withMarkers(List<Marker> next) {
    return new Scenery(subject, bounds, north, daylight, layer, scaleFrom, wipe, highlight, next);
  }
}
