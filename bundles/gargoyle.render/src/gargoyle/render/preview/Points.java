package gargoyle.render.preview;

import java.util.Arrays;

/** Places on surfaces, measured from the eye, with their normals. The sky's normal is zero. */
final class Points {

  /** Six floats to a point: its place, then its normal. */
  private float[] values;

  Points(int count) {
    values = new float[6 * count];
  }

  void grow(int count) {
    values = Arrays.copyOf(values, 6 * count);
  }

  void place(int point, double x, double y, double z) {
    values[6 * point] = (float) x;
    values[6 * point + 1] = (float) y;
    values[6 * point + 2] = (float) z;
  }

  void normal(int point, double x, double y, double z) {
    values[6 * point + 3] = (float) x;
    values[6 * point + 4] = (float) y;
    values[6 * point + 5] = (float) z;
  }

  void copy(int point, Points from, int source) {
    System.arraycopy(from.values, 6 * source, values, 6 * point, 6);
  }

  float x(int point) {
    return values[6 * point];
  }

  float y(int point) {
    return values[6 * point + 1];
  }

  float z(int point) {
    return values[6 * point + 2];
  }

  float nx(int point) {
    return values[6 * point + 3];
  }

  float ny(int point) {
    return values[6 * point + 4];
  }

  float nz(int point) {
    return values[6 * point + 5];
  }

  float distance(int point) {
    return (float) Math.sqrt(x(point) * x(point) + y(point) * y(point) + z(point) * z(point));
  }

  /** The cosine between the normals of a point and of one among others. */
  float cosine(int point, Points others, int other) {
    return nx(point) * others.nx(other)
        + ny(point) * others.ny(other)
        + nz(point) * others.nz(other);
  }

  /** How far one among others lies above a point's plane, in metres. */
  float gap(int point, Points others, int other) {
    return nx(point) * (others.x(other) - x(point))
        + ny(point) * (others.y(other) - y(point))
        + nz(point) * (others.z(other) - z(point));
  }

  /**
   * How well another's light stands for a point's: 1 on the same plane, down to 0.
   *
   * @param flatness one over the gap at which it counts a quarter
   */
  float likeness(int point, Points others, int other, float flatness) {
    float cosine = cosine(point, others, other);
    if (cosine <= 0.5f) {
      return 0;
    }
    float gap = gap(point, others, other) * flatness;
    float distance = 1 + gap * gap + 10 * (1 - cosine);
    return distance > 100 ? 0 : 1 / (distance * distance);
  }
}
