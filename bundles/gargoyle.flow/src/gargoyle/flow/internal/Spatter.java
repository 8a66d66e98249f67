package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.surface.Surface;

/** Splashed dirt flies sideways as well as up, so its band fades out past the end of a ledge. */
final class Spatter {

  /** How far it strays to either side, in metres. Estimated. */
  private static final double REACH = 0.15;

  private Spatter() {}

  /**
   * For each texel, the litres a year whose dirt lands on it. What would stray past the edge of a
   * face stays where it is, so none is lost and an even band stays even.
   */
  static float[] litres(Run run, Network network, Washing washing) {
    Surface surface = run.surface();
    float[] litres = new float[surface.texels()];
    for (int node = 0; node < network.nodes(); node++) {
      if (washing.splash()[node] > 0) {
        run.workers().checkCancelled();
        int texel = network.texel(node);
        spread(surface, texel, washing.splash()[node] * surface.area(texel), litres);
      }
    }
    return litres;
  }

  private static void spread(Surface surface, int start, float amount, float[] litres) {
    int level =
        Math.abs(surface.heading(start, 0).z()) < Math.abs(surface.heading(start, 1).z()) ? 0 : 1;
    int cells = (int) Math.max(1, Math.round(REACH / surface.edge(start, level ^ 1)));
    float left = amount;
    for (int way = level; way < Surface.DIRECTIONS; way += 2) {
      int texel = start;
      for (int step = 1; step < cells && surface.continues(texel, way); step++) {
        texel = surface.neighbour(texel, way);
        float part = amount * (cells - step) / cells / cells;
        litres[texel] += part;
        left -= part;
      }
    }
    litres[start] += left;
  }
}
