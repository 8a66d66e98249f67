package gargoyle.testkit;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Appearance;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Defaults;
import gargoyle.engine.plan.Presentation;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Shades a small surface with a material or an appearance, forwards and then backwards. */
final class LookRules {

  /** From a close view to light that has bounced, in metres. */
  private static final double[] FOOTPRINTS = {0.0002, 0.01, SurfacePoint.BLURRED};

  /** Rounding may take a share this far beyond its range. */
  private static final double SLACK = 1e-6;

  private static final List<String> SHARES =
      List.of("red", "green", "blue", "roughness", "metalness", "translucency", "clarity");

  private LookRules() {}

  static void checkMaterial(Contribution material, Catalogue catalogue) {
    Look look = Presentation.look(Defaults.material(material.id(), catalogue).orElseThrow());
    Surface surface = surface();
    check(material, look, surface);
    SurfacePoint point = new SurfacePoint(surface);
    for (DisplacementMap map : look.maps()) {
      for (int texel = 0; texel < surface.texels(); texel++) {
        point.locate(texel).footprint(FOOTPRINTS[texel % FOOTPRINTS.length]);
        double height = material.guard(() -> map.at(point));
        if (!(height >= map.bottom() - SLACK && height <= map.top() + SLACK)) {
          throw Rule.FINITE.brokenBy(
              material,
              "Its relief is %s m at %s, outside its stated bottom and top."
                  .formatted(height, surface.position(texel)));
        }
      }
    }
  }

  /** Its layers rise from 0 to 1, to 100 %, or to 1000 of another unit, in steps of equal ratio. */
  static void checkAppearance(Contribution appearance, Catalogue catalogue) {
    Bound<Appearance<Record>> bound = Defaults.appearance(appearance.id(), catalogue).orElseThrow();
    Surface surface = surface();
    List<Layer> layers = new ArrayList<>();
    for (LayerKey key : bound.call(Appearance::layers)) {
      MutableLayer layer = new MutableLayer(key, surface.texels());
      double most = key.unit().isBlank() ? 1 : key.unit().equals("%") ? 100 : 1000;
      for (int texel = 0; texel < surface.texels(); texel++) {
        double rise = 1.5 * texel / (surface.texels() - 1) - 0.5;
        layer.set(texel, rise > 0 ? most * Math.pow(1000, rise - 1) : 0);
      }
      layers.add(layer);
    }
    check(appearance, Presentation.coat(bound, new Layers(layers)), surface);
  }

  /** A block with a ball on it. */
  private static Surface surface() {
    Mesh mesh =
        new MeshBuilder()
            .add(Primitives.box(0.6, 0.6, 0.6), Transform.IDENTITY)
            .add(Primitives.sphere(0.2, 8), Transform.translation(new Vec3(0, 0, 0.9)))
            .build();
    try (Workers workers = new Workers(1)) {
      return Surface.build(mesh, triangle -> Detail.BASE, Resolution.of(0.13), workers);
    }
  }

  private static void check(Contribution subject, Look look, Surface surface) {
    SurfacePoint point = new SurfacePoint(surface);
    for (double footprint : FOOTPRINTS) {
      double[][] shades = new double[surface.texels()][];
      for (int texel = 0; texel < shades.length; texel++) {
        shades[texel] = shade(look, point.locate(texel).footprint(footprint));
        checkRange(subject, shades[texel], surface.position(texel));
      }
      for (int texel = shades.length - 1; texel >= 0; texel--) {
        if (!Arrays.equals(shades[texel], shade(look, point.locate(texel).footprint(footprint)))) {
          throw Rule.REPEATABLE.brokenBy(
              subject, "Shaded twice, the point " + surface.position(texel) + " had two shades.");
        }
      }
    }
  }

  /** The {@link #SHARES}, and then the rest. */
  private static double[] shade(Look look, SurfacePoint point) {
    Shade shade = new Shade();
    look.shade(point, shade);
    return new double[] {
      shade.red(),
      shade.green(),
      shade.blue(),
      shade.roughness(),
      shade.metalness(),
      shade.translucency(),
      shade.clarity(),
      shade.bump(),
      shade.tooth()
    };
  }

  private static void checkRange(Contribution subject, double[] shade, Vec3 place) {
    for (int index = 0; index < SHARES.size(); index++) {
      if (shade[index] < -SLACK || shade[index] > 1 + SLACK) {
        throw Rule.SHADES.brokenBy(
            subject, "Its %s is %s at %s.".formatted(SHARES.get(index), shade[index], place));
      }
    }
  }
}
