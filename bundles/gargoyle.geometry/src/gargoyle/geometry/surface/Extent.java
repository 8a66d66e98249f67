package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;

/** The rectangle around some sides, along two axes, in metres. */
record Extent(double minU, double maxU, double minV, double maxV) {

  static Extent of(Soup soup, int[] sides, Vec3 u, Vec3 v) {
    double minU = Double.POSITIVE_INFINITY;
    double minV = minU;
    double maxU = -minU;
    double maxV = -minU;
    for (int side : sides) {
      for (int corner = 0; corner < 3; corner++) {
        Vec3 point = soup.corner(side >> 1, corner);
        minU = Math.min(minU, point.dot(u));
        maxU = Math.max(maxU, point.dot(u));
        minV = Math.min(minV, point.dot(v));
        maxV = Math.max(maxV, point.dot(v));
      }
    }
    return new Extent(minU, maxU, minV, maxV);
  }
}
