package gargoyle.flow.internal;

import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.geometry.surface.Surface;
import java.util.List;

/**
 * Dirt that settles, is lifted by water and is laid down again (section 3.3). It lies in two
 * stocks: loose dirt from the air, and ingrained dirt, which water has left in the pores and which
 * is harder to lift. Each follows {@code dD/dt = I − k D}. What leaves a texel is what the next
 * ones receive, which table 3 as printed does not ensure.
 */
final class Dirt {

  /** From µg/m³ times cm/s to g/m² a year. */
  private static final double FLUX = 1e-6 * 0.01 * 365 * 86_400;

  /**
   * Water is slowest under a soffit, where it leaves this many times more dirt than on a wall.
   * Where it faces up, falling rain keeps the dirt afloat.
   */
  private static final double SLOWEST = 4;

  /**
   * Of loose dirt that rain lifts with no runoff to carry it, this share soaks in. The rest leaves
   * in spray.
   */
  private static final float SOAKS_IN = 0.35f;

  /** Grams in one step, and on the surface after it. */
  record Ledger(double settled, double removed, double lying) {}

  private final Run run;
  private final Network network;

  private final float grip;

  /** Each of these has a value for every node. Amounts are grams on the whole texel. */
  private final float[] fromAir;

  private final float[] lifting;
  private final float[] carried;
  private final float[] caught;
  private final float[] received;
  private final float[] lying;
  private final float[] ingrained;

  /** The share of what arrives evenly through a step that is still there at its end. */
  private final float[] looseStaying;

  private final float[] ingrainedStaying;
  private double stepYears;

  /**
   * Takes over the arrays of the washing.
   *
   * @param ingrainedByTexel the part of each texel's dirt that is ingrained, in grams
   */
  Dirt(
      Flow.Parameters parameters,
      Run run,
      Network network,
      Washing washing,
      float[] ingrainedByTexel) {
    this.run = run;
    this.network = network;
    lifting = washing.scour();
    carried = washing.carried();
    caught = washing.filtered();
    fromAir = new float[network.nodes()];
    received = new float[network.nodes() + 1];
    lying = new float[network.nodes()];
    ingrained = new float[network.nodes()];
    looseStaying = new float[network.nodes()];
    ingrainedStaying = new float[network.nodes()];
    grip = (float) parameters.grip();
    Surface surface = run.surface();
    List<Wetting> materials = run.properties(Wetting.class);
    run.workers()
        .forEach(
            network.nodes(),
            node -> {
              int texel = network.texel(node);
              double up = Math.max(0, surface.nz(texel));
              double under = Math.min(0, surface.nz(texel));
              double velocity = parameters.deposition() + parameters.settling() * up * up;
              double slowness = 1 + (SLOWEST - 1) * under * under - up * up;
              double length = surface.area(texel) / network.width(node);
              double passing = Math.exp(-parameters.adhesion() * slowness * length);
              fromAir[node] =
                  (float) (FLUX * run.site().particles() * velocity * surface.area(texel));
              lifting[node] *=
                  (float) (parameters.solubility() * materials.get(run.material(texel)).release());
              ingrained[node] = ingrainedByTexel[texel];
              caught[node] = (float) (1 - (1 - caught[node]) * passing);
            });
  }

  /** Integrates exactly for steady rates, so that a step may be a year long. */
  Ledger advance(MutableLayer dirt, double years) {
    Surface surface = run.surface();
    if (years != stepYears) {
      stepYears = years;
      run.workers()
          .forEach(
              network.nodes(),
              node -> {
                looseStaying[node] = staying(lifting[node] * years);
                ingrainedStaying[node] = staying(lifting[node] * years / grip);
              });
    }
    run.workers()
        .forEach(
            network.nodes(),
            node ->
                lying[node] = dirt.get(network.texel(node)) * surface.area(network.texel(node)));
    Ledger ledger = sweep((float) years);
    run.workers()
        .forEach(
            network.nodes(),
            node -> dirt.set(network.texel(node), lying[node] / surface.area(network.texel(node))));
    return ledger;
  }

  /** The part of each texel's dirt that is ingrained, in grams. */
  float[] ingrainedByTexel() {
    float[] byTexel = new float[network.nodes()];
    for (int node = 0; node < byTexel.length; node++) {
      byTexel[network.texel(node)] = ingrained[node];
    }
    return byTexel;
  }

  private static float staying(double rate) {
    return (float) (rate > 1e-6 ? (1 - Math.exp(-rate)) / rate : 1);
  }

  /** What water lifts in a step from a stock and from what is added to it meanwhile. */
  private static float lifted(float stock, float gain, float rate, float staying) {
    return rate * staying * stock + (1 - staying) * gain;
  }

  private Ledger sweep(float years) {
    double settled = 0;
    double removed = 0;
    double total = 0;
    for (int node = 0; node < network.nodes(); node++) {
      run.workers().checkCancelled();
      float arrived = received[node];
      float fromWater = caught[node] * arrived;
      float settling = fromAir[node] * years;
      float rate = lifting[node] * years;
      float washed = lifted(lying[node] - ingrained[node], settling, rate, looseStaying[node]);
      float soaked = SOAKS_IN * (1 - carried[node]) * washed;
      float loosened =
          lifted(ingrained[node], fromWater + soaked, rate / grip, ingrainedStaying[node]);
      float lifted = washed - soaked + loosened;
      float afloat = (washed + loosened) * carried[node];
      float onward = arrived - fromWater + afloat;
      float after = lying[node] + settling + fromWater - lifted;
      received[node] = 0;
      ingrained[node] += fromWater + soaked - loosened;
      lying[node] = after > 0 ? after : 0;
      settled += settling;
      total += lying[node];
      removed += lifted - afloat + (onward > 0 ? network.pass(node, onward, received) : 0);
    }
    return new Ledger(settled, removed, total);
  }
}
