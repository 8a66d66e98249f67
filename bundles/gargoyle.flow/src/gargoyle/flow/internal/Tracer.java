package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.Surface;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;

/** Lets drops fall in proportion to exposure, and records where they go. */
final class Tracer {

  private static final int GRAIN = 4096;

  private final Flow.Parameters parameters;
  private final Run run;
  private final Surface surface;
  private final Relief relief;
  private final Lips lips;
  private final Traffic traffic;

  Tracer(Flow.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    surface = run.surface();
    relief = new Relief(parameters, run);
    lips = new Lips(parameters, run, relief);
    traffic = new Traffic(surface.texels());
  }

  Routes trace(Layer rain, DoubleConsumer progress) {
    int[] births = births(rain);

    AtomicLong done = new AtomicLong();
    run.workers()
        .ranges(
            births.length,
            GRAIN,
            (start, end) -> {
              Drop drop = new Drop(surface, relief, lips, traffic, parameters.cling());
              for (int index = start; index < end; index++) {
                drop.run(births[index], Hashes.mix(run.seed(), index));
              }
              drop.finish();
              progress.accept((double) done.addAndGet(end - start) / births.length);
            });
    sendStragglers();
    return Routes.of(run, relief, traffic);
  }

  /** The texel of each drop, by stratified sampling. Rain that only drains needs no drops. */
  private int[] births(Layer rain) {
    double total = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      total += weight(rain, texel);
    }
    int[] births = new int[total > 0 ? parameters.drops() : 0];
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

  private double weight(Layer rain, int texel) {
    return drains(texel) ? 0 : rain.get(texel) * surface.area(texel);
  }

  private boolean drains(int texel) {
    return surface.nz(texel) > Relief.LEVEL && relief.spillway(texel) < 0;
  }

  /** Gives a way out to each texel that no drop came by, since water may still reach it. */
  private void sendStragglers() {
    BitSet visited = traffic.visited();
    long key = Hashes.mix(run.seed(), -3);
    run.workers()
        .ranges(
            surface.texels(),
            4 * GRAIN,
            (start, end) -> {
              Drop drop = new Drop(surface, relief, lips, traffic, parameters.cling());
              for (int texel = start; texel < end; texel++) {
                if (!visited.get(texel)) {
                  drop.probe(texel, Hashes.mix(key, texel));
                }
              }
              drop.finish();
            });
  }
}
