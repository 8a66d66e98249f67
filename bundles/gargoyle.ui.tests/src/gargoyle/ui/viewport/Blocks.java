package gargoyle.ui.viewport;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Look;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.List;

/** A red block, 4 m wide and 3 m high, on a wide ground at survey coordinates. */
final class Blocks {

  static final Vec3 FOOT = new Vec3(2_600_000, 5_400_000, 400);

  private Blocks() {}

  static Scenery scenery(Look... appearances) {
    Transform place = Transform.translation(FOOT);
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.box(4, 4, 3), place, name -> "block")
            .add(Primitives.plane(4000, 4000), place, name -> "ground")
            .build();
    try (Workers workers = new Workers(1)) {
      Surface surface =
          Surface.build(
              mesh, t -> t < 12 ? Detail.BASE : Detail.CONTEXT, Resolution.of(0.2), workers);
      Subject subject =
          new Subject(
              surface,
              List.of(new Subject.Finish("brick", (point, shade) -> shade.colour(0.6, 0.1, 0.1))),
              new int[mesh.triangles()],
              new Layers(
                  List.of(
                      even("rain", "mm", 1234, surface), even("moss.cover", "", 0.25f, surface))),
              List.of(appearances));
      return Scenery.of(subject, surface.bounds(), 0, new Daylight(Vec3.towards(200, 40), 0.3));
    }
  }

  private static MutableLayer even(String id, String unit, float value, Surface surface) {
    float[] values = new float[surface.texels()];
    Arrays.fill(values, value);
    return new MutableLayer(LayerKey.of(id, unit, ""), values);
  }
}
