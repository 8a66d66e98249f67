package gargoyle.render.preview;

import gargoyle.render.internal.Response;
import gargoyle.render.internal.Rgb;
import java.util.Arrays;

/** The {@link Response} of each point of a sight, in 16 bits a value. */
final class Coat {

  /** Values reach 8, which is white at any exposure. */
  private static final float UNIT = 8192;

  private char[] values;

  Coat(int points) {
    values = new char[9 * points];
  }

  void grow(int points) {
    values = Arrays.copyOf(values, 9 * points);
  }

  void set(int point, Response response) {
    set(9 * point, response.albedo);
    set(9 * point + 3, response.sunlit);
    set(9 * point + 6, response.sharp);
  }

  private void set(int at, Rgb colour) {
    values[at] = fixed(colour.red);
    values[at + 1] = fixed(colour.green);
    values[at + 2] = fixed(colour.blue);
  }

  private static char fixed(double value) {
    return (char) Math.max(0, Math.min(Character.MAX_VALUE, (int) (value * UNIT + 0.5)));
  }

  void copy(int point, Coat from) {
    System.arraycopy(from.values, 9 * point, values, 9 * point, 9);
  }

  /** Makes a point the mean of two others. */
  void between(int point, int first, int second) {
    for (int at = 0; at < 9; at++) {
      values[9 * point + at] = (char) (values[9 * first + at] + values[9 * second + at] >> 1);
    }
  }

  /** The radiance of a point in one channel. */
  float radiance(int point, int channel, float ambient, float sunshine) {
    int at = 9 * point + channel;
    return (values[at] * ambient + values[at + 3] * sunshine + values[at + 6]) * (1 / UNIT);
  }
}
