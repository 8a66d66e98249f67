package gargoyle.geometry.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PolygonsTest {

  @Property(seed = "1", tries = 200)
  void concavePolygonKeepsAreaAndWindingInAnyPlaneFarFromTheOrigin(
      @ForAll @IntRange(max = 359) int azimuth,
      @ForAll @IntRange(max = 359) int tilt,
      @ForAll @IntRange(max = 7) int start) {
    Transform place =
        Transform.rotation(Vec3.towards(azimuth, 0), tilt)
            .then(Transform.translation(new Vec3(5e5, 6e6, 100)));
    List<Vec3> notched = level(0, 0, 3, 0, 3, 2, 2, 2, 2, 1, 1, 1, 1, 2, 0, 2);
    Collections.rotate(notched, start);
    assertCovers(notched.stream().map(place::point).toList(), place.z(), 5);
  }

  @Test
  void holeReachedAlongADoubledEdgeStaysOpen() {
    assertCovers(level(0, 0, 3, 0, 3, 3, 0, 3, 0, 0, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1), Vec3.UP, 8);
  }

  @Test
  void twoCornersGiveNoTriangle() {
    assertThat(Polygons.triangulate(level(0, 0, 1, 1))).isEmpty();
  }

  @Property(seed = "2", tries = 2000)
  void tangledPolygonStillGetsTrianglesOverItsCorners(
      @ForAll @Size(min = 3, max = 12) List<@IntRange(max = 31) Integer> cells) {
    List<Vec3> corners =
        cells.stream().map(cell -> new Vec3(cell & 3, cell >> 2 & 3, cell >> 4)).toList();
    assertThat(Arrays.stream(Polygons.triangulate(corners)))
        .isNotEmpty()
        .allMatch(corner -> corner >= 0 && corner < corners.size());
  }

  private static List<Vec3> level(double... xy) {
    List<Vec3> corners = new ArrayList<>();
    for (int index = 0; index < xy.length; index += 2) {
      corners.add(new Vec3(xy[index], xy[index + 1], 0));
    }
    return corners;
  }

  private static void assertCovers(List<Vec3> corners, Vec3 normal, double area) {
    int[] triangles = Polygons.triangulate(corners);
    assertThat(triangles).hasSize(3 * (corners.size() - 2));
    double sum = 0;
    for (int first = 0; first < triangles.length; first += 3) {
      Vec3 a = corners.get(triangles[first]);
      Vec3 b = corners.get(triangles[first + 1]);
      Vec3 c = corners.get(triangles[first + 2]);
      double facing = b.minus(a).cross(c.minus(a)).dot(normal) / 2;
      assertThat(facing).isGreaterThan(-1e-6);
      sum += facing;
    }
    assertThat(sum).isCloseTo(area, within(1e-6));
  }
}
