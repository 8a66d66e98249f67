package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.Surface;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjIntConsumer;

/** Lets drops fall in proportion to exposure, and records where they go. */
final class Tracer {

  private static final int GRAIN = 4096;
  private static final int FEWEST_DROPS = 1000;
  private static final int DROPS_AT_LIPS = 3;
  private static final int MOST_DROPS = 48;

  /** Parts of a drop for each l/m an hour, up to a rate at which their sums still fit an int. */
  private static final double PARTS_PER_RATE = 1e5;

  private static final double FULLEST = 20;

  private final Flow.Parameters parameters;
  private final Run run;
  private final Surface surface;
  private final Setting setting;
  private final Traffic traffic;

  Tracer(Setting setting) {
    this.setting = setting;
    parameters = setting.parameters();
    run = setting.run();
    surface = run.surface();
    traffic = new Traffic(surface.texels());
  }

  Traffic trace(Layer rain, DoubleConsumer progress) {
    int[] births =
        births(surface.texels(), texel -> weight(rain, texel), drops(), Hashes.mix(run.seed(), -2));

    AtomicLong done = new AtomicLong();
    AtomicLong steps = new AtomicLong();
    long began = System.nanoTime();
    run.workers()
        .ranges(
            births.length,
            GRAIN,
            (start, end) -> {
              Traffic.Tally tally = traffic.new Tally();
              Drop drop = new Drop(setting, tally);
              long taken = 0;
              for (int index = start; index < end; index++) {
                taken += drop.run(births[index], Hashes.mix(run.seed(), index));
              }
              tally.handIn();
              steps.addAndGet(taken);

              progress.accept((double) done.addAndGet(end - start) / births.length);
            });
    if (Boolean.getBoolean("flow.trace")) {
      System.err.printf(
          Locale.ROOT,
          "flow: %d steps in %.3f s%n",
          steps.get(),
          (System.nanoTime() - began) / 1e9);
    }
    return traffic;
  }

  /** The texel of each of so many drops, by stratified sampling. There are none without weight. */
  static int[] births(int texels, IntToDoubleFunction weight, int drops, long key) {
    double total = 0;
    for (int texel = 0; texel < texels; texel++) {
      total += weight.applyAsDouble(texel);
    }
    int[] births = new int[total > 0 ? drops : 0];
    int texel = -1;
    double reached = 0;
    for (int index = 0; index < births.length; index++) {
      double due = total * (index + Hashes.unit(key, index)) / births.length;
      while (reached <= due && texel < texels - 1) {
        reached += weight.applyAsDouble(++texel);
      }
      births[index] = texel;
    }
    return births;
  }

  /** Drops only share the water out among the paths, so their number does not change its amount. */
  private int drops() {
    return (int) Math.max(FEWEST_DROPS, Math.round(parameters.drops() * run.effort()));
  }

  /** Water that is guided needs no drops. */
  private double weight(Layer rain, int texel) {
    return setting.drainage().guides(texel) ? 0 : rain.get(texel) * surface.area(texel);
  }

  /**
   * Traces level soffits again. Gravity shows no way there, so the water goes where it was heading,
   * and each edge has a say in proportion to the water that comes round it.
   *
   * @param rates those of {@link Water#rates}, or zero before any are known
   */
  void crossSoffits(float[] rates) {
    long key = Hashes.mix(run.seed(), -3);
    run.workers()
        .forEach(
            surface.texels(),
            texel -> {
              if (isSoffit(texel)) {
                traffic.clear(texel);
              }
            });
    forEachTexel(
        (drop, texel) -> {
          int drops = dropsOntoSoffit(texel);
          double parts = Traffic.WHOLE + PARTS_PER_RATE * Math.min(rates[texel], FULLEST);
          for (int index = 0; index < drops; index++) {
            drop.cross(texel, (index + 0.5) / drops, parts);
          }
        });
    // Water may still reach texels that no drop came by.
    forEachTexel(
        (drop, texel) -> {
          if (!traffic.isVisited(texel)) {
            drop.probe(texel, Hashes.mix(key, texel));
          }
        });
  }

  private boolean isSoffit(int texel) {
    return surface.nz(texel) <= -Relief.LEVEL;
  }

  /** Enough that none of the soffit's texels is missed, even if they are finer. */
  private int dropsOntoSoffit(int texel) {
    for (int direction = 0; direction < Surface.DIRECTIONS && !isSoffit(texel); direction++) {
      int next = surface.neighbour(texel, direction);
      if (next >= 0 && isSoffit(next)) {
        double ratio = surface.edge(texel, direction) / Math.sqrt(surface.area(next));
        return (int) Math.max(1, Math.min(MOST_DROPS, Math.round(DROPS_AT_LIPS * ratio)));
      }
    }
    return 0;
  }

  private void forEachTexel(ObjIntConsumer<Drop> action) {
    run.workers()
        .ranges(
            surface.texels(),
            4 * GRAIN,
            (start, end) -> {
              Traffic.Tally tally = traffic.new Tally();
              Drop drop = new Drop(setting, tally);
              for (int texel = start; texel < end; texel++) {
                run.workers().checkCancelled();
                action.accept(drop, texel);
              }
              tally.handIn();
            });
  }
}
