package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * An opaque coat on top of another look.
 *
 * @param texture the share of the fine grain below that still shows through, as relief
 */
record Film(Colour colour, double roughness, double porosity, double texture) implements Look {

  @Override
  public void shade(SurfacePoint point, Shade shade) {
    shade
        .cover(colour, 1)
        .roughness(roughness)
        .metalness(0)
        .reflectance(0.04)
        .translucency(0)
        .sheen(0)
        .porosity(porosity)
        .bump(texture * shade.bump())
        .tooth(1 + texture * (shade.tooth() - 1));
  }
}
