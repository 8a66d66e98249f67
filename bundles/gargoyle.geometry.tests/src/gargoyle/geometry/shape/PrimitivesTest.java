package gargoyle.geometry.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PrimitivesTest {

  private record Edge(int from, int to) {}

  @Test
  void boxStandsCentredOnTheGround() {
    Mesh box = Primitives.box(2, 3, 5);
    assertThat(box.bounds()).isEqualTo(new Bounds(new Vec3(-1, -1.5, 0), new Vec3(1, 1.5, 5)));
    assertThat(box.area()).isCloseTo(62, within(1e-12));
    assertSolid(box, 30);
  }

  @Test
  void planeFacesUp() {
    Mesh plane = Primitives.plane(2, 3);
    assertThat(plane.areaVector(0).plus(plane.areaVector(1)).z()).isEqualTo(6);
    assertThat(plane.bounds()).isEqualTo(new Bounds(new Vec3(-1, -1.5, 0), new Vec3(1, 1.5, 0)));
  }

  @Property(seed = "1", tries = 50)
  void cylinderIsARegularPrism(@ForAll @IntRange(min = 3, max = 100) int segments) {
    Mesh cylinder = Primitives.cylinder(2, 3, segments);
    double base = 4 * polygonArea(segments);
    double perimeter = 4 * segments * Math.sin(Math.PI / segments);
    assertThat(cylinder.area()).isCloseTo(2 * base + 3 * perimeter, within(1e-9));
    assertThat(cylinder.bounds().min().z()).isZero();
    assertSolid(cylinder, 3 * base);
  }

  @Test
  void sphereOfFourSegmentsIsAnOctahedron() {
    assertSolid(Primitives.sphere(1, 4), 4.0 / 3);
  }

  @Test
  void fineSphereApproachesTheTrueOne() {
    Mesh sphere = Primitives.sphere(2, 255);
    assertThat(sphere.area()).isCloseTo(16 * Math.PI, withinPercentage(0.02));
    assertThat(volume(sphere)).isCloseTo(32 * Math.PI / 3, withinPercentage(0.04));
    assertThat(sphere.bounds().centre().z()).isZero();
  }

  @Property(seed = "2", tries = 200)
  void extrudedStarIsSolidInEitherWinding(
      @ForAll @Size(min = 3, max = 30) List<@DoubleRange(min = 0.1, max = 5) Double> radii,
      @ForAll boolean clockwise) {
    double step = 2 * Math.PI / radii.size();
    double[] yz = new double[2 * radii.size()];
    double area = 0;
    for (int point = 0; point < radii.size(); point++) {
      yz[2 * point] = radii.get(point) * Math.cos(step * point);
      yz[2 * point + 1] = radii.get(point) * Math.sin(step * point) * (clockwise ? -1 : 1);
      area += radii.get(point) * radii.get((point + 1) % radii.size()) * Math.sin(step) / 2;
    }
    assertSolid(Primitives.extrusion(yz, 3), 3 * area);
  }

  @Test
  void repeatedPointsAndPointsInLineLeaveNoSlivers() {
    Mesh step =
        Primitives.extrusion(
            new double[] {0, 0, 1, 0, 2, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2, 0, 0}, 1);
    assertThat(step.area()).isCloseTo(2 * 3 + 8, within(1e-12));
    assertSolid(step, 3);
  }

  @Property(seed = "1", tries = 20)
  void partOfATurnIsASolidOfSoManyWedges(@ForAll @IntRange(min = 1, max = 359) int degrees) {
    double sector = 6 * Math.sin(Math.toRadians(degrees / 6.0)) / 2;
    assertSolid(Primitives.lathe(new double[] {1, 0, 0, 3}, 6, degrees), sector);
    assertSolid(
        Primitives.lathe(new double[] {1, 0, 2, 0, 2, 1, 1, 1, 1, 0}, 6, degrees), 3 * sector);
  }

  @Test
  void lathedConeIsSolidFromEitherEnd() {
    assertSolid(Primitives.lathe(new double[] {1, 0, 0, 3}, 12), polygonArea(12));
    assertSolid(Primitives.lathe(new double[] {0, 3, 1, 0, 0, 0}, 12), polygonArea(12));
  }

  @Test
  void profileThatReturnsToItsStartMakesARing() {
    assertSolid(
        Primitives.lathe(new double[] {1, 0, 2, 0, 2, 1, 1, 1, 1, 0}, 9), 3 * polygonArea(9));
  }

  @Test
  void crossedProfileIsRefusedWithThePlace() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Primitives.extrusion(new double[] {0, 0, 1, 1, 1, 0, 0, 1}, 1))
        .withMessage("The profile crosses or touches itself at (0.500, 0.500).");
  }

  @Test
  void impossibleDimensionsAreNamed() {
    assertRefused(() -> Primitives.extrusion(new double[] {0, 0, 1, 1, 0, 0}, 1), "at least 3");
    assertRefused(() -> Primitives.extrusion(new double[] {0, 0, 1, 1, 2, 2}, 1), "touches itself");
    assertRefused(() -> Primitives.extrusion(new double[] {0, 0, 1}, 1), "two numbers");
    assertRefused(() -> Primitives.lathe(new double[] {1, 0, -1, 1}, 8), "negative radius");
    assertRefused(() -> Primitives.lathe(new double[] {1, 0, Double.NaN, 1}, 8), "Point 2");
    assertRefused(() -> Primitives.lathe(new double[] {1, 0}, 8), "at least 2");
    assertRefused(() -> Primitives.box(1, 0, 1), "depth");
    assertRefused(() -> Primitives.sphere(1, Integer.MAX_VALUE), "segments");
  }

  private static void assertRefused(Runnable shape, String words) {
    assertThatIllegalArgumentException().isThrownBy(shape::run).withMessageContaining(words);
  }

  /** The area of a regular polygon in the unit circle. */
  private static double polygonArea(int sides) {
    return sides * Math.sin(2 * Math.PI / sides) / 2;
  }

  /** Each edge is walked once each way, and a positive volume means that the fronts face out. */
  private static void assertSolid(Mesh mesh, double volume) {
    assertClosed(mesh);
    assertThat(volume(mesh)).isCloseTo(volume, within(1e-9));
  }

  static void assertClosed(Mesh mesh) {
    Set<Edge> edges = new HashSet<>();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      assertThat(mesh.areaVector(triangle).length()).isPositive();
      for (int corner = 0; corner < 3; corner++) {
        edges.add(new Edge(mesh.vertex(triangle, corner), mesh.vertex(triangle, (corner + 1) % 3)));
      }
    }
    assertThat(edges)
        .hasSize(3 * mesh.triangles())
        .allMatch(edge -> edges.contains(new Edge(edge.to(), edge.from())));
  }

  /** By the divergence theorem. */
  static double volume(Mesh mesh) {
    double volume = 0;
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      volume += mesh.areaVector(triangle).dot(mesh.corner(triangle, 0)) / 3;
    }
    return volume;
  }
}
