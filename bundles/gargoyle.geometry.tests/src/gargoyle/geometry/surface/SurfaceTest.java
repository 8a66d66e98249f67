package gargoyle.geometry.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Patches;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.shape.Spline;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurfaceTest {

  private static Surface build(Mesh mesh, double size) {
    try (Workers workers = new Workers(2)) {
      return Surface.build(mesh, triangle -> Detail.BASE, Resolution.of(size), workers);
    }
  }

  private static double area(Surface surface) {
    return IntStream.range(0, surface.texels()).mapToDouble(surface::area).sum();
  }

  private static Transform to(double x, double y, double z) {
    return Transform.translation(new Vec3(x, y, z));
  }

  @Property(seed = "1996", tries = 15)
  void tiltedBoxIsCoveredAndClosed(
      @ForAll @IntRange(min = 5, max = 85) int tilt, @ForAll @IntRange(max = 360) int turn) {
    Mesh box =
        Primitives.box(1, 0.7, 0.4)
            .transformed(
                Transform.rotation(new Vec3(1, 1, 0).unit(), tilt)
                    .then(Transform.rotation(Vec3.UP, turn)));
    Surface surface = build(box, 0.03);

    assertThat(area(surface)).isCloseTo(2 * (0.7 + 0.4 + 0.28), withinPercentage(0.5));
    for (int link = 0; link < Surface.DIRECTIONS * surface.texels(); link++) {
      int next = surface.neighbour(link / 4, link % 4);
      assertThat(next).isNotNegative();
      assertThat(surface.position(next).minus(surface.position(link / 4)).length())
          .isBetween(1e-4, 0.1);
    }
  }

  @Test
  void finelyDividedShellHasOneChartForEachSide() {
    List<List<Vec3>> net =
        IntStream.range(0, 4)
            .mapToObj(
                row ->
                    IntStream.range(0, 4)
                        .mapToObj(x -> new Vec3(x, 0.02 * (x * (3 - x) + row * (3 - row)), row))
                        .toList())
            .toList();

    assertThat(build(Patches.mesh(net, Spline.BEZIER, false, 32), 0.03).atlas().charts())
        .isEqualTo(2);
  }

  /** The ball has so many facets that only a sample of them is asked whether it is outdoors. */
  @ParameterizedTest
  @ValueSource(doubles = {0.02, 0.37})
  void fineBallSunkInABlockShowsOnlyItsCap(double showing) {
    double radius = 0.2;
    Mesh ball = Primitives.sphere(radius, 192);
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.box(2, 2, 1), Transform.IDENTITY)
            .add(ball, to(0, 0, 1 + showing - ball.bounds().max().z()))
            .build();
    Surface surface;
    try (Workers workers = new Workers(2)) {
      surface =
          Surface.build(
              mesh,
              triangle -> triangle < 12 ? Detail.CONTEXT : Detail.BASE,
              Resolution.of(0.003),
              workers);
    }

    double rowOfTexels = 0.003 * 2 * Math.PI * Math.sqrt(showing * (2 * radius - showing));

    assertThat(area(surface)).isCloseTo(2 * Math.PI * radius * showing, within(rowOfTexels));
  }

  @Test
  void onlyTheOutsideOfOverlappingBoxesGetsTexels() {
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.box(2, 1, 2), Transform.IDENTITY)
            .add(Primitives.box(0.5, 0.5, 0.5), to(0, 0, 0.2))
            .add(Primitives.box(1, 0.4, 0.2), to(0, -0.5, 1))
            .add(Primitives.box(2, 1, 1), to(1, 0, 0))
            .build();
    double block = 2 * 5 + 2 * 2 + 3;
    double sill = 2 * 0.2 + 2 * 0.04;

    assertThat(area(build(mesh, 0.02))).isCloseTo(block + sill, withinPercentage(0.2));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 3e-5, 8e-5, 1.2e-4})
  void veneerAHairInFrontOfAWallAddsNoArea(double gap) {
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.plane(2, 2), Transform.IDENTITY)
            .add(Primitives.plane(1, 1), to(0, 0, gap))
            .build();

    assertThat(area(build(mesh, 0.05))).isCloseTo(4, withinPercentage(0.1));
  }

  @Test
  void raisedSheetHasTwoSides() {
    Mesh sheet = Primitives.plane(1, 2).transformed(Transform.rotation(new Vec3(1, 0, 0), 60));

    assertThat(area(build(sheet, 0.05))).isCloseTo(4, withinPercentage(0.5));
  }

  @Test
  void smallerOfTwoCoincidentPartsShows() {
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.plane(2, 2), Transform.IDENTITY, part -> "wall")
            .add(Primitives.plane(0.5, 0.5), Transform.IDENTITY, part -> "sign")
            .build();
    Surface surface = build(mesh, 0.05);
    Ray ray = new Ray();
    for (double x = 0.003; x < 0.5; x += 0.01) {
      assertThat(surface.caster().hit(ray.from(x, 0.1, 1).along(0, 0, -1), 2)).isTrue();
      int shown = new SurfacePoint(surface).locate(ray).triangle();

      assertThat(mesh.parts().get(mesh.part(shown))).isEqualTo(x < 0.25 ? "sign" : "wall");
    }
  }

  @Test
  void wallsAtAShallowAngleStayFlat() {
    Surface surface =
        build(Primitives.extrusion(new double[] {0, 0, 8, 0, 8, 1, 4, 1.5, 0, 1}, 4), 0.1);
    SurfacePoint point = new SurfacePoint(surface);

    assertThat(
            IntStream.range(0, surface.texels())
                .filter(texel -> !point.locate(texel).flat())
                .count())
        .isZero();
  }

  @Test
  void smoothFieldShowsNoSeamOnASphere() {
    Surface surface = build(Primitives.sphere(1, 96), 0.02);
    float[] heights = new float[surface.texels()];
    IntStream.range(0, heights.length).forEach(texel -> heights[texel] = (float) surface.z(texel));
    SurfacePoint point = new SurfacePoint(surface);
    Ray ray = new Ray();
    double worst = 0;
    for (int key = 0; key < 50_000; key++) {
      ray.scatter(0, 1 - 2 * (key % 2), 0, key)
          .from(3 * ray.dx(), 3 * ray.dy(), 3 * ray.dz())
          .along(-ray.dx(), -ray.dy(), -ray.dz());
      assertThat(surface.caster().hit(ray, 3)).isTrue();
      worst = Math.max(worst, Math.abs(point.locate(ray).interpolate(heights) - point.z()));
    }

    assertThat(surface.atlas().charts()).isGreaterThan(3);
    assertThat(area(surface)).isCloseTo(4 * Math.PI, withinPercentage(0.5));
    assertThat(worst).as("the error, against one texel").isLessThan(0.02);
  }

  @Test
  void walkerKeepsItsLineAcrossCharts() {
    Surface surface = build(Primitives.cylinder(1, 1, 96), 0.02);
    Walker walker = new Walker(surface);
    Ray ray = new Ray().from(2, 0.01, 0.333).along(-1, 0, 0);
    assertThat(surface.caster().hit(ray, 2) && walker.place(ray)).isTrue();
    double angle = 0;
    for (int steps = 0; steps < 1000 && angle < 2 * Math.PI; steps++) {
      Vec3 before = walker.position();
      Vec3 way = Vec3.UP.cross(surface.normal(walker.texel()));
      walker.toEdge(way.x(), way.y(), way.z());
      walker.cross();
      angle += Math.asin(before.cross(walker.position()).z());
    }

    assertThat(angle).isGreaterThanOrEqualTo(2 * Math.PI);
    assertThat(walker.position().z()).isCloseTo(0.333, within(0.002));
  }

  @Test
  void sparseSamplesFindAnEdgeWithFewEvaluations() {
    Surface surface = build(Primitives.plane(2, 2), 0.01);
    AtomicIntegerArray asked = new AtomicIntegerArray(1);
    IntPredicate inside = texel -> surface.position(texel).length() < 0.6;
    try (Workers workers = new Workers(2)) {
      float[] values =
          SparseSampler.sample(
              surface,
              0.1,
              () ->
                  texel -> {
                    asked.incrementAndGet(0);
                    return inside.test(texel) ? 1 : 0;
                  },
              workers);

      assertThat(
              IntStream.range(0, values.length)
                  .mapToDouble(texel -> values[texel] * surface.area(texel))
                  .sum())
          .isCloseTo(Math.PI * 0.36, withinPercentage(0.5));
      assertThat(asked.get(0)).isLessThan(surface.texels() / 20);
    }
  }

  @Test
  void storedSurfaceComesBackTheSame() throws IOException {
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.sphere(0.5, 16), to(0, 0, 1))
            .add(Primitives.box(1, 1, 1), Transform.IDENTITY)
            .build();
    Surface surface = build(mesh, 0.05);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workers workers = Workers.backwards(2)) {
      surface.write(bytes, workers);
    }
    Surface read = Surface.read(new ByteArrayInputStream(bytes.toByteArray()), mesh);

    assertThat(read.arrays()).usingRecursiveComparison().isEqualTo(surface.arrays());
    assertThat(read.atlas()).usingRecursiveComparison().isEqualTo(surface.atlas());
    assertThat(read.skin()).usingRecursiveComparison().isEqualTo(surface.skin());
    assertThatThrownBy(
            () ->
                Surface.read(
                    new ByteArrayInputStream(bytes.toByteArray(), 0, bytes.size() - 9), mesh))
        .isInstanceOf(IOException.class);
  }

  @Test
  void tooFineASizeIsRefusedBeforeAnyAllocation() {
    assertThatThrownBy(() -> build(Primitives.box(100, 100, 100), 1e-4))
        .isInstanceOf(TooManyTexelsException.class);
  }
}
