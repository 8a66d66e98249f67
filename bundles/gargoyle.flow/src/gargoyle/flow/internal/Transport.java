package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * One substance as it is lifted by water and laid down again (section 3.3). It lies in two stocks:
 * loose, from the air, and ingrained, which water has left in the pores and which is harder to
 * lift. Each follows {@code dD/dt = I − k D}. What leaves a texel is what the next ones receive,
 * which table 3 as printed does not ensure.
 */
final class Transport {

  /**
   * Of the loose stock that rain lifts with no runoff to carry it, this share soaks in. The rest
   * leaves in spray.
   */
  private static final float SOAKS_IN = 0.35f;

  /** Fewer grams than this are not followed, as the faintest floats are slow to work with. */
  private static final float TRACE = 1e-15f;

  /** Nodes between two checks for cancellation. */
  private static final int PIECE = 1 << 12;

  /** Grams in one step, and on the surface after it. */
  record Ledger(double laid, double removed, double lying) {}

  private final Run run;
  private final Network network;
  private final float grip;

  /** The nodes that the substance can reach, in order. */
  private final int[] nodes;

  /** Each of these has a value for each of those. Amounts are grams on the whole texel. */
  private final float[] settling;

  private final float[] lifting;
  private final float[] carried;
  private final float[] caught;
  private final float[] lying;
  private final float[] ingrained;

  /** The share of what arrives evenly through a step that is still there at its end. */
  private final float[] looseStaying;

  private final float[] ingrainedStaying;

  /** These are empty unless the substance is shed, is splashed, or is fed by another solver. */
  private final boolean[] own;

  private final boolean[] rejoins;
  private final float[] leached;
  private final float[] patina;
  private final float[] splashed;
  private float[] fed = new float[0];

  /** For every node of the network. */
  private final float[] received;

  private final float[] areas;

  private double stepYears;

  /**
   * Works out the rates wherever the substance is or can come.
   *
   * @param layer what lies on the surface now
   * @param everywhere whether it may come to lie where the rates do not foresee
   * @param ingrainedByTexel the grams of that which are ingrained, or empty for none
   */
  Transport(
      Run run,
      Catchment catchment,
      Rates rates,
      double grip,
      Layer layer,
      boolean everywhere,
      float[] ingrainedByTexel) {
    this.run = run;
    network = catchment.network();
    areas = catchment.areas();
    this.grip = (float) grip;
    nodes = reach(rates, layer, everywhere);
    int count = nodes.length;
    int shed = Arrays.stream(nodes).anyMatch(rates::isOwn) ? count : 0;
    received = new float[count > 0 ? network.nodes() : 0];
    settling = new float[count];
    lifting = new float[count];
    carried = new float[count];
    caught = new float[count];
    lying = new float[count];
    ingrained = new float[count];
    looseStaying = new float[count];
    ingrainedStaying = new float[count];
    own = new boolean[shed];
    rejoins = new boolean[shed];
    leached = new float[shed];
    patina = new float[shed];
    splashed = new float[rates.splashes() ? count : 0];
    run.workers()
        .forEach(
            count,
            at -> {
              int node = nodes[at];
              settling[at] = rates.settling(node);
              lifting[at] = rates.lifting(node);
              carried[at] = rates.carried(node);
              caught[at] = rates.caught(node);
              lying[at] = layer.get(texel(at)) * areas[node];
              ingrained[at] = ingrainedByTexel.length > 0 ? ingrainedByTexel[texel(at)] : 0;
              if (splashed.length > 0) {
                splashed[at] = rates.splashed(node);
              }
              if (shed > 0 && rates.isOwn(node)) {
                own[at] = true;
                rejoins[at] = rates.rejoins(node);
                leached[at] = rates.leached(node);
                patina[at] = rates.patina(node);
              }
            });
  }

  /** The sources and all below them, or nothing if the substance could show on none of that. */
  private int[] reach(Rates rates, Layer layer, boolean everywhere) {
    int[] found = new int[network.nodes()];
    float[] marks = new float[network.nodes()];
    int count = 0;
    boolean shows = false;
    for (int node = 0; node < found.length; node++) {
      run.workers().checkCancelled();
      boolean lies = everywhere || rates.settling(node) > 0 || layer.get(network.texel(node)) > 0;
      if (lies
          || marks[node] > 0
          || rates.isOwn(node) && rates.leached(node) + rates.patina(node) > 0) {
        found[count++] = node;
        shows = shows || lies || !rates.rejoins(node);
        if (!everywhere && rates.runs(node)) {
          network.pass(node, 1, marks);
        }
      }
    }
    return Arrays.copyOf(found, shows ? count : 0);
  }

  private int texel(int at) {
    return network.texel(nodes[at]);
  }

  /** Whether nothing lays the substance where it could show. */
  boolean isIdle() {
    return nodes.length == 0;
  }

