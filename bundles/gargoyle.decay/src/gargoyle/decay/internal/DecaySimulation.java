package gargoyle.decay.internal;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Coating;
import gargoyle.api.material.Hygrothermal;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * One run of {@link Decay}. All its state is in its layers. If the surface climate changes, the
 * loss so far stays, and goes on as if the fungi had always had the new climate.
 */
final class DecaySimulation implements Simulation {

  /** The range is flagged if more than this share of the humid hours are too warm. */
  private static final double MOST_HOT = 0.02;

  private final Decay.Parameters parameters;
  private final Run run;
  private final List<Wood> woods;
  private final List<Coating> coatings;
  private final int[] texels;
  private final double scheffer;

  /** The loss in the last step, for each group and each texel. It is spread only if it changes. */
  private final MutableLayer loss;

  private double[] lossOfGroups = new double[0];

  /** For each group. It is null where that is not of wood. */
  private Rot[] rots = new Rot[0];

  private long revision = -1;

  DecaySimulation(Decay.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    woods = run.properties(Wood.class);
    coatings = run.properties(Coating.class);
    texels =
        IntStream.range(0, run.surface().texels())
            .filter(texel -> woods.get(run.material(texel)).isWood())
            .toArray();
    loss = new MutableLayer(DecayLayers.MASS_LOSS, texels.length > 0 ? run.surface().texels() : 0);
    scheffer = Scheffer.index(run.site().weather());
    explain();
  }

  private void explain() {
    if (texels.length == 0) {
      run.assume("No weathered material is a known wood, so decay is not assessed.");
      return;
    }
    run.assume(
        String.format(
            Locale.ROOT,
            "The climate's Scheffer index is %.0f, a %s hazard to wood (indicative). Decay is that"
                + " of plain faces: end grain and joints that trap water fail sooner.",
            scheffer,
            Scheffer.hazard(scheffer)));
    for (int material = 0; material < woods.size(); material++) {
      Wood wood = woods.get(material);
      if (wood.isWood() && parameters.lag() > 0) {
        run.flag(
            DecayLayers.MASS_LOSS,
            material,
            String.format(
                Locale.ROOT,
                "Decay rests on an estimate: that wood takes %s hours to follow the damp of its"
                    + " surface. Half of the usual 12 hours about doubles the loss.",
                BigDecimal.valueOf(parameters.lag()).stripTrailingZeros().toPlainString()));
      }
      if (wood.isWood() && wood.sealing() > 1) {
        run.flag(
            DecayLayers.MASS_LOSS,
            material,
            "How far a coating slows decay is an estimate, and holds only while it is sound. A"
                + " cracked one can trap water.");
      }
      if (wood.isWood() && wood.indicative()) {
        run.flag(
            DecayLayers.MASS_LOSS,
            material,
            String.format(
                Locale.ROOT,
                "A resistance to decay of %.1f times that of pine sapwood is indicative: it is not"
                    + " from tests above ground.",
                wood.resistance()));
      }
    }
  }

  @Override
  public void advance(Step step) {
    step.metric("decay.scheffer", scheffer);
    if (texels.length == 0) {
      return;
    }
    long now = step.read(CommonLayers.SURFACE_HUMIDITY).revision();
    if (now != revision) {
      revision = now;
      follow(step);
    }
    rot(step);
    grey(step);
  }

  /** Takes up a new surface climate. */
  private void follow(Step step) {
    SurfaceClimate climate = step.climate();
    List<Hygrothermal> bodies = run.properties(Hygrothermal.class);
    rots = new Rot[climate.groups()];
    lossOfGroups = new double[0];
    double[] means =
        climate.measure(
            group -> {
              int material = run.material(climate.texel(group));
              if (!woods.get(material).isWood()) {
                return 0;
              }
              WoodMoisture moisture =
                  new WoodMoisture(
                      climate.year(group), parameters.lag() * woods.get(material).sealing());
              rots[group] = new Rot(moisture::temperature, moisture::humidity);
              return moisture.mean(bodies.get(material));
            });
    climate.spread(means, step.write(DecayLayers.MOISTURE));
    long humid = 0;
    long hot = 0;
    for (Rot rot : rots) {
      humid += rot == null ? 0 : rot.humidHours();
      hot += rot == null ? 0 : rot.hotHours();
    }
    if (hot > MOST_HOT * humid) {
      run.flag(
          DecayLayers.MASS_LOSS,
          "Wet wood is often warmer than 30 °C here, which is outside the range of the decay model."
              + " Those hours count as 30 °C.");
    }
  }

  /** A resistance slows the clock of pine sapwood. */
  private void rot(Step step) {
    SurfaceClimate climate = step.climate();
    double[] now = new double[rots.length];
    for (int group = 0; group < now.length; group++) {
      double resistance = woods.get(run.material(climate.texel(group))).resistance();
      now[group] =
          rots[group] == null
              ? 0
              : rots[group].loss(step.elapsed() / resistance, step.years() / resistance);
    }
    if (Arrays.stream(now).allMatch(each -> each == 0)) {
      return;
    }
    if (!Arrays.equals(now, lossOfGroups)) {
      lossOfGroups = now;
      climate.spread(now, loss);
    }
    MutableLayer lost = step.write(DecayLayers.MASS_LOSS);
    run.workers()
        .forEach(
            texels.length,
            at -> lost.set(texels[at], Math.min(100, lost.get(texels[at]) + loss.get(texels[at]))));
  }

  private void grey(Step step) {
    double[] doses = new double[woods.size()];
    for (int material = 0; material < doses.length; material++) {
      // A coating with no stated life blocks the light for ever.
      double life = coatings.get(material).life();
      double left = life > 0 ? life - step.age(DecayLayers.GREYING, material) : step.years();
      double blocked =
          woods.get(material).ultravioletBlocked() * Math.max(0, Math.min(step.years(), left));
      doses[material] = (step.years() - blocked) / parameters.greyingDose();
    }
    Layer sun = step.read(CommonLayers.SUN);
    Layer rain = step.read(CommonLayers.RAIN);
    MutableLayer grey = step.write(DecayLayers.GREYING);
    run.workers()
        .forEach(
            texels.length,
            at -> {
              int texel = texels[at];
              grey.set(
                  texel,
                  Greying.after(
                      grey.get(texel),
                      doses[run.material(texel)] * sun.get(texel),
                      rain.get(texel)));
            });
  }
}
