package gargoyle.mould.internal.look;

import gargoyle.api.Colour;
import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import gargoyle.mould.internal.MouldIndex;
import gargoyle.mould.internal.Preset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Mould in the colours of table A.1, which are read as sRGB. The initial colour lies at the front.
 * Each other lies early in its range of ages, where most of that range's area is.
 */
public final class MouldAppearance implements Appearance<MouldAppearance.Parameters> {

  /** A stain goes from one colour to the other in so many years, in specks so many metres apart. */
  private static final List<Colour> GREYS =
      List.of(Colour.parse("#5e5b55"), Colour.parse("#353330"));

  private static final double BLACKENING = 8;
  private static final double SPECKS = 0.014;

  /** The parameters of {@link MouldAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#a7c771", help = "The colour of new growth (table A.1).")
          Colour initialColour,
      @Parameter(byDefault = "#6a8836", help = "That of its younger years (table A.1).")
          Colour youngerColour,
      @Parameter(byDefault = "#4a7620", help = "That of its middle age (table A.1).")
          Colour middleColour,
      @Parameter(byDefault = "#161d0c", help = "That of its older years (table A.1).")
          Colour olderColour,
      @Parameter(
              byDefault = "0.25",
              min = 0.01,
              max = 0.99,
              help = "The younger years end at this share of the oldest age (table A.1).")
          double youngerUntil,
      @Parameter(
              byDefault = "0.5",
              min = 0.01,
              max = 0.99,
              help = "Middle age ends at this share of the oldest age (table A.1).")
          double middleUntil,
      @Parameter(
              unit = "years",
              min = 0.1,
              max = 1000,
              help =
                  "The oldest age. Unset, that of the oldest mould there is, as in the thesis. Set"
                      + " it to compare pictures of different years.")
          Optional<Double> oldest,
      @Parameter(
              byDefault = "0.45",
              min = 0,
              max = 1,
              help =
                  "How much darker and greyer than those colours the mat of hyphae is, since it"
                      + " traps light. Estimated.")
          double dullness,
      @Parameter(
              unit = "m",
              byDefault = "0.07",
              min = 0.001,
              max = 1,
              help = "The distance between the colonies that are shown within coarse texels.")
          double spacing,
      @Parameter(
              byDefault = "true",
              help =
                  "Whether mould that follows the mould index is a grey-black stain, as it is"
                      + " outdoors, and not in these colours.")
          boolean stains) {

    /** Refuses ranges of age that are out of order. */
    public Parameters {
      if (youngerUntil >= middleUntil) {
        throw new InputException(
            "The younger years do not end before middle age does.",
            "Set younger-until below middle-until.");
      }
    }
  }

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return Growth.layers(Preset.MOULD);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    double younger = parameters.youngerUntil();
    double middle = parameters.middleUntil();
    Palette palette =
        new Palette(
            new double[] {
              0, younger / 4, younger + (middle - younger) / 4, middle + (1 - middle) / 3
            },
            Stream.of(
                    parameters.initialColour(),
                    parameters.youngerColour(),
                    parameters.middleColour(),
                    parameters.olderColour())
                .map(colour -> dulled(colour, parameters.dullness()))
                .toList());
    Look colonies =
        new Growth(Preset.MOULD, layers, palette, parameters.oldest(), parameters.spacing());
    Optional<Layer> index = layers.find(MouldIndex.INDEX);
    if (!parameters.stains() || index.isEmpty()) {
      return colonies;
    }
    Layer indexed = index.get();
    Look stain =
        new Growth(
            Preset.MOULD,
            false,
            layers,
            new Palette(new double[] {0, 1}, GREYS),
            Optional.of(BLACKENING),
            SPECKS);
    return (point, shade) -> (indexed.at(point) > 0 ? stain : colonies).shade(point, shade);
  }

  private static Colour dulled(Colour colour, double dullness) {
    double grey = 0.7 * dullness * colour.luminance();
    double kept = 1 - 0.7 * dullness;
    double light = 1 - 0.9 * dullness;
    return new Colour(
        light * (grey + kept * colour.red()),
        light * (grey + kept * colour.green()),
        light * (grey + kept * colour.blue()));
  }
}
