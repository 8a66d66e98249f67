package gargoyle.flow.internal;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Appearance;
import java.util.List;

/** Shows the drops of a {@link Snapshot} as coloured beads with tails. It is a diagram. */
public final class DropsAppearance implements Appearance<DropsAppearance.Parameters> {

  /** How far a bead stands out, in metres. */
  private static final double BEAD = 0.003;

  /** The parameters of {@link DropsAppearance}. */
  public record Parameters(
      @Parameter(byDefault = "#1462c4", help = "The colour of the drops.") Colour colour) {}

  @Override
  public List<LayerKey> layers(Parameters parameters) {
    return List.of(Snapshot.DROPS);
  }

  @Override
  public Look look(Parameters parameters, Layers layers) {
    Layer drops = layers.get(Snapshot.DROPS);
    return (point, shade) -> {
      double value = drops.at(point);
      if (value > 0) {
        double cover = Math.min(1, 4 * value * value / Snapshot.TAIL);
        shade
            .cover(parameters.colour(), cover)
            .roughness(shade.roughness() + cover * (0.2 - shade.roughness()))
            .metalness(shade.metalness() * (1 - cover))
            .bump(shade.bump() + BEAD * value * value);
      }
    };
  }
}
