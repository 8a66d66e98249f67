package gargoyle.mould.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A spore that has developed, and the hyphae that have grown from it.
 *
 * @param key decides its size and its fate
 * @param band the band of moisture whose {@link LifeCycle} it follows
 * @param start the day on which it landed
 */
record Colony(long key, int texel, Vec3 place, int band, double start) {

  /** Sizes run from the least to the sum of these, with most colonies small. */
  private static final double LEAST = 0.35;

  private static final double SPREAD = 1.3;

  private static final double ROOT_MEAN_SQUARE =
      Math.sqrt(LEAST * LEAST + 2 * LEAST * SPREAD / 3 + SPREAD * SPREAD / 5);

  /** Its radius beside a usual colony's. The mean of the square is 1, so the mean area holds. */
  double size() {
    double draw = Hashes.unit(key, 4);
    return (LEAST + SPREAD * draw * draw) / ROOT_MEAN_SQUARE;
  }

  /** Death is drawn once for a colony. */
  boolean isMortal(LifeCycle cycle) {
    return Hashes.unit(key, 5) < cycle.death();
  }

  boolean isDead(LifeCycle cycle, double day) {
    return isMortal(cycle) && day - start > Hashes.unit(key, 6) * cycle.daysTo(cycle.radius());
  }

  /** Whether it will never change again. */
  boolean isSettled(LifeCycle cycle, double day) {
    return !isMortal(cycle) && cycle.radius(start, day) == cycle.radius();
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(key);
    out.writeInt(texel);
    place.write(out);
    out.writeByte(band);
    out.writeDouble(start);
  }

  static Colony read(DataInput in) throws IOException {
    return new Colony(in.readLong(), in.readInt(), Vec3.read(in), in.readByte(), in.readDouble());
  }
}
