package gargoyle.geometry.surface;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Internal;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/** Counts a mesh's texels from a sample, without searching all of it for the outside. */
@Internal
public final class Census {

  /** The count is then within about 2 % when half of all sides are outdoors. */
  private static final int POINTS = 4000;

  private static final int PATHS = 8;

  private Census() {}

  /**
   * How many texels there would be. It errs on the low side: a point is wholly outdoors only if
   * half of its paths get out, which is more than {@link Outside} asks.
   *
   * @param density the texels to a square metre
   */
  public static double texels(
      Mesh mesh, IntFunction<Detail> details, ToDoubleFunction<Detail> density, Workers workers) {
    Soup soup = Soup.weld(mesh, details, workers);
    double[] upTo = new double[soup.triangles()];
    Arrays.setAll(
        upTo, at -> soup.area(at) * density.applyAsDouble(details.apply(soup.sources()[at])));
    for (int at = 1; at < upTo.length; at++) {
      upTo[at] += upTo[at - 1];
    }
    double whole = upTo.length == 0 ? 0 : upTo[upTo.length - 1];
    if (whole == 0) {
      return 0;
    }
    Sky sky = new Sky(soup, soup.caster(workers::checkCancelled));
    Ray ray = new Ray();
    double outdoors = 0;
    int triangle = 0;
    for (int point = 0; point < POINTS; point++) {
      workers.checkCancelled();
      while (upTo[triangle] < whole * ((point + 0.5) / POINTS)) {
        triangle++;
      }
      for (int side = 2 * triangle; side < 2 * triangle + 2; side++) {
        Vec3 at = within(soup, triangle, Hashes.mix(point, side));
        int out = 0;
        for (int path = 0; path < PATHS; path++) {
          out +=
              sky.reachedFrom(at, soup.normal(side), Hashes.mix(point, side, path, 0), ray) ? 1 : 0;
        }
        outdoors += Math.min(1, 2.0 * out / PATHS);
      }
    }
    return whole * outdoors / POINTS;
  }

  private static Vec3 within(Soup soup, int triangle, long key) {
    double reach = Math.sqrt(Hashes.unit(key, 3));
    double share = Hashes.unit(key, 4);
    return soup.corner(triangle, 0)
        .times(1 - reach)
        .plus(soup.corner(triangle, 1).times(reach * share))
        .plus(soup.corner(triangle, 2).times(reach * (1 - share)));
  }
}
