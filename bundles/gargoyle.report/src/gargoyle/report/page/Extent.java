package gargoyle.report.page;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The box round a surface's texels, turned about the vertical, from the surface's origin. */
final class Extent {

  private static final int GRAIN = 1 << 16;

  private final List<Vec3> axes;
  private final DoubleSummaryStatistics[] spans = new DoubleSummaryStatistics[3];

  /** With sides that face an azimuth and stand square to it. */
  Extent(Surface surface, double azimuth, Workers workers) {
    axes = List.of(Vec3.towards(azimuth, 0), Vec3.towards(azimuth + 90, 0), Vec3.UP);
    Arrays.setAll(spans, axis -> new DoubleSummaryStatistics());
    workers.ranges(
        surface.texels(),
        GRAIN,
        (start, end) -> {
          for (int axis = 0; axis < spans.length; axis++) {
            measure(surface, axis, start, end);
          }
        });
  }

  private void measure(Surface surface, int index, int start, int end) {
    Vec3 axis = axes.get(index);
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int texel = start; texel < end; texel++) {
      double at =
          surface.x(texel) * axis.x() + surface.y(texel) * axis.y() + surface.z(texel) * axis.z();
      least = at < least ? at : least;
      most = at > most ? at : most;
    }
    double middle = surface.origin().dot(axis);
    synchronized (spans) {
      spans[index].accept(least - middle);
      spans[index].accept(most - middle);
    }
  }

  /** How far the box reaches in a direction. */
  double along(Vec3 direction) {
    double reach = 0;
    for (int axis = 0; axis < spans.length; axis++) {
      double share = axes.get(axis).dot(direction);
      reach += share * (share > 0 ? spans[axis].getMax() : spans[axis].getMin());
    }
    return reach;
  }
}
