package gargoyle.io.export;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Look;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import java.util.List;

/** Small subjects to export. */
final class Subjects {

  private Subjects() {}

  /**
   * A mesh in "brick", whose part "ground" is context. Its layer "level" holds each texel's z, and
   * its layer "roughness" zeros.
   */
  static Subject of(Mesh mesh, Look look) {
    Surface surface;
    try (Workers workers = new Workers(1)) {
      surface =
          Surface.build(
              mesh,
              at -> mesh.parts().get(mesh.part(at)).equals("ground") ? Detail.CONTEXT : Detail.BASE,
              Resolution.of(0.02),
              workers);
    }
    MutableLayer level = new MutableLayer(LayerKey.of("level", "m", ""), surface.texels());
    for (int texel = 0; texel < surface.texels(); texel++) {
      level.set(texel, surface.z(texel));
    }
    MutableLayer zeros = new MutableLayer(LayerKey.of("roughness", "", ""), surface.texels());
    return new Subject(
        surface,
        List.of(new Subject.Finish("brick", look)),
        new int[mesh.triangles()],
        new Layers(List.of(level, zeros)),
        List.of());
  }
}
