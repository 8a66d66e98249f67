package gargoyle.flow.internal;

import gargoyle.api.InputException;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The texels that a scene's blockages, outlets and drip grooves take up. */
final class Fittings {

  /** A groove's line may lie this far above or below its underside, in metres. */
  private static final double GROOVE_REACH = 0.02;

  /** Water bridges a groove that is narrower or shallower than this, in metres. Estimated. */
  private static final double LEAST_GROOVE = 0.004;

  /** Its ends may lie this far past the underside without a warning, in metres. */
  private static final double OVERRUN = 0.1;

  private static final int MOST_PROBES = 64;

  private final Surface surface;
  private final BitSet blocked = new BitSet();
  private final BitSet piped = new BitSet();
  private final BitSet grooved = new BitSet();
  private final Map<Integer, Double> dams = new HashMap<>();
  private final Map<Integer, Vec3> pipeEnds = new HashMap<>();

  /**
   * Finds them.
   *
   * @throws InputException if one is on no surface
   */
  Fittings(Flow.Parameters parameters, Run run) {
    surface = run.surface();
    Places places = new Places(run);
    for (Blockage blockage : parameters.blockage()) {
      for (int texel : places.ball("blockage", blockage.position(), blockage.radius())) {
        blocked.set(texel);
        dams.merge(texel, blockage.position().z() + blockage.radius(), Math::max);
      }
    }
    for (Outlet outlet : parameters.outlet()) {
      for (int texel : places.ball("outlet", outlet.position(), outlet.radius())) {
        piped.set(texel, !blocked.get(texel));
        outlet.end().ifPresent(end -> pipeEnds.put(texel, end));
      }
      if (outlet
          .end()
          .filter(end -> new Flight(surface).from(end).fall() == Flight.STUCK)
          .isPresent()) {
        run.warn(
            "The pipe of the outlet at "
                + Places.text(outlet.position())
                + " ends inside a solid, so its water leaves the model. Move its end into the"
                + " open.");
      }
    }
    parameters.groove().forEach(groove -> cut(groove, places, run));
    run.workers().ranges(surface.texels(), 1 << 12, this::findGrooves);
  }

  /** Marks the grooves that are drawn in the model itself. */
  private void findGrooves(int start, int end) {
    Ray ray = new Ray();
    for (int texel = start; texel < end; texel++) {
      for (int way = 0; way < Surface.DIRECTIONS && surface.nz(texel) < Lips.OVERHANG; way++) {
        if ((!surface.continues(texel, way) || isNotched(texel)) && spansGroove(texel, way, ray)) {
          synchronized (grooved) {
            grooved.set(texel);
          }
        }
      }
    }
  }

  /** A groove with stopped ends leaves one chart, and only takes some area out of its cells. */
  private boolean isNotched(int texel) {
    return surface.area(texel) < 0.99 * surface.edge(texel, 0) * surface.edge(texel, 1);
  }

  /** Whether a link under a flat soffit steps over a groove that is finer than the texels. */
  private boolean spansGroove(int texel, int direction, Ray ray) {
    int next = surface.neighbour(texel, direction);
    if (next < 0 || Relief.cosine(surface, texel, next) < 0.99999) {
      return false;
    }
    Vec3 normal = surface.normal(texel);
    Vec3 start = surface.position(texel).plus(normal.times(surface.clearance()));
    Vec3 line = surface.position(next).minus(surface.position(texel));
    int probes = (int) Math.min(MOST_PROBES, line.length() / LEAST_GROOVE);
    for (int probe = 1; probe <= probes; probe++) {
      Vec3 at = start.plus(line.times(probe / (probes + 1.0)));
      ray.from(at.x(), at.y(), at.z()).along(-normal.x(), -normal.y(), -normal.z());
      if (!surface.caster().hit(ray, surface.clearance() + LEAST_GROOVE)) {
        return true;
      }
    }
    return false;
  }

  private void cut(Groove groove, Places places, Run run) {
    int[] near =
        places.near(groove.position(), groove.end(), GROOVE_REACH, t -> surface.nz(t) < -0.1);
    if (near.length == 0) {
      throw new InputException(
          "The groove at " + Places.text(groove.position()) + " is on no weathered underside.",
          "Put both of its ends on a face that looks down.");
    }
    for (Vec3 end : List.of(groove.position(), groove.end())) {
      if (IntStream.of(near).noneMatch(t -> places.distance(t, end) < OVERRUN + places.size(t))) {
        run.warn(
            "The groove's end at "
                + Places.text(end)
                + " is on no weathered underside. Put its position and its end on one.");
      }
    }
    Vec3 line = groove.end().minus(groove.position());
    for (int texel : near) {
      Vec3 across = line.cross(surface.normal(texel)).unit();
      double aside = Math.abs(surface.position(texel).minus(groove.position()).dot(across));
      if (aside < Places.HALF_DIAGONAL * places.size(texel)) {
        grooved.set(texel);
      }
    }
  }

  boolean isBlocked(int texel) {
    return blocked.get(texel);
  }

  boolean isOutlet(int texel) {
    return piped.get(texel);
  }

  boolean isGroove(int texel) {
    return grooved.get(texel);
  }

  /** The height to which water must rise to cross a texel. */
  double height(int texel) {
    return blocked.get(texel) ? Math.max(surface.z(texel), dams.get(texel)) : surface.z(texel);
  }

  /** Where the pipe from an outlet's texel lets its water out. */
  Optional<Vec3> pipeEnd(int texel) {
    return Optional.ofNullable(pipeEnds.get(texel));
  }
}
