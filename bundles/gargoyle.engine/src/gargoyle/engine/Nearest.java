package gargoyle.engine;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.Comparator;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Finds the texel that a probe reads. Each texel counts as a disc and not as a point, since the
 * nearest middle can lie on the far side of a wall that is thinner than a texel is wide.
 */
final class Nearest {

  /** How far a probe may lie from the surface, as a share of the diagonal of what is weathered. */
  private static final double REACH = 0.02;

  /** Settles ties: for the nearer middle, and on a sheet for the side that faces the probe. */
  private static final double TIE = 1e-3;

  private static final int GRAIN = 1 << 16;

  private record Candidate(int texel, double distance) {}

  private Nearest() {}

  /** Empty if no weathered surface is near. */
  static OptionalInt texel(Surface surface, Vec3 position, Workers workers) {
    double reach = Math.max(surface.texelSize(), REACH * surface.bounds().size().length());
    Candidate[] best = new Candidate[(surface.texels() + GRAIN - 1) / GRAIN];
    workers.ranges(
        surface.texels(),
        GRAIN,
        (start, end) -> best[start / GRAIN] = among(surface, position, reach, start, end));
    return Stream.of(best)
        .filter(Objects::nonNull)
        .min(Comparator.comparingDouble(Candidate::distance))
        .map(candidate -> OptionalInt.of(candidate.texel()))
        .orElse(OptionalInt.empty());
  }

  private static Candidate among(Surface surface, Vec3 position, double reach, int start, int end) {
    int nearest = -1;
    double least = reach;
    for (int texel = start; texel < end; texel++) {
      double x = position.x() - surface.x(texel);
      double y = position.y() - surface.y(texel);
      double z = position.z() - surface.z(texel);
      double above = x * surface.nx(texel) + y * surface.ny(texel) + z * surface.nz(texel);
      if (Math.abs(above) < least) {
        double along = Math.sqrt(Math.max(0, x * x + y * y + z * z - above * above));
        double width = surface.edge(texel, 0);
        double height = surface.edge(texel, 1);
        double beyond = Math.max(0, along - Math.sqrt(width * width + height * height) / 2);
        double distance = Math.sqrt(above * above + beyond * beyond) + TIE * (along - above);
        if (distance < least) {
          nearest = texel;
          least = distance;
        }
      }
    }
    return nearest < 0 ? null : new Candidate(nearest, least);
  }
}
