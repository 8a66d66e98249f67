package gargoyle.mould.internal;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.Assessment.Basis;
import gargoyle.api.layer.Assessment.Concern;
import gargoyle.api.layer.Assessment.Limit;
import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.Driver;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Upkeep;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import java.util.List;

/**
 * The Finnish (VTT) mould index, from the hourly temperature and humidity of each place's surface.
 * {@link IndexCourse} holds the model. {@link Mould} grows its colonies to match.
 */
public final class MouldIndex implements Solver<MouldIndex.Parameters> {

  private static final String OUTDOORS =
      "The model knows nothing of ultraviolet light or of washing by rain, so it overstates the"
          + " risk outdoors.";

  public static final LayerKey INDEX =
      LayerKey.of(
              "mould.index",
              "",
              "The year's peak of the Finnish mould index, from 0 to 6. Mould is visible from 3."
                  + " The model overstates the risk outdoors.")
          .withScale(ColourScale.EARTH)
          .withSource("The Finnish (VTT) mould model")
          .resetBy(Upkeep.CLEANING)
          .withAssessment(
              Assessment.of(
                      "Mould",
                      Concern.APPEARANCE,
                      new Basis(
                          "The Finnish (VTT) mould model, from the hourly temperature and humidity"
                              + " of the surface.",
                          "Materials of its four classes, at 0 to 50 °C. It was fitted to specimens"
                              + " in humid air, out of sun and rain. It says nothing of health, or"
                              + " of algae.",
                          OUTDOORS
                              + " The factor of 3 in years is an estimate: neighbouring classes"
                              + " start to grow 1.7 to 8 times apart."))
                  .forMaterials(Susceptibility.class, Susceptibility::isKnown)
                  .withLimit(new Limit(3, "visible mould", "Level 3 of the Finnish mould index", 3))
                  .withBand(0, "none")
                  .withBand(1, "microscopic")
                  .withBand(3, "visible, under 10 % cover")
                  .withBand(4, "10 to 50 % cover")
                  .withBand(5, "over 50 % cover")
                  .withCause(
                      "Mould grows on a surface that stays humid in mild weather.",
                      "Keep it drier, choose a less sensitive finish, or clean it at intervals.",
                      Driver.SHADE,
                      Driver.RAIN,
                      Driver.RUNOFF,
                      Driver.STANDING_WATER,
                      Driver.NIGHT_SKY));

  /** The model has no parameters but each material's {@link Susceptibility}. */
  public record Parameters() {}

  @Override
  public Wiring wiring(Parameters parameters) {
    return Wiring.NONE.readsClimate().writes(INDEX);
  }

  @Override
  public boolean appliesTo(MaterialProperties materials) {
    return materials.of(Susceptibility.class).stream().anyMatch(Susceptibility::isKnown);
  }

  @Override
  public Simulation start(Parameters parameters, Run run) {
    List<Susceptibility> materials = run.properties(Susceptibility.class);
    run.assume(
        materials.stream().anyMatch(Susceptibility::isKnown)
            ? "The mould index is that of the Finnish model. " + OUTDOORS
            : "No material has a class of sensitivity to mould, so the mould index is not"
                + " assessed.");
    for (int material = 0; material < materials.size(); material++) {
      if (materials.get(material).isKnown() && materials.get(material).indicative()) {
        run.flag(
            INDEX,
            material,
            "A class of sensitivity to mould that is borrowed from a like material is indicative.");
      }
    }
    return new IndexSimulation(run);
  }
}
