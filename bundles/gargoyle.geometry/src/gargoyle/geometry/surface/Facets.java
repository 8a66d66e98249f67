package gargoyle.geometry.surface;

import java.util.Arrays;
import java.util.List;

/**
 * Tells planes from the facets of a gentle curve, which are as good as flat one by one. With a
 * chart each they would break up the flow over a finely divided shell.
 */
final class Facets {

  private static final double GENTLE = Math.cos(Math.toRadians(3));

  /** A plane of more texels than this keeps its chart. */
  private static final double LARGEST = 400;

  private final Soup soup;
  private final Adjacency adjacency;
  private final double[] curved;
  private final Patch[] planeOf;

  private Facets(Soup soup, Adjacency adjacency, List<Patch> planes, double[] curved) {
    this.soup = soup;
    this.adjacency = adjacency;
    this.curved = curved;
    planeOf = new Patch[soup.sides()];
    planes.forEach(plane -> Arrays.stream(plane.sides()).forEach(side -> planeOf[side] = plane));
  }

  /**
   * Returns the true planes, and adds the sides of the others to those that are curved.
   *
   * @param curved the texel size of each curved side, and 0 for the rest
   */
  static List<Patch> sift(Soup soup, Adjacency adjacency, List<Patch> planes, double[] curved) {
    Facets facets = new Facets(soup, adjacency, planes, curved);
    for (Patch plane : planes) {
      if (facets.isFacet(plane)) {
        Arrays.stream(plane.sides()).forEach(side -> curved[side] = plane.size());
      }
    }
    return planes.stream().filter(plane -> curved[plane.sides()[0]] == 0).toList();
  }

  /** A facet is small, and bends gently into its neighbours along most of what it shares. */
  private boolean isFacet(Patch plane) {
    double area = 0;
    double excess = 0;
    for (int side : plane.sides()) {
      area += soup.area(side >> 1);
      if (area > LARGEST * plane.size() * plane.size()) {
        return false;
      }
      for (int corner = 0; corner < 3; corner++) {
        int next = adjacency.across(side, corner);
        if (planeOf[next] != plane && next >> 1 != side >> 1) {
          double length =
              soup.corner(side >> 1, corner)
                  .minus(soup.corner(side >> 1, (corner + 1) % 3))
                  .length();
          double size = planeOf[next] == null ? curved[next] : planeOf[next].size();
          boolean gentle = size == plane.size() && soup.normal(next).dot(plane.normal()) > GENTLE;
          excess += gentle ? length : -length;
        }
      }
    }
    return excess > 0;
  }
}
