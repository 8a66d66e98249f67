package gargoyle.ui.viewport;

import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Rectangle;

/** Paints markers, and remembers where they were painted. */
final class Pins {

  /** A line is left out if an end lies this many pictures away, as beside the eye. */
  private static final double FAR = 8;

  private record Pin(int index, Rectangle box) {}

  private final List<Pin> painted = new ArrayList<>();

  void clear() {
    painted.clear();
  }

  /** The index of the uppermost marker at a point, or -1. */
  int at(int x, int y) {
    int found = -1;
    for (Pin pin : painted) {
      found = pin.box().contains(x, y) ? pin.index() : found;
    }
    return found;
  }

  /**
   * Lines come first, and selected markers last. One that is gripped is where it has been taken.
   */
  void paint(Overlays overlays, Scope scope, Optional<Grip> grip) {
    List<Marker> markers = new ArrayList<>(scope.scenery().markers());
    grip.filter(held -> held.isOf(markers))
        .ifPresent(held -> markers.set(held.index(), markers.get(held.index()).at(held.place())));
    for (Marker marker : markers) {
      if (!marker.handle()) {
        scope.locate(marker.position()).ifPresent(overlays::reserve);
      }
      if (marker.previous() >= 0) {
        Vec3 from = scope.lens().project(markers.get(marker.previous()).position());
        Vec3 to = scope.lens().project(marker.position());
        if (isNear(from) && isNear(to)) {
          overlays.join(from, to);
        }
      }
    }
    for (boolean selected : new boolean[] {false, true}) {
      for (int index = 0; index < markers.size(); index++) {
        Marker marker = markers.get(index);
        Optional<Scope.Spot> spot = scope.locate(marker.position());
        if (marker.selected() == selected && spot.isPresent()) {
          boolean hidden = scope.hides(marker.position());
          Rectangle box =
              marker.handle()
                  ? overlays.handle(marker, spot.get(), hidden)
                  : overlays.pin(marker, spot.get(), hidden);
          painted.add(new Pin(index, box));
        }
      }
    }
  }

  private static boolean isNear(Vec3 seen) {
    return seen.z() > 0 && Math.abs(seen.x()) < FAR && Math.abs(seen.y()) < FAR;
  }
}
