package gargoyle.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.shape.Primitives;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class SolidTest {

  private static final Mesh BOARD = Primitives.box(0.2, 2, 0.04);

  /** Faces that two boards press together cannot be seen, and are left out. */
  private static long pieces(Mesh mesh) {
    return IntStream.range(0, mesh.triangles())
        .filter(t -> mesh.areaVector(t).x() == 0)
        .mapToObj(mesh::solid)
        .distinct()
        .count();
  }

  /** The same triangles with no vertex shared, as STL has them. */
  private static Mesh split(Mesh mesh) {
    MeshBuilder soup = new MeshBuilder();
    for (int t = 0; t < mesh.triangles(); t++) {
      soup.triangle(
          soup.vertex(mesh.corner(t, 0)),
          soup.vertex(mesh.corner(t, 1)),
          soup.vertex(mesh.corner(t, 2)));
    }
    return soup.build();
  }

  @Property(seed = "2005", tries = 30)
  void boardAndLogKeepTheirAxesHoweverTheyLie(
      @ForAll @DoubleRange(min = 0, max = 360) double degrees) {
    Transform turn =
        Transform.rotation(new Vec3(1, 2, 3).unit(), degrees)
            .then(Transform.translation(new Vec3(500, 20, 3)));
    Solid board = split(BOARD.transformed(turn)).solid(5);
    Solid log = Primitives.cylinder(0.1, 3, 24).transformed(turn).solid(0);

    assertThat(board.sawn()).isTrue();
    assertThat(board.size().minus(new Vec3(2, 0.2, 0.04)).length()).isLessThan(1e-6);
    assertThat(board.centre().minus(turn.point(new Vec3(0, 0, 0.02))).length()).isLessThan(1e-6);
    assertThat(board.along().cross(turn.direction(new Vec3(0, 1, 0))).length()).isLessThan(1e-6);
    assertThat(log.sawn()).isFalse();
    assertThat(log.along().cross(turn.direction(Vec3.UP)).length()).isLessThan(1e-6);
    assertThat(log.size().y()).isCloseTo(0.2, within(0.002));
  }

  @Test
  void boardsThatTouchAreSeparatePiecesEvenWithNoSharedVertices() {
    MeshBuilder floor = new MeshBuilder();
    for (int board = 0; board < 4; board++) {
      floor.add(BOARD, Transform.translation(new Vec3(0.2 * board, 0, 0)));
    }
    Mesh mesh = floor.build();

    assertThat(pieces(mesh)).isEqualTo(4);
    assertThat(pieces(split(mesh))).isEqualTo(4);
    assertThat(mesh.solid(0).key()).isNotEqualTo(mesh.solid(BOARD.triangles()).key());
  }

  @Test
  void squarePanelTakesAnEdgeAndNotADiagonal() {
    assertThat(Primitives.box(1, 0.02, 1).solid(0).along().z()).isCloseTo(1, within(1e-9));
    assertThat(Math.abs(Primitives.plane(1, 1).solid(0).along().x())).isCloseTo(1, within(1e-9));
  }

  @Test
  void triangleWithNoAreaStillHasUnitAxes() {
    MeshBuilder point = new MeshBuilder();
    point.triangle(point.vertex(Vec3.UP), point.vertex(Vec3.UP), point.vertex(Vec3.UP));
    Solid solid = point.build().solid(0);

    assertThat(Math.abs(solid.along().cross(solid.across()).dot(solid.through())))
        .isCloseTo(1, within(1e-9));
  }
}