  /**
   * Prepares a step.
   *
   * @param source what other solvers lay down, in g/m² a year
   */
  void load(Optional<Layer> source, double years) {
    if (years != stepYears) {
      stepYears = years;
      run.workers()
          .forEach(
              nodes.length,
              at -> {
                looseStaying[at] = staying(lifting[at] * years);
                ingrainedStaying[at] = staying(lifting[at] * years / grip);
              });
    }
    if (source.isPresent()) {
      Layer rate = source.get();
      fed = fed.length > 0 ? fed : new float[nodes.length];
      run.workers()
          .forEach(
              nodes.length, at -> fed[at] = Math.max(0, rate.get(texel(at))) * areas[nodes[at]]);
    }
  }

  /**
   * Takes off both stocks from some materials, as the engine has done in the layer.
   *
   * @return the grams that are left on the others
   */
  double clean(IntPredicate material) {
    double left = 0;
    for (int at = 0; at < nodes.length; at++) {
      if (material.test(run.material(texel(at)))) {
        lying[at] = 0;
        ingrained[at] = 0;
      }
      left += lying[at];
    }
    return left;
  }

  /** Takes the step, on one thread. It is exact for steady rates, so may be a year long. */
  Ledger sweep(double[] ages) {
    // A patina grows with the root of the years since its material was last cleaned.
    float[] ageing = new float[ages.length];
    for (int material = 0; material < ages.length; material++) {
      ageing[material] =
          (float) (Math.sqrt(ages[material] + stepYears) - Math.sqrt(ages[material]));
    }
    Ledger sum = new Ledger(0, 0, 0);
    for (int start = 0; start < nodes.length; start += PIECE) {
      run.workers().checkCancelled();
      Ledger part = sweep(ageing, start, Math.min(nodes.length, start + PIECE));
      sum = new Ledger(sum.laid + part.laid, sum.removed + part.removed, sum.lying + part.lying);
    }
    return sum;
  }

  private Ledger sweep(float[] ageing, int start, int end) {
    float years = (float) stepYears;
    double laid = 0;
    double removed = 0;
    double total = 0;
    float perGrip = 1 / grip;
    for (int at = start; at < end; at++) {
      int node = nodes[at];
      float arrived = received[node];
      float fromWater = caught[at] * arrived;
      float settled = (settling[at] + (fed.length > 0 ? fed[at] : 0)) * years;
      float rate = lifting[at] * years;
      float washed = lifted(lying[at] - ingrained[at], settled, rate, looseStaying[at]);
      float soaked = SOAKS_IN * (1 - carried[at]) * washed;
      float onward = arrived - fromWater;
      float thrown = splashed.length > 0 ? splashed[at] * years : 0;
      float bound = fromWater + soaked + thrown;
      float loosened = 0;
      if (own.length > 0 && own[at]) {
        float formed = patina[at] * ageing[run.material(texel(at))];
        laid += leached[at] * years + formed;
        onward += leached[at] * years;
        removed += rejoins[at] ? bound : 0;
        bound = rejoins[at] ? 0 : bound + formed;
      } else {
        loosened = lifted(ingrained[at], bound, rate * perGrip, ingrainedStaying[at]);
      }
      float afloat = (washed + loosened) * carried[at];
      float after = lying[at] + settled - washed + bound - loosened;
      onward += afloat;
      received[node] = 0;
      ingrained[at] += bound - loosened;
      lying[at] = after > 0 ? after : 0;
      laid += settled + thrown;
      total += lying[at];
      removed += washed - soaked + loosened - afloat;
      removed += onward > TRACE ? network.pass(node, onward, received) : onward;
    }
    return new Ledger(laid, removed, total);
  }

  /** Writes what lies on the surface after the step. */
  void store(MutableLayer layer) {
    run.workers()
        .ranges(
            nodes.length,
            4 * PIECE,
            (start, end) -> {
              for (int at = start; at < end; at++) {
                float perArea = lying[at] / areas[nodes[at]];
                layer.set(texel(at), perArea);
                // Rounded as the layer is, from which a resumed run starts.
                lying[at] = perArea * areas[nodes[at]];
              }
            });
  }

  /** The part of each texel's deposit that is ingrained, in grams. */
  float[] ingrainedByTexel() {
    float[] byTexel = new float[isIdle() ? 0 : run.surface().texels()];
    run.workers().forEach(nodes.length, at -> byTexel[texel(at)] = ingrained[at]);
    return byTexel;
  }

  private static float staying(double rate) {
    return (float) (rate > 1e-6 ? (1 - Math.exp(-rate)) / rate : 1);
  }

  /** What water lifts in a step from a stock and from what is added to it meanwhile. */
  private static float lifted(float stock, float gain, float rate, float staying) {
    return rate * staying * stock + (1 - staying) * gain;
  }
}
