package gargoyle.geometry.surface;

import gargoyle.geometry.DisjointSets;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Smooth normals at the corners of outer sides. Files' own normals are too often wrong to use.
 *
 * @param indices for each corner of each side, an index into the vectors; -1 on a flat side
 * @param vectors x, y and z of each normal
 */
record Normals(int[] indices, float[] vectors) {

  static final double FLAT = Math.cos(Math.toRadians(1));
  static final double DRAWN_CREASE = Math.cos(Math.toRadians(32));
  static final double SCANNED_CREASE = Math.cos(Math.toRadians(80));

  /** A part is a scan, or as good as one, when this share of its edges bend gently. */
  static final double SCANNED_SHARE = 0.55;

  /** Drawn facets that stray farther than this from a curve, in metres, are walls at an angle. */
  private static final double DEEPEST_SAG = 0.03;

  /** So are those wider than this, in metres. */
  static final double WIDEST_FACET = 1;

  static Normals smooth(
      Mesh mesh, Soup soup, Adjacency adjacency, IntPredicate outside, Workers workers) {
    DisjointSets fans = fans(mesh, soup, adjacency, outside, workers);
    int[] indices = new int[3 * soup.sides()];
    Arrays.fill(indices, -1);
    int count = 0;
    for (int corner = 0; corner < indices.length; corner++) {
      if (outside.test(corner / 3)) {
        indices[corner] = fans.find(corner) == corner ? count++ : indices[fans.find(corner)];
      }
    }
    Normals normals = new Normals(indices, new float[3 * count]);
    workers.checkCancelled();
    normals.average(soup);
    return normals;
  }

  /** Groups the corners that meet at a vertex with no crease between them. */
  private static DisjointSets fans(
      Mesh mesh, Soup soup, Adjacency adjacency, IntPredicate outside, Workers workers) {
    double[] creases = creases(mesh, soup, adjacency, outside);
    DisjointSets fans = new DisjointSets(3 * soup.sides());
    for (int edge = 0; edge < 3 * soup.sides(); edge++) {
      workers.checkCancelled();
      int side = edge / 3;
      int next = adjacency.across(side, edge % 3);
      if (next > side
          && outside.test(side)
          && outside.test(next)
          && isSmooth(soup, edge, next, creases[part(mesh, soup, side)])) {
        for (int pair = 0; pair < 9; pair++) {
          int mine = soup.corners()[3 * (side >> 1) + pair / 3];
          if (mine == soup.corners()[3 * (next >> 1) + pair % 3]) {
            fans.join(3 * side + pair / 3, 3 * next + pair % 3);
          }
        }
      }
    }
    return fans;
  }

  private static boolean isSmooth(Soup soup, int edge, int next, double crease) {
    int triangle = edge / 6;
    Vec3 normal = soup.normal(edge / 3);
    double length =
        soup.corner(triangle, edge % 3).minus(soup.corner(triangle, (edge + 1) % 3)).length();
    double width = 2 * Math.max(soup.area(triangle), soup.area(next >> 1)) / length;
    double sag = width * normal.minus(soup.normal(next)).length() / 8;
    return normal.dot(soup.normal(next)) > crease
        && (crease == SCANNED_CREASE || sag < DEEPEST_SAG && width < WIDEST_FACET);
  }

  /** For each part, the cosine of the sharpest edge that is still smooth. */
  private static double[] creases(Mesh mesh, Soup soup, Adjacency adjacency, IntPredicate outside) {
    double[] excess = new double[mesh.parts().size()];
    for (int edge = 0; edge < 3 * soup.sides(); edge++) {
      int side = edge / 3;
      if (outside.test(side)) {
        double bend = soup.normal(side).dot(soup.normal(adjacency.across(side, edge % 3)));
        excess[part(mesh, soup, side)] +=
            (bend < FLAT && bend > DRAWN_CREASE ? 1 : 0) - SCANNED_SHARE;
      }
    }
    return Arrays.stream(excess).map(over -> over > 0 ? SCANNED_CREASE : DRAWN_CREASE).toArray();
  }

