package gargoyle.geometry.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RayCasterTest {

  private static Vec3 corner(float[] positions, int vertex) {
    return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  /** The plane's equation, then the side of each edge: another method than the caster's. */
  private static double nearest(float[] positions, Vec3 start, Vec3 way) {
    double nearest = Double.POSITIVE_INFINITY;
    for (int first = 0; first < positions.length / 3; first += 3) {
      Vec3 a = corner(positions, first);
      Vec3 normal =
          corner(positions, first + 1).minus(a).cross(corner(positions, first + 2).minus(a));
      double distance = a.minus(start).dot(normal) / way.dot(normal);
      boolean inside = distance > 0;
      for (int edge = 0; edge < 3; edge++) {
        Vec3 from = corner(positions, first + edge);
        Vec3 along = corner(positions, first + (edge + 1) % 3).minus(from);
        inside &= along.cross(start.plus(way.times(distance)).minus(from)).dot(normal) >= 0;
      }
      nearest = inside ? Math.min(nearest, distance) : nearest;
    }
    return nearest;
  }

  private static Vec3 anywhere(Random random) {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }

  @Property(seed = "1996", tries = 30)
  void bothKernelsFindTheNearestOfAllTriangles(
      @ForAll long seed, @ForAll @IntRange(max = 300) int triangles) {
    Random random = new Random(seed);
    float[] positions = new float[9 * triangles];
    for (int i = 0; i < positions.length; i++) {
      positions[i] =
          (float)
              (i % 9 < 3 ? random.nextGaussian() : positions[i - 3] + 0.4 * random.nextGaussian());
    }
    int[] corners = IntStream.range(0, 3 * triangles).toArray();
    RayCaster scalar = new RayCaster(Vec3.ZERO, positions, corners, 0, new ScalarKernel());
    RayCaster vector = new RayCaster(Vec3.ZERO, positions, corners, 0, new VectorKernel());
    for (int trial = 0; trial < 50; trial++) {
      Vec3 start = anywhere(random);
      Vec3 way = trial % 5 == 0 ? Vec3.UP : anywhere(random).unit();
      Ray one = new Ray().from(start.x(), start.y(), start.z()).along(way.x(), way.y(), way.z());
      Ray other = new Ray().from(start.x(), start.y(), start.z()).along(way.x(), way.y(), way.z());
      double expected = nearest(positions, start, way);
      boolean hits = Double.isFinite(expected);

      assertThat(
              List.of(
                  scalar.hit(one, 100),
                  vector.hit(other, 100),
                  scalar.blocked(one),
                  vector.blocked(other)))
          .containsOnly(hits);
      assertThat(other.distance())
          .isEqualTo(one.distance())
          .isCloseTo(hits ? expected : 0, within(1e-3));
      assertThat(scalar.hit(one, hits ? expected - 0.002 : 100)).isFalse();
    }
  }

  @Property(seed = "1996", tries = 20)
  void trianglesNearABoxAreThoseWhoseOwnBoxesTouchIt(@ForAll long seed) {
    Random random = new Random(seed);
    float[] positions = new float[9 * 100];
    for (int i = 0; i < positions.length; i++) {
      positions[i] =
          (float)
              (i % 9 < 3 ? random.nextGaussian() : positions[i - 3] + 0.2 * random.nextGaussian());
    }
    RayCaster caster = new RayCaster(Vec3.ZERO, positions, IntStream.range(0, 300).toArray(), 0);
    Bounds box = Bounds.EMPTY.with(anywhere(random)).with(anywhere(random));
    for (int triangle = 0; triangle < 100; triangle++) {
      int sought = triangle;
      Bounds own = Bounds.EMPTY;
      for (int corner = 0; corner < 3; corner++) {
        own = own.with(corner(positions, 3 * triangle + corner));
      }

      assertThat(caster.anyNear(box, found -> found == sought)).isEqualTo(own.touches(box));
    }
  }

  @Property(seed = "1996", tries = 200)
  void scatteredRayTurnsAboutTheNormalByItsSecondNumber(@ForAll long seed) {
    double turn = new Random(seed).nextDouble();
    Ray ray = new Ray().scatter(0, 0, 1, 0.25, turn);

    assertThat(ray.dx()).isCloseTo(Math.cos(2 * Math.PI * turn) / 2, within(1e-8));
    assertThat(ray.dy()).isCloseTo(Math.sin(2 * Math.PI * turn) / 2, within(1e-8));
  }

  @Test
  void noRaySlipsThroughAVertexOrAnEdgeOfAClosedMesh() {
    Mesh sphere = Primitives.sphere(1, 128);
    try (Workers workers = new Workers(1)) {
      RayCaster caster =
          Surface.build(sphere, triangle -> Detail.BASE, Resolution.of(0.2), workers).caster();
      Ray ray = new Ray();
      for (int corner = 0; corner < 6 * sphere.triangles(); corner++) {
        Vec3 at =
            sphere
                .corner(corner / 6, corner % 3)
                .plus(sphere.corner(corner / 6, (corner + corner % 6 / 3) % 3));

        ray.from(5 * at.x(), 5 * at.y(), 5 * at.z()).along(-at.x(), -at.y(), -at.z());

        assertThat(caster.hit(ray, 4.6)).isTrue();
      }
    }
  }

  @Test
  void scatteredRaysFollowTheCosineLaw() {
    Vec3 normal = new Vec3(1, -2, -2).unit();
    Ray ray = new Ray();
    Vec3 sum = Vec3.ZERO;
    for (int key = 0; key < 100_000; key++) {
      ray.scatter(normal.x(), normal.y(), normal.z(), key);
      sum = sum.plus(new Vec3(ray.dx(), ray.dy(), ray.dz()));
    }

    assertThat(sum.times(1e-5).minus(normal.times(2.0 / 3)).length()).isLessThan(0.005);
  }
}
