package gargoyle.flow.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.Pigment;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Appearance;
import java.util.Arrays;
import java.util.List;

/**
 * Deposits over the base material (section 3.5): dirt, and every layer that has a pigment. Their
 * colours are weighted by concentration, and the mixture is laid on as one. Particles cover {@code
 * 1 − exp(−D / hiding)} of an even surface, but gather unevenly within a texel; a gamma spread
 * leaves {@code (1 + D / 2 hiding)⁻²} bare. A thin film of dirt absorbs blue first, so light
 * soiling is brown.
 */
public final class DirtAppearance implements Appearance<DirtAppearance.Parameters> {

  /** A stain of fewer coats than this changes no pixel. */
  private static final double UNSEEN = 1e-4;

  /**
   * Light crosses a film on metal twice, so metal darkens this many times sooner than it is hidden,
   * down to a share of its brightness. Copper thus turns brown before it turns green. Estimated.
   */
  private static final double TARNISH = 25;

  private static final double DARKEST = 0.12;

  /** The parameters of {@link DirtAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#3d3933", help = "The colour of a thick layer.") Colour colour,
      @Parameter(
              unit = "g/m²",
              byDefault = "9",
              min = 0.01,
              help = "The dirt that would just cover a surface if spread evenly. Estimated.")
          double hiding) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(CommonLayers.DIRT);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer dirt = layers.get(CommonLayers.DIRT);
    Layer[] others =
        layers.all().stream()
            .filter(layer -> layer.key().pigment().isPresent())
            .toArray(Layer[]::new);
    Pigment[] pigments =
        Arrays.stream(others)
            .map(layer -> layer.key().pigment().orElseThrow())
            .toArray(Pigment[]::new);
    Colour colour = parameters.colour();
    return (point, shade) -> {
      double grime = dirt.at(point) / parameters.hiding();
      double stain = 0;
      double red = 0;
      double green = 0;
      double blue = 0;
      for (int index = 0; index < others.length; index++) {
        double coats = others[index].at(point) / pigments[index].hiding();
        stain += coats;
        red += coats * pigments[index].colour().red();
        green += coats * pigments[index].colour().green();
        blue += coats * pigments[index].colour().blue();
      }
      double coats = grime + stain;
      if (coats > 0) {
        cover(
            shade,
            (red + grime * colour.red()) / coats,
            (green + grime * colour.green()) / coats,
            (blue + grime * colour.blue()) / coats,
            shade.tooth() * coats,
            stain / coats);
      }
    };
  }

  /**
   * Lays the mixture over a shade.
   *
   * @param coats how many times it would cover the point if spread evenly
   * @param stain the share of that which is not dirt
   */
  private static void cover(
      Shade shade, double red, double green, double blue, double coats, double stain) {
    double depth = 1 + coats / 2;
    double bare = 1 / (depth * depth);
    double thin = 0.08 * bare * (1 - bare) * (1 - stain);
    double bareRed = bare + thin;
    double bareGreen = bare;
    double bareBlue = bare - 1.4 * thin;
    if (stain * coats > UNSEEN) {
      double mean = (red + green + blue) / 3;
      double film = TARNISH * shade.metalness() * stain * coats;
      shade.brighten(DARKEST + (1 - DARKEST) / (1 + film));
      bareRed *= filter(red, mean, coats, stain);
      bareGreen *= filter(green, mean, coats, stain);
      bareBlue *= filter(blue, mean, coats, stain);
    }
    shade
        .colour(
            red + (shade.red() - red) * bareRed,
            green + (shade.green() - green) * bareGreen,
            blue + (shade.blue() - blue) * bareBlue)
        .roughness(1 + (shade.roughness() - 1) * (1 / depth))
        .reflectance(shade.reflectance() * bare)
        .metalness(shade.metalness() * bare);
  }

  /**
   * How much more of the base shows in one channel than in grey. A stain hides soonest in the
   * colours that it absorbs, so thin rust on pale stone is orange and not pink.
   */
  private static double filter(double channel, double mean, double coats, double stain) {
    double power = 1 + stain * (Math.sqrt((mean + 0.003) / (channel + 0.003)) - 1);
    double ratio = (2 + coats) / (2 + power * coats);
    return ratio * ratio;
  }
}
