package gargoyle.flow.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.Surface;

/**
 * Shares a drip that is blown onto a wall among the wall's texels, ever more thinly outwards. One
 * flight stands for many hours of wind. In a few texels it would leave spots, where the wall is too
 * dry to wash them off.
 */
final class Spray {

  /**
   * It strays by up to these shares of its fall, along the wall and up or down it. A little more
   * wind brings it to the wall much sooner. Estimated.
   */
  private static final double SIDEWAYS = 0.25;

  private static final double UPRIGHT = 0.7;

  /** It is shared among more texels until none gets over this, in l/m² an hour. */
  private static final double FAINT = 0.1;

  private static final int FEWEST_SPOTS = 4;
  private static final int MOST_SPOTS = 256;
  private static final double GOLDEN_ANGLE = 2.399963;
  private static final int OFF = -1;

  private final Surface surface;
  private final Edges edges;
  private final int[] spots = new int[MOST_SPOTS];

  Spray(Surface surface, Edges edges) {
    this.surface = surface;
    this.edges = edges;
  }

  /**
   * Adds the edges. Spots that would lie off the face are left out, and the others get more.
   *
   * @param fall in metres
   * @param litres what it carries in an hour
   */
  void share(int middle, double fall, double litres, double amount) {
    int steep =
        Math.abs(surface.heading(middle, 0).z()) > Math.abs(surface.heading(middle, 1).z()) ? 0 : 1;
    double tall = UPRIGHT * fall / surface.edge(middle, steep ^ 1);
    double wide = SIDEWAYS * fall / surface.edge(middle, steep);
    double wanted = FEWEST_SPOTS + litres / (FAINT * surface.area(middle));
    int count = (int) Math.min(Math.min(MOST_SPOTS, wanted), 1 + 3 * tall * wide);
    int[] column = column(middle, steep, (int) Math.round(tall));
    double turn = 2 * Math.PI * Hashes.unit(middle, -6);
    int found = 0;
    for (int spot = 0; spot < count; spot++) {
      double out = Math.sqrt(1 - Math.sqrt(1 - (double) spot / count));
      double angle = turn + GOLDEN_ANGLE * spot;
      int level = column[column.length / 2 + (int) Math.round(tall * out * Math.sin(angle))];
      int onto = walk(level, steep ^ 1, (int) Math.round(wide * out * Math.cos(angle)));
      if (onto != OFF) {
        spots[found++] = onto;
      }
    }
    for (int spot = 0; spot < found; spot++) {
      edges.append(spots[spot], amount / found);
    }
  }

  /** The texels in line with one, which is in the middle, for so many cells each way. */
  private int[] column(int middle, int direction, int reach) {
    int[] column = new int[2 * reach + 1];
    column[reach] = middle;
    for (int step = 1; step <= reach; step++) {
      column[reach + step] = walk(column[reach + step - 1], direction, 1);
      column[reach - step] = walk(column[reach - step + 1], direction, -1);
    }
    return column;
  }

  /** The texel so many cells on in a direction, or back, or {@link #OFF} if the face ends first. */
  private int walk(int start, int direction, int cells) {
    int way = cells < 0 ? direction ^ 2 : direction;
    int texel = start;
    for (int left = Math.abs(cells); left > 0 && texel != OFF; left--) {
      texel = surface.continues(texel, way) ? surface.neighbour(texel, way) : OFF;
    }
    return texel;
  }
}