  private static int part(Mesh mesh, Soup soup, int side) {
    return mesh.part(soup.sources()[side >> 1]);
  }

  /** Weights by area as well as by angle, so that a chamfer does not bend the wall beside it. */
  private void average(Soup soup) {
    double[] sums = new double[vectors.length];
    for (int corner = 0; corner < indices.length; corner++) {
      if (indices[corner] >= 0) {
        int triangle = corner / 6;
        Vec3 at = soup.corner(triangle, corner % 3);
        Vec3 a = soup.corner(triangle, (corner + 1) % 3).minus(at).unit();
        Vec3 b = soup.corner(triangle, (corner + 2) % 3).minus(at).unit();
        Vec3 weighted = soup.normal(corner / 3).times(a.minus(b).length() * soup.area(triangle));
        sums[3 * indices[corner]] += weighted.x();
        sums[3 * indices[corner] + 1] += weighted.y();
        sums[3 * indices[corner] + 2] += weighted.z();
      }
    }
    for (int at = 0; at < sums.length; at += 3) {
      Vec3 unit = new Vec3(sums[at], sums[at + 1], sums[at + 2]).unit();
      vectors[at] = (float) unit.x();
      vectors[at + 1] = (float) unit.y();
      vectors[at + 2] = (float) unit.z();
    }
    for (int side = 0; side < soup.sides(); side++) {
      double least = 1;
      for (int corner = 0; corner < 3; corner++) {
        least = Math.min(least, at(soup, side, corner).dot(soup.normal(side)));
      }
      if (least > FLAT || least <= 0) {
        Arrays.fill(indices, 3 * side, 3 * side + 3, -1);
      }
    }
  }

  boolean isFlat(int side) {
    return indices[3 * side] < 0;
  }

  /** A side that happens to be flat amid curved ones belongs with them. */
  boolean isPlanar(Soup soup, Adjacency adjacency, int side) {
    int curved = 0;
    for (int corner = 0; corner < 3 && isFlat(side); corner++) {
      int next = adjacency.across(side, corner);
      curved += !isFlat(next) && soup.normal(next).dot(soup.normal(side)) > 0.5 ? 1 : 0;
    }
    return isFlat(side) && curved < 2;
  }

  Vec3 at(Soup soup, int side, int corner) {
    if (isFlat(side)) {
      return soup.normal(side);
    }
    int at = 3 * indices[3 * side + corner];
    return new Vec3(vectors[at], vectors[at + 1], vectors[at + 2]);
  }

  /** The unit normal at a point of a side, measured from the soup's origin. */
  Vec3 at(Soup soup, int side, Vec3 point) {
    if (isFlat(side)) {
      return soup.normal(side);
    }
    int triangle = side >> 1;
    Vec3 weights =
        weights(
            soup.corner(triangle, 0), soup.corner(triangle, 1), soup.corner(triangle, 2), point);
    return at(soup, side, 0)
        .times(Math.max(0, weights.x()))
        .plus(at(soup, side, 1).times(Math.max(0, weights.y())))
        .plus(at(soup, side, 2).times(Math.max(0, weights.z())))
        .unit();
  }

  /** The barycentric coordinates of a point's foot on the plane of a triangle. */
  static Vec3 weights(Vec3 a, Vec3 b, Vec3 c, Vec3 point) {
    Vec3 along = b.minus(a);
    Vec3 across = c.minus(a);
    Vec3 offset = point.minus(a);
    Vec3 normal = along.cross(across);
    double scale = 1 / normal.dot(normal);
    double second = offset.cross(across).dot(normal) * scale;
    double third = along.cross(offset).dot(normal) * scale;
    return new Vec3(1 - second - third, second, third);
  }
}
