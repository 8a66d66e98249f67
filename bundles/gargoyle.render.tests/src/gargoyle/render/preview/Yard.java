package gargoyle.render.preview;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Look;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A block 4 m wide and 3 m high on a wide ground. A panel 1 m wide, its middle at x = 1, lies flush
 * in its south wall, which is at y = -2.
 */
final class Yard {

  static final int WIDTH = 180;
  static final int HEIGHT = 120;
  static final LayerKey LEVEL = LayerKey.of("level", "m", "Height above the ground.");
  static final Look GREY = (point, shade) -> shade.colour(0.5, 0.5, 0.5).reflectance(0);

  final Vec3 at;
  final Surface surface;
  final Bounds bounds;

  Yard(Vec3 at) {
    this.at = at;
    Transform place = Transform.translation(at);
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.box(4, 4, 3), place, name -> "block")
            .add(
                Primitives.box(1, 1, 2),
                Transform.translation(at.plus(new Vec3(1, -1.5, 0))),
                name -> "panel")
            .add(Primitives.plane(4000, 4000), place, name -> "ground")
            .build();
    try (Workers workers = new Workers(1)) {
      surface =
          Surface.build(
              mesh,
              t -> mesh.parts().get(mesh.part(t)).equals("ground") ? Detail.CONTEXT : Detail.BASE,
              Resolution.of(0.1),
              workers);
    }
    bounds = surface.bounds();
  }

  BitSet part(String name) {
    Mesh mesh = surface.mesh();
    BitSet triangles = new BitSet();
    IntStream.range(0, mesh.triangles())
        .filter(triangle -> mesh.parts().get(mesh.part(triangle)).equals(name))
        .forEach(triangles::set);
    return triangles;
  }

  /** One layer: each texel's height above the ground, times a factor. */
  Layers levels(double factor) {
    float[] values = new float[surface.texels()];
    for (int texel = 0; texel < values.length; texel++) {
      values[texel] = (float) (factor * (surface.z(texel) - at.z()));
    }
    return new Layers(List.<Layer>of(new MutableLayer(LEVEL, values)));
  }

  Subject subject(Look material, Layers layers, Look... appearances) {
    return new Subject(
        surface,
        List.of(new Subject.Finish("stone", material)),
        new int[surface.mesh().triangles()],
        layers,
        List.of(appearances));
  }

  Perspective camera(double azimuth, double elevation) {
    Vec3 target = bounds.centre();
    Vec3 eye = target.plus(Vec3.towards(azimuth, elevation).times(12));
    return new Perspective(eye, target, 35, (double) WIDTH / HEIGHT, false);
  }

  Order.Screen screen(double azimuth, double elevation) {
    return new Order.Screen(Lens.of(camera(azimuth, elevation)), WIDTH, HEIGHT, 1);
  }

  /** The index of the pixel that shows a place, which is measured from the block's foot. */
  int pixel(Frame frame, double x, double y, double z) {
    Vec3 seen = frame.order().screen().lens().project(at.plus(new Vec3(x, y, z)));
    return (int) (seen.y() * frame.height()) * frame.width() + (int) (seen.x() * frame.width());
  }
}
