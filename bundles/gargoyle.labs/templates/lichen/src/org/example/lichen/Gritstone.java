package org.example.lichen;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.geometry.Noise;
import gargoyle.geometry.surface.SurfacePoint;

/** How a coarse sandstone looks when new. Its physical values are in {@code plugin.xml}. */
public final class Gritstone implements Material<Gritstone.Parameters> {

  /** Its look. */
  public record Parameters(
      @Parameter(byDefault = "#6b6862", help = "Its mean colour.") Colour colour,
      @Parameter(unit = "mm", byDefault = "3", min = 0.1, max = 50, help = "Its grains' size.")
          double grain) {}

  @Override
  public Look look(Parameters given) {
    return (point, shade) -> {
      double grain = noise(point, given.grain() / 1000);
      shade
          .colour(given.colour())
          .brighten(1 + 0.35 * grain + 0.3 * noise(point, 0.09))
          .bump(0.0001 * given.grain() * grain);
    };
  }

  /** Detail that is finer than the point's footprint is left out, so that it cannot sparkle. */
  private static double noise(SurfacePoint at, double size) {
    return Noise.fractal(
        7, at.x() / size, at.y() / size, at.z() / size, 3, 0.6, at.footprint() / size);
  }
}
