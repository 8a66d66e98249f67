package gargoyle.climate.internal;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.Drying;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import java.util.Optional;

/** The rain, sun and sky that reach each texel in a year, and how fast they let it dry. */
public final class Exposure implements Solver<Exposure.Parameters> {

  /** The parameters of {@link Exposure}. */
  public record Parameters(
      @Parameter(
              min = 0,
              max = 2,
              help =
                  "One share of the free driving rain for all walls, as ISO 15927-3's W. Unset, it"
                      + " follows the building's form: about 0.35 in the middle of a facade and 1"
                      + " at top corners (Straube, Building Science Digest 148).")
          Optional<Double> wallFactor,
      @Parameter(
              byDefault = "1",
              min = 0.1,
              max = 3,
              help =
                  "How much a hill or a cliff speeds up the wind: ISO 15927-3's C_T. It is 1 on"
                      + " level land.")
          double topography,
      @Parameter(
              unit = "m",
              help =
                  "The z of the ground, above which the wind grows. Unset, the scene's lowest"
                      + " point.")
          Optional<Double> ground,
      @Parameter(
              byDefault = "48",
              min = 4,
              max = 1024,
              help =
                  "Rays for each sample of shelter from rain. Sun and sky each take half as many.")
          int rays) {}

  @Override
  public Wiring wiring(Parameters parameters) {
    return Wiring.NONE.writes(
        CommonLayers.RAIN,
        CommonLayers.DRIVING_RAIN,
        CommonLayers.SUN,
        CommonLayers.SKY_VIEW,
        CommonLayers.DRYING);
  }

  @Override
  public boolean isSteady(Parameters parameters) {
    return true;
  }

  @Override
  public Simulation start(Parameters parameters, Run run) {
    Rainfall rainfall = new Rainfall(parameters, run);
    run.assume(rainfall.assumption());
    return step -> {
      if (step.elapsed() == 0) {
        rainfall.write(step.write(CommonLayers.RAIN), step.write(CommonLayers.DRIVING_RAIN));
        step.progress(0.55);
        MutableLayer sun = step.write(CommonLayers.SUN);
        MutableLayer sky = step.write(CommonLayers.SKY_VIEW);
        new Sunshine(parameters, run).write(sun, sky);
        Drying drying = new Drying(run.site());
        MutableLayer dried = step.write(CommonLayers.DRYING);
        step.forEachTexel(
            texel ->
                dried.set(
                    texel,
                    drying.litres(run.surface().normal(texel), sun.get(texel), sky.get(texel))));
      }
    };
  }
}
