package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.Surface;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.ObjIntConsumer;

/** Lets drops fall in proportion to exposure, and records where they go. */
final class Tracer {

  private static final int GRAIN = 4096;
  private static final int FEWEST_DROPS = 1000;
  private static final int DROPS_AT_LIPS = 2;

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
    int[] births = births(rain);

    AtomicLong done = new AtomicLong();
    run.workers()
        .ranges(
            births.length,
            GRAIN,
            (start, end) -> {
              Drop drop = new Drop(setting, traffic);
              for (int index = start; index < end; index++) {
                drop.run(births[index], Hashes.mix(run.seed(), index));
              }

              progress.accept((double) done.addAndGet(end - start) / births.length);
            });
    sendStragglers();
    return traffic;
  }

  /** The texel of each drop, by stratified sampling. Water that is guided needs no drops. */
  private int[] births(Layer rain) {
    double total = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      total += weight(rain, texel);
    }
    int[] births = new int[total > 0 ? drops() : 0];
    long key = Hashes.mix(run.seed(), -2);
    int texel = -1;
    double reached = 0;
    for (int index = 0; index < births.length; index++) {
      double due = total * (index + Hashes.unit(key, index)) / births.length;
      while (reached <= due && texel < surface.texels() - 1) {
        reached += weight(rain, ++texel);
      }
      births[index] = texel;
    }
    return births;
  }

  /** Drops only share the water out among the paths, so their number does not change its amount. */
  private int drops() {
    return (int) Math.max(FEWEST_DROPS, Math.round(parameters.drops() * run.effort()));
  }

  private double weight(Layer rain, int texel) {
    return setting.drainage().guides(texel) ? 0 : rain.get(texel) * surface.area(texel);
  }

  /**
   * Gives a way on to texels that no drop came by, since water may still reach them. Those at lips
   * send whole drops, which carry a heading across the soffit beyond.
   */
  private void sendStragglers() {
    long key = Hashes.mix(run.seed(), -3);
    forEachTexel(
        (drop, texel) -> {
          for (int index = 0; index < DROPS_AT_LIPS && setting.lips().hasLip(texel); index++) {
            drop.run(texel, Hashes.mix(key, texel, index, 0));
          }
        });
    forEachTexel(
        (drop, texel) -> {
          if (!traffic.isVisited(texel)) {
            drop.probe(texel, Hashes.mix(key, texel));
          }
        });
  }

  private void forEachTexel(ObjIntConsumer<Drop> action) {
    run.workers()
        .ranges(
            surface.texels(),
            4 * GRAIN,
            (start, end) -> {
              Drop drop = new Drop(setting, traffic);
              for (int texel = start; texel < end; texel++) {
                action.accept(drop, texel);
              }
            });
  }
}
