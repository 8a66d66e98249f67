package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.material.Look;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * A coat of render.
 *
 * @param waves how far the tool leaves it from flat, in metres
 * @param sand the size of its grit, in metres
 * @param clouding how much its tone varies with the way that it dried
 */
record Stucco(Colour colour, double waves, double sand, double clouding) implements Look {

  @Override
  public void shade(SurfacePoint point, Shade shade) {
    double wave = Mottle.at(point, 1, 0.4, 2);
    double grit = Mottle.at(point, 2, sand, 2);
    double cloud = clouding > 0 ? clouding * Mottle.at(point, 3, 0.3, 4) : 0;
    shade
        .colour(colour)
        .tint(1 + cloud, 1 + 1.1 * cloud, 1 + 1.35 * cloud)
        .brighten(1 + 0.025 * wave + 0.05 * grit)
        .roughness(0.95)
        .tooth(1 - 0.5 * grit)
        .bump(waves * (wave + cloud) + 0.0004 * grit);
  }
}
