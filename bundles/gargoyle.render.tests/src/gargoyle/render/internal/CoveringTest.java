package gargoyle.render.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.Colour;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.api.shape.Covering;
import gargoyle.api.shape.Crossing;
import gargoyle.api.shape.MeshShape;
import gargoyle.api.shape.Optics;
import gargoyle.api.shape.Shape;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Surface;
import java.io.DataOutput;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CoveringTest {

  /** A mesh that has moved from where its material was put on. */
  private static final class Moved extends MeshShape {
    private final Covering covering;

    Moved(Mesh rest, Vec3 shift, String material) {
      super(rest.transformed(Transform.translation(shift)));
      covering = new Covering(material, rest, (point, shade) -> shade.brighten(0.5));
    }

    @Override
    public String name() {
      return "moved";
    }

    @Override
    public Optics optics() {
      return new Optics(new Colour(0.1, 0.2, 0.3), false, 1.5, 1);
    }

    @Override
    public Optional<Covering> covering() {
      return Optional.of(covering);
    }

    @Override
    public void write(DataOutput out) {
      throw new UnsupportedOperationException("It is never stored");
    }
  }

  private static Shade seenFromAbove(String material) {
    Look ramp = (point, shade) -> shade.colour(point.x(), point.y(), point.footprint());
    Mesh floor = Primitives.plane(1, 1);
    try (Workers workers = new Workers(1)) {
      Subject subject =
          new Subject(
                  Surface.bare(floor, triangle -> true, workers),
                  List.of(new Subject.Finish("ramp", ramp)),
                  new int[floor.triangles()],
                  Layers.NONE,
                  List.of())
              .with(List.of(new Moved(Primitives.plane(2, 2), new Vec3(5, 7, 1), material)));
      Bodies bodies = new Bodies(subject);
      assertThat(bodies.cross(new Ray().from(5.4, 7.8, 3).along(0, 0, -1), 9)).isTrue();
      return bodies.shade(0.02, new Shade());
    }
  }

  @Test
  void patternMovesWithItsShapeUnderTheCoat() {
    Shade shade = seenFromAbove("ramp");
    assertThat(new double[] {shade.red(), shade.green(), shade.blue()})
        .containsExactly(new double[] {0.2, 0.4, 0.01}, within(1e-5));
  }

  @Test
  void opticsStandInForAMaterialThatHasGone() {
    assertThat(seenFromAbove("renamed").green()).isEqualTo(0.2);
  }

  @Test
  void coarseBallHasRoundNormalsAndCastsNoShadowOnItsLitSide() {
    Shape.Tracer tracer = new Moved(Primitives.sphere(1, 24), Vec3.ZERO, "").tracer();
    Crossing crossing = new Crossing();
    Spot spot = new Spot();
    for (int step = 1; step < 300; step++) {
      Vec3 out = Vec3.towards(step, 10);
      Ray ray =
          new Ray().from(3 * out.x(), 3 * out.y(), 3 * out.z()).along(-out.x(), -out.y(), -out.z());
      assertThat(tracer.cross(ray, 9, crossing)).isTrue();
      spot.on(crossing, ray);
      assertThat(spot.normal.minus(out).length()).isLessThan(0.03);
      Vec3 light = spot.normal.perpendicular().plus(spot.normal.times(0.01)).unit();
      assertThat(tracer.cross(spot.leave(ray).along(light.x(), light.y(), light.z()), 9, crossing))
          .isFalse();
    }
  }
}
