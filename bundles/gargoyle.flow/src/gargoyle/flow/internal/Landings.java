package gargoyle.flow.internal;

import gargoyle.api.solver.Run;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;

/** The table of places where water lands that falls straight off a texel (section 3.1). */
final class Landings {

  /** In place of a landing: no water falls from the texel. */
  static final int NONE = -2;

  private static final int GRAIN = 1 << 13;

  private final int[] below;

  Landings(Run run, Lips lips, Fittings fittings) {
    Surface surface = run.surface();
    below = new int[surface.texels()];
    run.workers()
        .ranges(
            below.length,
            GRAIN,
            (start, end) -> {
              Flight flight = new Flight(surface);
              for (int texel = start; texel < end; texel++) {
                boolean hangs = surface.nz(texel) < Lips.OVERHANG || fittings.isGroove(texel);
                int over = hangs ? -1 : dripping(surface, lips, texel);
                below[texel] = NONE;
                if (hangs || over >= 0) {
                  int found = flight.from(texel, hangs ? Vec3.ZERO : lips.step(texel, over)).fall();
                  below[texel] =
                      found >= 0 && surface.z(found) < surface.z(texel) ? found : Routes.AWAY;
                }
              }
            });
  }

  /** A texel, {@link Routes#AWAY} or {@link #NONE}. */
  int below(int texel) {
    return below[texel];
  }

  private static int dripping(Surface surface, Lips lips, int texel) {
    for (int direction = 0; direction < Surface.DIRECTIONS && lips.hasLip(texel); direction++) {
      if (lips.drips(texel, direction) && surface.heading(texel, direction).z() < -0.02) {
        return direction;
      }
    }
    return -1;
  }
}
