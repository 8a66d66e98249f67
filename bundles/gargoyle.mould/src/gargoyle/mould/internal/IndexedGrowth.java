package gargoyle.mould.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Step;
import gargoyle.geometry.Shares;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Growth on the materials that have a mould index. The index says how much is covered, and on fine
 * texels a {@link Succession} says where. All its state is in the layers.
 */
final class IndexedGrowth {

  /** The cover at some indices. From 3 it is under 10 %, from 4 up to 50 %, and from 5 more. */
  private static final double[] INDICES = {2.8, 3, 4, 5, 6};

  private static final double[] COVERS = {0, 0.02, 0.11, 0.51, 1};

  private final Mould.Parameters parameters;
  private final Run run;
  private final List<LifeCycle> cycles;
  private final IntPredicate fine;
  private final List<Susceptibility> materials;
  private final int[] texels;

  /** It is null until mould shows on a fine texel. */
  private Succession succession;

  private long revision = -1;
  private boolean showing = true;

  IndexedGrowth(Mould.Parameters parameters, Run run, List<LifeCycle> cycles, IntPredicate fine) {
    this.parameters = parameters;
    this.run = run;
    this.cycles = cycles;
    this.fine = fine;
    materials = run.properties(Susceptibility.class);
    texels = IntStream.range(0, run.surface().texels()).filter(this::drives).toArray();
  }

  /** The share of a surface that is covered at an index. */
  static double cover(double index) {
    int next = 1;
    while (next < INDICES.length - 1 && index > INDICES[next]) {
      next++;
    }
    double part = (index - INDICES[next - 1]) / (INDICES[next] - INDICES[next - 1]);
    return COVERS[next - 1] + (COVERS[next] - COVERS[next - 1]) * Shares.clamp(part);
  }

  boolean drives(int texel) {
    return materials.get(run.material(texel)).isKnown();
  }

  boolean isEmpty() {
    return texels.length == 0;
  }

  /** Moves the cover and the age of its texels on, and returns whether they may have changed. */
  boolean advance(Step step, Layer index) {
    boolean showed = showing;
    boolean moved = index.revision() != revision;
    revision = index.revision();
    if (moved) {
      showing = Arrays.stream(texels).anyMatch(texel -> index.get(texel) > INDICES[0]);
    }
    if (!showing && !showed) {
      return false;
    }
    MutableLayer ages = step.write(parameters.preset().age());
    double years = step.years();
    if (moved) {
      spread(step.write(parameters.preset().cover()), ages, index, years);
    } else {
      run.workers()
          .forEach(texels.length, at -> ages.add(texels[at], ages.get(texels[at]) > 0 ? years : 0));
    }
    return true;
  }

  private void spread(MutableLayer covers, MutableLayer ages, Layer index, double years) {
    if (succession == null
        && Arrays.stream(texels)
            .anyMatch(texel -> fine.test(texel) && index.get(texel) > INDICES[0])) {
      succession =
          new Succession(parameters, run, cycles, texel -> fine.test(texel) && drives(texel));
    }
    run.workers()
        .forEach(
            texels.length,
            at -> {
              int texel = texels[at];
              double mean = cover(index.get(texel));
              float cover =
                  (float) (mean > 0 && fine.test(texel) ? succession.cover(texel, mean) : mean);
              if (cover == covers.get(texel)) {
                ages.add(texel, cover > 0 ? years : 0);
              } else {
                // What was there grows older by the step, and what is new came half way through it.
                double kept = cover > 0 ? Math.min(1, covers.get(texel) / cover) : 0;
                ages.set(
                    texel,
                    cover > 0 ? kept * (ages.get(texel) + years) + (1 - kept) * years / 2 : 0);
                covers.set(texel, cover);
              }
            });
  }
}
