package gargoyle.mould.internal.look;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import gargoyle.mould.internal.Preset;
import java.util.List;
import java.util.Optional;

/**
 * Growth that goes from one colour to another as it ages. Its defaults are those of algae, unless
 * its contribution gives others.
 */
public abstract class AgeingAppearance implements Appearance<AgeingAppearance.Parameters> {

  /** The parameters of algae, black stain and moss. */
  public record Parameters(
      @Parameter(byDefault = "#7c8f4e", help = "The colour of new growth.") Colour youngColour,
      @Parameter(byDefault = "#3a4f26", help = "The colour of old growth.") Colour oldColour,
      @Parameter(
              unit = "years",
              byDefault = "8",
              min = 0.1,
              max = 1000,
              help = "The age at which it has its old colour.")
          double oldest,
      @Parameter(
              unit = "m",
              byDefault = "0.012",
              min = 0.001,
              max = 1,
              help = "The distance between the colonies that are shown within coarse texels.")
          double spacing) {}

  private final Preset preset;

  AgeingAppearance(Preset preset) {
    this.preset = preset;
  }

  @Override
  public final List<LayerKey> layers(Parameters parameters) {
    return Growth.layers(preset);
  }

  @Override
  public final Look look(Parameters parameters, Layers layers) {
    Palette palette =
        new Palette(new double[] {0, 1}, List.of(parameters.youngColour(), parameters.oldColour()));
    return new Growth(
        preset, layers, palette, Optional.of(parameters.oldest()), parameters.spacing());
  }
}
