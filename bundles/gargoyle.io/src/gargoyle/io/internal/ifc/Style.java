package gargoyle.io.internal.ifc;

import gargoyle.geometry.Shares;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Vec3;
import gargoyle.io.internal.step.Entity;

/**
 * A surface style.
 *
 * @param colour linear
 */
record Style(String name, Vec3 colour, boolean clear) {

  static final Style NONE = new Style("", SourceMaterial.NONE.colour(), false);

  /** Less transparency than this is a way of drawing, and not glass. */
  private static final double CLEAR = 0.3;

  /** From an IfcSurfaceStyle. */
  static Style of(Entity style) {
    for (Entity shading : style.entities(2)) {
      Entity rgb = shading.entity(0);
      if (rgb.is("IFCCOLOURRGB")) {
        Vec3 colour = new Vec3(linear(rgb, 1), linear(rgb, 2), linear(rgb, 3));
        return new Style(style.text(0), colour, shading.number(1).orElse(0) >= CLEAR);
      }
    }
    return new Style(style.text(0), NONE.colour, false);
  }

  private static double linear(Entity rgb, int index) {
    return Srgb.toLinear(Shares.clamp(rgb.number(index).orElse(1)));
  }
}
