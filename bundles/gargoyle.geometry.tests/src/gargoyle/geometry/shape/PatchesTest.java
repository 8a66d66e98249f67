package gargoyle.geometry.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PatchesTest {

  /** Four Bézier spans with handles this long stay within 0.03 % of a circle. */
  private static final double HANDLE = 4 * (Math.sqrt(2) - 1) / 3;

  private static List<List<Vec3>> net(long seed, int rows, int columns) {
    Random random = new Random(seed);
    return IntStream.range(0, rows)
        .mapToObj(
            row ->
                IntStream.range(0, columns)
                    .mapToObj(x -> new Vec3(x + random.nextDouble() / 2, row, random.nextDouble()))
                    .toList())
        .toList();
  }

  private static double[] bernstein(double t) {
    double s = 1 - t;
    return new double[] {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
  }

  private static double[] uniform(double t) {
    double s = 1 - t;
    return new double[] {
      s * s * s / 6, (4 - 3 * t * t * (1 + s)) / 6, (4 - 3 * s * s * (1 + t)) / 6, t * t * t / 6
    };
  }

  private static Vec3 sum(List<List<Vec3>> net, int row, int column, double[] up, double[] along) {
    Vec3 sum = Vec3.ZERO;
    for (int at = 0; at < 16; at++) {
      List<Vec3> points = net.get(row + at / 4);
      Vec3 point = points.get((column + at % 4) % points.size());
      sum = sum.plus(point.times(up[at / 4] * along[at % 4]));
    }
    return sum;
  }

  private static List<Vec3> vertices(Mesh mesh) {
    return IntStream.range(0, mesh.vertices()).mapToObj(mesh::position).toList();
  }

  private static void assertHas(Mesh mesh, Vec3 point) {
    assertThat(vertices(mesh)).anyMatch(vertex -> vertex.minus(point).length() < 1e-12);
  }

  @Property(seed = "1996", tries = 10)
  void bezierVerticesAreTheBernsteinSums(@ForAll long seed) {
    List<List<Vec3>> net = net(seed, 7, 10);
    Mesh mesh = Patches.mesh(net, Spline.BEZIER, false, 5);

    assertThat(mesh.vertices()).isEqualTo(11 * 16);
    assertThat(mesh.triangles()).isEqualTo(2 * 10 * 15);
    for (int patch = 0; patch < 6; patch++) {
      for (int at = 0; at < 36; at++) {
        double[] up = bernstein(at / 6 / 5.0);
        assertHas(mesh, sum(net, patch / 3 * 3, patch % 3 * 3, up, bernstein(at % 6 / 5.0)));
      }
    }
  }

  @Property(seed = "1996", tries = 10)
  void closedSplineFollowsTheUniformBasisRoundAndInItsMiddleSpan(@ForAll long seed) {
    List<List<Vec3>> net = net(seed, 8, 5);
    Mesh mesh = Patches.mesh(net, Spline.B_SPLINE, true, 4);

    assertThat(mesh.vertices()).isEqualTo(21 * 20);
    for (int at = 0; at < 100; at++) {
      assertHas(mesh, sum(net, 2, at / 20, uniform(at % 5 / 4.0), uniform(at / 5 % 4 / 4.0)));
    }
  }

  @Test
  void openSplineOfFourPointsIsTheBezierPatch() {
    assertThat(vertices(Patches.mesh(net(1, 4, 4), Spline.B_SPLINE, false, 6)))
        .isEqualTo(vertices(Patches.mesh(net(1, 4, 4), Spline.BEZIER, false, 6)));
  }

  @Test
  void clampedSplineOverItsGrevillePointsIsAStraightLine() {
    List<Vec3> line =
        Stream.of(0.0, 1 / 3.0, 1.0, 2.0, 3.0, 11 / 3.0, 4.0).map(x -> new Vec3(x, 0, 0)).toList();
    for (int step = 0; step < 20; step++) {
      assertThat(Spline.B_SPLINE.point(line, false, step / 5, step % 5 / 5.0).x())
          .isCloseTo(step / 5.0, within(1e-12));
    }
  }

  @Property(seed = "1996", tries = 10)
  void separateNetsMeetInTheSameVertices(@ForAll long seed) {
    List<List<Vec3>> net = net(seed, 7, 7);
    List<Vec3> lower = vertices(Patches.mesh(net.subList(0, 4), Spline.BEZIER, false, 7));
    List<Vec3> upper = vertices(Patches.mesh(net.subList(3, 7), Spline.BEZIER, false, 7));

    assertThat(lower.stream().filter(upper::contains)).hasSize(15);
  }

  @Property(seed = "1996", tries = 10)
  void ballIsWatertightAtItsSeamAndPoles(@ForAll @IntRange(min = 1, max = 20) int segments) {
    for (Spline spline : Spline.values()) {
      Mesh ball = Patches.mesh(ball(), spline, true, segments);
      PrimitivesTest.assertClosed(ball);
      assertThat(ball.vertices() - ball.triangles() / 2).as("Euler's number").isEqualTo(2);
    }
  }

  @Test
  void ballFacesOutAndHoldsTheVolumeOfASphere() {
    assertThat(PrimitivesTest.volume(Patches.mesh(ball(), Spline.BEZIER, true, 40)))
        .isCloseTo(4 * Math.PI / 3, withinPercentage(0.2));
  }

  private static List<List<Vec3>> ball() {
    double[] radii = {0, HANDLE, 1, 1, 1, HANDLE, 0};
    double[] heights = {-1, -1, -HANDLE, 0, HANDLE, 1, 1};
    double[] cosines = {1, 1, HANDLE, 0, -HANDLE, -1, -1, -1, -HANDLE, 0, HANDLE, 1};
    List<List<Vec3>> rows = new ArrayList<>();
    for (int row = 0; row < 7; row++) {
      double radius = radii[row];
      double z = heights[row];
      rows.add(
          IntStream.range(0, 12)
              .mapToObj(at -> new Vec3(radius * cosines[at], radius * cosines[(at + 9) % 12], z))
              .toList());
    }
    return rows;
  }

  @Test
  void netThatMakesNoSurfaceIsRefusedWithItsCause() {
    List<List<Vec3>> ragged = new ArrayList<>(net(1, 4, 4));
    ragged.set(2, ragged.get(2).subList(0, 3));
    List<Vec3> line = IntStream.range(0, 4).mapToObj(at -> new Vec3(at, at, 0)).toList();

    assertRefused(List.of(), Spline.B_SPLINE, false, 1, "at least 4 rows, and this one has 0");
    assertRefused(net(1, 5, 4), Spline.BEZIER, false, 1, "4, 7, 10 or more rows");
    assertRefused(net(1, 4, 4), Spline.BEZIER, true, 1, "3, 6, 9 or more points in a row");
    assertRefused(ragged, Spline.BEZIER, false, 1, "Row 3 of the patch has 3 points");
    assertRefused(List.of(line, line, line, line), Spline.BEZIER, false, 3, "no area");
    assertRefused(net(1, 7, 7), Spline.BEZIER, false, 1024, "more than 4 million triangles");
  }

  private static void assertRefused(
      List<List<Vec3>> net, Spline spline, boolean closed, int segments, String words) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Patches.mesh(net, spline, closed, segments))
        .withMessageContaining(words);
  }
}
