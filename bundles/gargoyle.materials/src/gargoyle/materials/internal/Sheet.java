package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.material.Look;
import gargoyle.api.material.Mottle;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * Metal sheet from the mill, which never lies quite flat.
 *
 * @param bloom how blotched it is, and {@code brushing} how lined; both are shares of its tone
 */
record Sheet(Colour colour, double roughness, double bloom, double brushing) implements Look {

  @Override
  public void shade(SurfacePoint point, Shade shade) {
    double buckle = Mottle.at(point, 1, 0.25, 2);
    double blotch = Mottle.at(point, 2, 0.04, 3);
    double tone =
        bloom * blotch + (brushing > 0 ? brushing * Grain.bedded(point, 0, 0.006, 80) : 0);
    shade
        .colour(colour)
        .brighten(0.95 + tone)
        .metalness(1)
        .roughness(Math.min(1, roughness * (1 + tone)))
        .porosity(0)
        .bump(0.0015 * buckle)
        .tooth(1 + 0.3 * blotch);
  }
}
