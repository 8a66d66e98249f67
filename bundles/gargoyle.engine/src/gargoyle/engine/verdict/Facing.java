package gargoyle.engine.verdict;

import gargoyle.geometry.surface.Surface;
import gargoyle.report.Compass;
import gargoyle.report.Verdict;

/** The ways in which a face can look, as small numbers. */
final class Facing {

  private static final int POINTS = 8;
  private static final int LEVEL = 2 * POINTS;
  private static final int UNDERSIDE = LEVEL + 1;

  /** For faces too few to have a verdict of their own. */
  static final int OTHER = UNDERSIDE + 1;

  static final int COUNT = OTHER + 1;

  /** For other faces that are the only ones. No face has it of itself. */
  static final int ALL = COUNT;

  /** The cosines of 10° and of 65°. Faces between them are slopes. */
  private static final double FLAT = 0.985;

  private static final double STEEP = 0.423;

  private Facing() {}

  static int of(Surface surface, int texel, double north) {
    float nz = surface.nz(texel);
    if (nz > FLAT || nz < -STEEP) {
      return nz > 0 ? LEVEL : UNDERSIDE;
    }
    double bearing = Math.toDegrees(Math.atan2(surface.nx(texel), surface.ny(texel))) - north;
    return Compass.point(bearing) + (nz > STEEP ? POINTS : 0);
  }

  static String name(int facing) {
    return switch (facing) {
      case LEVEL -> "level";
      case UNDERSIDE -> "underside";
      case OTHER -> "other faces";
      case ALL -> Verdict.Place.ALL_FACES;
      default -> (facing < POINTS ? "facing " : "sloping ") + Compass.name(facing % POINTS);
    };
  }
}
