package gargoyle.flow.internal;

import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.List;

/**
 * Dirt that settles, is lifted by water and is laid down again (section 3.3). On each texel {@code
 * dD/dt = I + A − k D}, with I from the air, A from passing water and k the rate of lifting. What
 * leaves a texel is what the next ones receive, which table 3 as printed does not ensure.
 */
final class Dirt {

  /** From µg/m³ times cm/s to g/m² a year. */
  private static final double FLUX = 1e-6 * 0.01 * 365 * 86_400;

  /** Water is slowest under a soffit, where it leaves this many times more dirt than on a wall. */
  private static final double SLOWEST = 8;

  /** Grams in one step, and on the surface after it. */
  record Ledger(double settled, double removed, double lying) {}

  private final Run run;
  private final Surface surface;
  private final Network network;
  private final double deposition;
  private final double settling;
  private final float[] lifting;
  private final float[] carried;
  private final float[] caught;
  private final float[] received;

  /** Takes over the arrays of the washing. */
  Dirt(Flow.Parameters parameters, Run run, Network network, Washing washing) {
    this.run = run;
    this.network = network;
    surface = run.surface();
    deposition = FLUX * run.site().particles() * parameters.deposition();
    settling = FLUX * run.site().particles() * parameters.settling();
    lifting = washing.scour();
    carried = washing.carried();
    caught = washing.filtered();
    received = new float[surface.texels()];
    List<Wetting> materials = run.properties(Wetting.class);
    run.workers()
        .forEach(
            surface.texels(),
            texel -> {
              double release = materials.get(run.material(texel)).release();
              double under = Math.min(0, surface.nz(texel));
              double slowness = 1 + (SLOWEST - 1) * under * under;
              double length = surface.area(texel) / network.width(texel);
              double passing = Math.exp(-parameters.adhesion() * slowness * length);
              lifting[texel] *= (float) (parameters.solubility() * release);
              caught[texel] = (float) (1 - (1 - caught[texel]) * passing);
            });
  }

  /** Integrates exactly for steady rates, so that a step may be a year long. */
  Ledger advance(MutableLayer dirt, double years) {
    Arrays.fill(received, 0);
    double settled = 0;
    double removed = 0;
    double lying = 0;
    for (int texel : network.order()) {
      double area = surface.area(texel);
      double up = Math.max(0, surface.nz(texel));
      double fromAir = (deposition + settling * up * up) * years;
      double fromWater = caught[texel] * (double) received[texel];
      double gain = fromAir + fromWater / area;
      double rate = lifting[texel] * years;
      double survives = Math.exp(-rate);
      double before = dirt.get(texel);
      double after = before * survives + gain * (rate > 1e-6 ? (1 - survives) / rate : 1);
      double lifted = (before + gain - after) * area;
      double onward = received[texel] - fromWater + lifted * carried[texel];
      dirt.set(texel, after);
      settled += fromAir * area;
      removed += lifted * (1 - carried[texel]) + network.pass(texel, onward, received, 1, 0);
      lying += dirt.get(texel) * area;
    }
    run.workers().checkCancelled();
    return new Ledger(settled, removed, lying);
  }
}
