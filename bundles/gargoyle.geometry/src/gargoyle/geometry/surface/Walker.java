package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;

/**
 * A point that travels over a surface from texel to texel, and keeps its exact place within each.
 * One thread reuses it.
 */
public final class Walker {

  private static final double INSIDE = 1e-3;

  private final Surface surface;
  private final Atlas atlas;
  private final int[] homes;
  private final int[] links;
  private int texel;
  private int chartIndex;
  private Chart chart;
  private double across;
  private double up;
  private int exit;
  private int otherExit;
  private double otherShare;
  private double meanCrossing;

  public Walker(Surface surface) {
    this.surface = surface;
    atlas = surface.atlas();
    homes = surface.arrays().pixels();
    links = surface.arrays().links();
  }

  /** Stands in a texel, at shares from 0 to 1 of its width and height. */
  public void place(int start, double shareAcross, double shareUp) {
    texel = start;
    chartIndex = surface.chartOf(start);
    chart = atlas.chart(chartIndex);
    across = shareAcross;
    up = shareUp;
  }

  /** Stands on a texel's edge, at a share from 0 to 1 of its length, ready to {@link #cross}. */
  public void placeOnEdge(int start, int direction, double share) {
    int end = direction < 2 ? 1 : 0;
    place(start, direction % 2 == 0 ? end : share, direction % 2 == 0 ? share : end);
    exit = direction;
  }

  /** Stands where a ray has just hit. Returns false, and stays, if there is no texel there. */
  public boolean place(Ray ray) {
    int hit = surface.texelAt(ray);
    if (hit >= 0) {
      Vec3 way = new Vec3(ray.dx(), ray.dy(), ray.dz()).times(ray.distance());
      enter(hit, new Vec3(ray.x(), ray.y(), ray.z()).plus(way).minus(surface.origin()));
    }
    return hit >= 0;
  }

  public int texel() {
    return texel;
  }

  public Vec3 position() {
    return offset().plus(surface.origin());
  }

  /**
   * Goes straight to the edge of the texel, along a tangent that is not zero.
   *
   * @return how far it went, in lengths of that tangent
   */
  public double toEdge(double dx, double dy, double dz) {
    double du =
        (dx * chart.u().x() + dy * chart.u().y() + dz * chart.u().z()) * (1 / chart.cellU());
    double dv =
        (dx * chart.v().x() + dy * chart.v().y() + dz * chart.v().z()) * (1 / chart.cellV());
    int towardsU = du > 0 ? 0 : 2;
    int towardsV = dv > 0 ? 1 : 3;
    double roomU = du > 0 ? 1 - across : across;
    double roomV = dv > 0 ? 1 - up : up;
    meanCrossing = 1 / (Math.abs(du) + Math.abs(dv));
    double length;
    if (roomU * Math.abs(dv) < roomV * Math.abs(du) || dv == 0) {
      length = roomU / (Math.abs(du) + 1e-30);
      exit = towardsU;
      otherExit = towardsV;
      otherShare = Math.abs(dv) * meanCrossing;
    } else {
      length = roomV / Math.abs(dv);
      exit = towardsV;
      otherExit = towardsU;
      otherShare = Math.abs(du) * meanCrossing;
    }
    across += du * length;
    up += dv * length;
    return length;
  }

  /** The direction of the edge that it has reached. */
  public int exit() {
    return exit;
  }

  /** The other edge that it was heading for. */
  public int otherExit() {
    return otherExit;
  }

  /** The share of all paths with its last heading that leave the texel by the other edge. */
  public double otherShare() {
    return otherShare;
  }

  /** The mean length of those paths through the texel, in lengths of the tangent. */
  public double meanCrossing() {
    return meanCrossing;
  }

  /** What lies over that edge, as {@link Surface#neighbour} gives it. */
  public int beyond() {
    return links[Surface.DIRECTIONS * texel + exit];
  }

  /**
   * Steps over the edge, beyond which there must be a texel. Where texels get finer it may arrive
   * beside {@link #beyond}, because it keeps its place along the edge.
   */
  public void cross() {
    int next = beyond();
    if (surface.continues(texel, exit)) {
      texel = next;
      across -= Atlas.stepX(exit);
      up -= Atlas.stepY(exit);
      return;
    }
    Vec3 at = offset();
    Vec3 centre = surface.position(texel).minus(surface.origin());
    Vec3 edge = surface.heading(texel, exit ^ 1);
    Vec3 target = surface.position(next).minus(surface.origin());
    int from = texel;
    Vec3 shifted = target.plus(edge.times(at.minus(centre).dot(edge)));
    int index = surface.chartOf(next);
    Chart grid = atlas.chart(index);
    double column = grid.column(shifted.x(), shifted.y(), shifted.z());
    double row = grid.row(shifted.x(), shifted.y(), shifted.z());
    int pixel = atlas.pixelNear(index, column, row);
    int beside = atlas.pixels()[pixel];
    enter(beside >= 0 && beside != from && homes[beside] == pixel ? beside : next, shifted);
  }

  private void enter(int next, Vec3 at) {
    place(next, 0, 0);
    across = inside(chart.column(at.x(), at.y(), at.z()) - column());
    up = inside(chart.row(at.x(), at.y(), at.z()) - row());
  }

  private static double inside(double share) {
    return Math.max(INSIDE, Math.min(1 - INSIDE, share));
  }

  private int column() {
    return homes[texel] / atlas.height() - atlas.left(chartIndex);
  }

  private int row() {
    return homes[texel] % atlas.height() - atlas.bottom(chartIndex);
  }

  private Vec3 offset() {
    Vec3 middle = surface.position(texel).minus(surface.origin());
    Vec3 normal =
        chart.planar() ? chart.normal() : surface.skin().soup().normal(surface.side(texel));
    return chart.lift(column() + across, row() + up, middle, normal);
  }
}
