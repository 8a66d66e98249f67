package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.Surface;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;

/** Lets drops fall in proportion to exposure, and follows each to its end. */
final class Tracer {

  private static final int GRAIN = 4096;

  /** A straggler only has to show the way out of its own texel. */
  private static final int STRAGGLER_STEPS = 8;

  private final Flow.Parameters parameters;
  private final Run run;
  private final Surface surface;
  private final Relief relief;
  private final Traffic traffic;

  Tracer(Flow.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    surface = run.surface();
    relief = new Relief(parameters, run);
    traffic = new Traffic(surface.texels());
  }

  Network trace(Layer rain, DoubleConsumer progress) {
    int[] births = births(rain);
    BitSet none = new BitSet();
    AtomicLong done = new AtomicLong();
    run.workers()
        .ranges(
            births.length,
            GRAIN,
            (start, end) -> {
              Drop drop = new Drop(surface, relief, traffic, parameters.cling());
              for (int index = start; index < end; index++) {
                drop.run(births[index], Hashes.mix(run.seed(), index), Integer.MAX_VALUE, none);
              }
              drop.finish();
              progress.accept((double) done.addAndGet(end - start) / births.length);
            });
    sendStragglers();
    return new Network(surface, traffic, run.workers());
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

  /** Gives a way out to each texel that no drop came by, since a little rain may still reach it. */
  private void sendStragglers() {
    BitSet visited = traffic.visited();
    long key = Hashes.mix(run.seed(), -3);
    run.workers()
        .ranges(
            surface.texels(),
            4 * GRAIN,
            (start, end) -> {
              Drop drop = new Drop(surface, relief, traffic, parameters.cling());
              for (int texel = start; texel < end; texel++) {
                if (!visited.get(texel)) {
                  drop.run(texel, Hashes.mix(key, texel), STRAGGLER_STEPS, visited);
                }
              }
              drop.finish();
            });
  }
}
