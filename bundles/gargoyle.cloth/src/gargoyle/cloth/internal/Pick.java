package gargoyle.cloth.internal;

import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import java.util.List;
import java.util.Optional;

/** A place where the cloth is held from the first frame on, and the path along which it goes. */
public record Pick(
    @Parameter(
            unit = "m",
            byDefault = "0 0 0",
            place = true,
            help = "Where it takes hold, on the cloth as that lies in the first frame.")
        Vec3 position,
    @Parameter(
            unit = "m",
            byDefault = "0.02",
            min = 0,
            max = 100,
            help = "All the cloth this near is held, as between fingers. So is the nearest point.")
        double radius,
    @Parameter(unit = "s", min = 0, help = "When it lets go. Left out, it never does.")
        Optional<Double> release,
    @Parameter(help = "Where it goes, in order of time. With none it holds still.")
        List<Move> move) {

  /** In m/s. Steps could not be divided finely enough for more. */
  private static final double FASTEST = 10;

  /** A point on the path of a {@link Pick}. */
  public record Move(
      @Parameter(unit = "s", byDefault = "1", min = 0, help = "When the pick gets there.")
          double time,
      @Parameter(unit = "m", byDefault = "0 0 0.1", place = true, help = "Where the pick is then.")
          Vec3 position) {}

  /** Refuses a path that cannot be followed. */
  public Pick {
    Move last = new Move(0, position);
    for (Move next : move) {
      if (next.time <= last.time) {
        throw new InputException(
            "A move at %s s comes after the pick's place at %s s."
                .formatted(Figures.of(next.time), Figures.of(last.time)),
            "Give each move a later time than the one before, and the first more than 0.");
      }
      double speed = next.position.minus(last.position).length() / (next.time - last.time);
      if (speed > FASTEST) {
        throw new InputException(
            "The move at %s s takes the pick at %s m/s, and the most is %s."
                .formatted(Figures.of(next.time), Figures.of(speed), Figures.of(FASTEST)),
            "Give it more time, and check that its position is in metres.");
      }
      last = next;
    }
  }

  /** Where it is at a time. It starts and stops gently, and never overshoots along an axis. */
  Vec3 at(double time) {
    int next = 1;
    while (next <= move.size() && key(next).time < time) {
      next++;
    }
    if (next > move.size()) {
      return key(move.size()).position;
    }
    Move from = key(next - 1);
    double span = key(next).time - from.time;
    double t = (time - from.time) / span;
    return from.position
        .plus(key(next).position.minus(from.position).times(Shares.smooth(t)))
        .plus(velocity(next - 1).times(span * t * (1 - t) * (1 - t)))
        .minus(velocity(next).times(span * t * t * (1 - t)));
  }

  private Move key(int index) {
    return index == 0 ? new Move(0, position) : move.get(index - 1);
  }

  private Vec3 velocity(int index) {
    if (index == 0 || index == move.size()) {
      return Vec3.ZERO;
    }
    Vec3 in = mean(key(index - 1), key(index));
    Vec3 out = mean(key(index), key(index + 1));
    return new Vec3(
        harmonic(in.x(), out.x()), harmonic(in.y(), out.y()), harmonic(in.z(), out.z()));
  }

  private static Vec3 mean(Move from, Move to) {
    return to.position.minus(from.position).times(1 / (to.time - from.time));
  }

  private static double harmonic(double a, double b) {
    return a * b > 0 ? 2 * a * b / (a + b) : 0;
  }
}
