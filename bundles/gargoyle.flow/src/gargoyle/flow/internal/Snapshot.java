package gargoyle.flow.internal;

import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.surface.Surface;
import java.util.function.IntToDoubleFunction;

/** One moment of the moving drops (figure 4), drawn into a layer for {@link DropsAppearance}. */
final class Snapshot {

  static final LayerKey DROPS =
      LayerKey.of("flow.drops", "", "A moment of rain: 1 at a drop, and less along its tail.")
          .withScale(ColourScale.WATER);

  /** The value of a tail just behind its drop. */
  static final double TAIL = 0.5;

  /** The length of a tail, in metres. */
  private static final double LENGTH = 0.12;

  /** The radius of a drop, in metres. */
  private static final double RADIUS = 0.003;

  private static final int MOST_STEPS = 512;

  private final Setting setting;
  private final Surface surface;
  private final MutableLayer layer;

  Snapshot(Setting setting, MutableLayer layer) {
    this.setting = setting;
    this.layer = layer;
    surface = setting.run().surface();
  }

  /** Starts drops in proportion to the depth of the film, which is the cube root of its rate. */
  void take(float[] rates, Traffic traffic) {
    layer.fill(0);
    long key = Hashes.mix(setting.run().seed(), -6);
    IntToDoubleFunction film = texel -> Math.cbrt(rates[texel]) * surface.area(texel);
    int[] births = Tracer.births(surface.texels(), film, setting.parameters().shownDrops(), key);
    Drop drop = new Drop(setting, traffic.new Tally());
    for (int index = 0; index < births.length; index++) {
      setting.run().workers().checkCancelled();
      drop.land(births[index], Hashes.mix(key, index, 0, 0));
      double run = 0;
      for (int step = 0; step < MOST_STEPS && run < LENGTH && drop.wander(); step++) {
        run += drop.stride();
        mark(drop.texel(), TAIL * Math.min(1, run / LENGTH));
      }
      if (run < LENGTH && !setting.drainage().guides(drop.texel())) {
        // It has dripped off, and left only its tail.
        continue;
      }
      int steps = (int) Math.min(4, Math.round(RADIUS / surface.edge(drop.texel(), 0)));
      swell(drop.texel(), drop.texel(), steps + 1);
    }
  }

  private void swell(int middle, int texel, int steps) {
    double distance = surface.position(texel).minus(surface.position(middle)).length();
    mark(texel, Math.min(1, (RADIUS - distance) / surface.edge(texel, 0) + 1));
    for (int direction = 0; direction < Surface.DIRECTIONS && steps > 0; direction++) {
      if (surface.neighbour(texel, direction) >= 0) {
        swell(middle, surface.neighbour(texel, direction), steps - 1);
      }
    }
  }

  private void mark(int texel, double value) {
    layer.set(texel, Math.max(layer.get(texel), value));
  }
}
