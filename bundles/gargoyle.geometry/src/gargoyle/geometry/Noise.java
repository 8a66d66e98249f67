package gargoyle.geometry;

/** Smooth random fields that are fixed in space, with features about one unit across. */
public final class Noise {

  private Noise() {}

  /** Gradient noise (Perlin 2002), from about -1 to 1, with a standard deviation near 0.3. */
  public static double at(long key, double x, double y, double z) {
    // A turn of the lattice keeps its planes off those of buildings.
    double a = 0.80 * y + 0.60 * z;
    double b = -0.80 * x + 0.36 * y - 0.48 * z;
    double c = -0.60 * x - 0.48 * y + 0.64 * z;
    double floorA = Math.floor(a);
    double floorB = Math.floor(b);
    double floorC = Math.floor(c);
    float u = (float) (a - floorA);
    float v = (float) (b - floorB);
    float w = (float) (c - floorC);
    int i = (int) (long) floorA * 0x1b873593 + (int) (key ^ key >>> 32) * 0x2c1b3c6d;
    int j = (int) (long) floorB * 0x27d4eb2f;
    int k = (int) (long) floorC * 0x165667b1;
    float near = plane(i, j, k, u, v, w);
    return near + fade(w) * (plane(i, j, k + 0x165667b1, u, v, w - 1) - near);
  }

  /**
   * Octaves of noise, each half the size and {@code gain} times the strength of the last. Those too
   * fine to see are left out.
   *
   * @param blur the width over which the caller averages, in the units of x, y and z
   */
  public static double fractal(
      long key, double x, double y, double z, int octaves, double gain, double blur) {
    double sum = 0;
    double strength = 1;
    double scale = 1;
    for (int octave = 0; octave < octaves && blur * scale < 1; octave++) {
      double visible = Math.min(1, 2 - 2 * blur * scale);
      sum += strength * visible * at(key + octave, x * scale + 0.37 * octave, y * scale, z * scale);
      strength *= gain;
      scale *= 2.07;
    }
    return sum;
  }

  private static float plane(int i, int j, int k, float u, float v, float w) {
    int nextI = i + 0x1b873593;
    int nextJ = j + 0x27d4eb2f;
    float along = fade(u);
    float low = slope(i ^ j ^ k, u, v, w);
    low += along * (slope(nextI ^ j ^ k, u - 1, v, w) - low);
    float high = slope(i ^ nextJ ^ k, u, v - 1, w);
    high += along * (slope(nextI ^ nextJ ^ k, u - 1, v - 1, w) - high);
    return low + fade(v) * (high - low);
  }

  private static float slope(int corner, float u, float v, float w) {
    int bits = (corner ^ corner >>> 15) * 0x85ebca6b;
    bits = (bits ^ bits >>> 13) * 0xc2b2ae35;
    return ((bits >> 24) * u + (byte) (bits >> 16) * v + (byte) (bits >> 8) * w) * (1f / 85);
  }

  private static float fade(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
  }
}
