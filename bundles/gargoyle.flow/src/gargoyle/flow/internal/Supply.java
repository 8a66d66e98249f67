package gargoyle.flow.internal;

import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.geometry.surface.Surface;
import java.util.function.Supplier;

/** What the surroundings lay down of one substance (section 3.4), whatever the water does. */
final class Supply {

  /** From µg/m³ times cm/s to g/m² a year. */
  private static final double FLUX = 1e-6 * 0.01 * 365 * 86_400;

  private final Run run;
  private final Surface surface;

  /** In g/m² at the start, and in g/m² a year: on all texels, and on what faces straight up. */
  private double evenCoat;

  private double evenRate;
  private double upwardRate;

  /** The same by texel. Each is empty unless something adds to it. */
  private float[] coats = new float[0];

  private float[] rates = new float[0];

  /** In g/l. */
  private double mud;

  Supply(Flow.Parameters parameters, Run run, Substance substance) {
    this.run = run;
    surface = run.surface();
    if (substance.isDirt()) {
      evenRate = FLUX * run.site().particles() * parameters.deposition();
      upwardRate = FLUX * run.site().particles() * parameters.settling();
      mud = parameters.mud() / 1000;
    }
    substance.given().ifPresent(this::gather);
  }

  private void gather(Deposit deposit) {
    for (Deposit.Uniform source : deposit.uniform()) {
      evenCoat += source.coat();
      evenRate += source.rate();
      isIdle(deposit, "uniform", source.coat() + source.rate());
    }
    for (Directional source : deposit.directional()) {
      add(deposit, "directional", source.coat(), source.rate(), () -> source.shares(run));
    }
    for (DepositMap source : deposit.map()) {
      add(deposit, "map", source.coat(), source.rate(), () -> source.shares(run));
    }
  }

  private boolean isIdle(Deposit deposit, String tag, double amount) {
    if (amount == 0) {
      run.warn(
          "A <%s> of the deposit \"%s\" lays nothing down. Give it a coat or a rate."
              .formatted(tag, deposit.substance()));
    }
    return amount == 0;
  }

  private void add(Deposit deposit, String tag, double coat, double rate, Supplier<float[]> where) {
    if (isIdle(deposit, tag, coat + rate)) {
      return;
    }
    float[] shares = where.get();
    coats = added(coats, coat, shares);
    rates = added(rates, rate, shares);
    for (float share : shares) {
      if (share > 0) {
        return;
      }
    }
    run.warn(
        "A <%s> of the deposit \"%s\" reaches no weathered surface. Check its position and bearing."
            .formatted(tag, deposit.substance()));
  }

  private float[] added(float[] before, double amount, float[] shares) {
    if (amount == 0) {
      return before;
    }
    float[] sums = before.length > 0 ? before : new float[shares.length];
    run.workers().forEach(sums.length, texel -> sums[texel] += (float) (amount * shares[texel]));
    return sums;
  }

  /** In g/m² a year. */
  double rate(int texel) {
    double up = Math.max(0, surface.nz(texel));
    return evenRate + upwardRate * up * up + (rates.length > 0 ? rates[texel] : 0);
  }

  /** The grams in each litre that splashes up from a floor. */
  double mud() {
    return mud;
  }

  boolean hasCoat() {
    return evenCoat > 0 || coats.length > 0;
  }

  /** Lays what is there at the start, and returns its grams. */
  double coat(MutableLayer layer) {
    double grams = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      layer.set(texel, evenCoat + (coats.length > 0 ? coats[texel] : 0));
      grams += layer.get(texel) * surface.area(texel);
    }
    coats = new float[0];
    return grams;
  }
}
