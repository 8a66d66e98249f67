package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;

/**
 * Finds what lies beyond the border of a chart, as an ant would: by a ray ahead for a wall, one
 * down for more floor, and one back for the face below a ledge. It needs no shared edges.
 */
final class Linker {

  /** From a cell's middle to just past its edge. A whole cell would skip rows of a finer chart. */
  private static final double JUST_OVER = 0.53;

  private final Surface surface;
  private final Soup soup;
  private final Ray ray = new Ray();

  Linker(Surface surface) {
    this.surface = surface;
    soup = surface.skin().soup();
  }

  /** A texel, {@link Surface#AIR} or {@link Surface#CONTEXT}. */
  int beyond(int texel, int direction) {
    Chart chart = surface.chart(texel);
    Vec3 normal = soup.normal(surface.side(texel));
    Vec3 flat =
        chart
            .u()
            .times(chart.cellU() * Atlas.stepX(direction))
            .plus(chart.v().times(chart.cellV() * Atlas.stepY(direction)));
    Vec3 step = flat.minus(chart.normal().times(flat.dot(normal) / chart.normal().dot(normal)));
    Vec3 lift = normal.times(chart.clearance(soup));
    if (chart.planar()
        && !cast(surface.position(texel).plus(lift), step)
        && cast(surface.position(texel).plus(lift).plus(step.times(JUST_OVER)), lift.times(-2))) {
      int next = surface.texelAt(ray);
      if (next >= 0 && surface.chartOf(next) != surface.chartOf(texel)) {
        return next;
      }
    }
    // A texel that took in a sliver reaches farther than one cell.
    for (int cells = 1; cells <= 2; cells++) {
      int found = crawl(surface.position(texel), lift, step.times(cells), chart.planar());
      if (found != texel) {
        return found;
      }
    }
    return Surface.AIR;
  }

  private int crawl(Vec3 start, Vec3 lift, Vec3 step, boolean planar) {
    Vec3 ahead = start.plus(step);
    Vec3 sink = lift.times(planar ? -1 : -1.5);
    boolean hit =
        cast(start.plus(lift), step)
            || cast(ahead.plus(lift), sink.minus(lift))
            || cast(ahead.plus(sink), step.times(-1))
            || cast(start.plus(sink), sink.times(-1.5));
    if (!hit) {
      return Surface.AIR;
    }
    int texel = surface.texelAt(ray);
    return texel >= 0 ? texel : surface.hitsContext(ray) ? Surface.CONTEXT : Surface.AIR;
  }

  private boolean cast(Vec3 from, Vec3 way) {
    ray.from(from.x(), from.y(), from.z()).along(way.x(), way.y(), way.z());
    return surface.caster().hit(ray, 1);
  }
}
