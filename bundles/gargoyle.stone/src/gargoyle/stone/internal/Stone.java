package gargoyle.stone.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import java.util.List;

/**
 * What the weather does to stone, brick and render: recession after {@link Lipfert}, {@link Cycles}
 * of frost and salt, and {@link Soiling}. A scene has the layers that its materials need.
 */
public final class Stone implements Solver<Stone.Parameters> {

  /** The parameters of {@link Stone}. */
  public record Parameters(
      @Parameter(
              unit = "µm/m",
              byDefault = "18.8",
              min = 0,
              max = 1000,
              help = "The carbonate stone that each metre of clean rain dissolves (Lipfert 1989).")
          double solubility,
      @Parameter(
              unit = "l/m²",
              byDefault = "250",
              min = 1,
              help = "The rain that washes off 63 % of the soiling. Estimated.")
          double washing,
      @Parameter(
              byDefault = "false",
              help =
                  "Whether recession lowers the layer height. Over centuries that shows in"
                      + " pictures, and makes flow find its paths again.")
          boolean lowers) {}

  @Override
  public Wiring wiring(Parameters parameters) {
    return wiring(parameters, true, true, true);
  }

  @Override
  public Wiring wiring(Parameters parameters, MaterialProperties materials) {
    List<Masonry> masonry = materials.of(Masonry.class);
    return wiring(
        parameters,
        masonry.stream().anyMatch(Masonry::carbonate),
        masonry.stream().anyMatch(Masonry::porous),
        materials.of(Soilable.class).stream().anyMatch(Soilable::isKnown));
  }

  private static Wiring wiring(
      Parameters parameters, boolean carbonate, boolean porous, boolean soilable) {
    Wiring wiring = Wiring.NONE.reads(CommonLayers.RAIN);
    if (carbonate) {
      wiring = wiring.writes(StoneLayers.RECESSION);
      wiring = parameters.lowers() ? wiring.addsTo(CommonLayers.HEIGHT) : wiring;
    }
    if (porous) {
      wiring = wiring.readsClimate().writes(StoneLayers.FROST, StoneLayers.SALT);
    }
    return soilable ? wiring.writes(StoneLayers.SOILING) : wiring;
  }

  @Override
  public boolean appliesTo(MaterialProperties materials) {
    return materials.of(Masonry.class).stream().anyMatch(each -> each.carbonate() || each.porous())
        || materials.of(Soilable.class).stream().anyMatch(Soilable::isKnown);
  }

  @Override
  public Simulation start(Parameters parameters, Run run) {
    return new StoneSimulation(parameters, run);
  }
}
