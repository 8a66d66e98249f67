package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Which side of which triangle continues a side over each of its edges. The triangles round an edge
 * are sorted by angle, and two sides are joined when they bound the same wedge of space. So fins,
 * flipped faces and open edges need no special case: at an open edge a side meets its own back.
 */
final class Adjacency {

  /** An edge of a triangle, as {@code 3 * triangle + corner}, at its angle round that edge. */
  private record Spoke(int edge, double angle) {}

  private final Soup soup;
  private final int[] across;

  Adjacency(Soup soup) {
    this.soup = soup;
    across = new int[3 * soup.sides()];
    int[] corners = soup.corners();
    TripleIndex distinct = new TripleIndex(corners.length);
    int[] edgeOf = new int[corners.length];
    for (int edge = 0; edge < corners.length; edge++) {
      int a = corners[edge];
      int b = corners[edge - edge % 3 + (edge + 1) % 3];
      edgeOf[edge] = distinct.add(Math.min(a, b), Math.max(a, b), 0);
    }
    Groups fans = new Groups(edgeOf, distinct.size());
    for (int fan = 0; fan < fans.count(); fan++) {
      int[] edges = fans.size(fan) > 2 ? byAngle(fans.members(fan)) : fans.members(fan);
      for (int i = 0; i < edges.length; i++) {
        join(edges[i], edges[(i + 1) % edges.length]);
      }
    }
  }

  /** The side beyond the edge that starts at a corner of a side's triangle. */
  int across(int side, int corner) {
    return across[3 * side + corner];
  }

  /** Joins the side of one triangle that faces the way of turning to the next, which faces it. */
  private void join(int edge, int nextEdge) {
    int leading = leadingSide(edge);
    int trailing = leadingSide(nextEdge) ^ 1;
    across[3 * leading + edge % 3] = trailing;
    across[3 * trailing + nextEdge % 3] = leading;
  }

  /** Corners are sorted, so only a triangle's last edge runs against its own direction. */
  private static int leadingSide(int edge) {
    return 2 * (edge / 3) + (edge % 3 == 2 ? 1 : 0);
  }

  private int[] byAngle(int[] edges) {
    int triangle = edges[0] / 3;
    int corner = edges[0] % 3;
    Vec3 start = soup.corner(triangle, corner == 1 ? 1 : 0);
    Vec3 axis = soup.corner(triangle, corner == 0 ? 1 : 2).minus(start).unit();
    Vec3 x = axis.perpendicular();
    Vec3 y = axis.cross(x);
    return Arrays.stream(edges)
        .mapToObj(
            edge -> {
              Vec3 out = soup.corner(edge / 3, (edge + 2) % 3).minus(start);
              return new Spoke(edge, Math.atan2(out.dot(y), out.dot(x)));
            })
        .sorted(Comparator.comparingDouble(Spoke::angle))
        .mapToInt(Spoke::edge)
        .toArray();
  }
}
