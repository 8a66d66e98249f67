package gargoyle.render.internal;

import gargoyle.geometry.Workers;

/**
 * Smooths a film's light with an edge-avoiding à-trous filter (Dammertz et al. 2010), which stops
 * at changes of plane, and at changes of light that its variance does not explain (Schied et al.
 * 2017).
 */
final class Denoiser {

  private static final int[] STRIDES = {1, 2, 4, 8};
  private static final int ROWS = 16;

  /** Light differs when it is this many standard deviations apart. */
  private static final float DEVIATIONS = 5;

  private final Film film;
  private final Workers workers;

  Denoiser(Film film, Workers workers) {
    this.film = film;
    this.workers = workers;
  }

  void run() {
    System.arraycopy(blurred(blurred(film.sunshine)), 0, film.sunshine, 0, film.sunshine.length);
    float[][] light = {film.ambient, new float[film.ambient.length]};
    float[][] variance = {blurred(film.variance), film.variance};
    for (int pass = 0; pass < STRIDES.length; pass++) {
      Pass step =
          new Pass(
              STRIDES[pass],
              pass > 0,
              light[pass % 2],
              variance[pass % 2],
              light[1 - pass % 2],
              variance[1 - pass % 2]);
      workers.ranges(
          film.width * film.height,
          ROWS * film.width,
          (start, end) -> {
            for (int pixel = start; pixel < end; pixel++) {
              filter(step, pixel);
            }
          });
    }
  }

  /** One round. The first is not guided by light, which is too noisy yet to show an edge. */
  private record Pass(
      int stride,
      boolean guided,
      float[] light,
      float[] variance,
      float[] nextLight,
      float[] nextVariance) {}

  private void filter(Pass pass, int pixel) {
    float[] light = pass.light();
    float own = luminance(light, pixel);
    float spread = DEVIATIONS * DEVIATIONS * pass.variance()[pixel] + 1e-4f * own * own + 1e-12f;
    float strictness = pass.guided() ? 1 / spread : 0;
    float red = 0;
    float green = 0;
    float blue = 0;
    float variance = 0;
    float total = 0;
    int x = pixel % film.width;
    int y = pixel / film.width;
    for (int tap = 0; tap < 9; tap++) {
      int other = tap(x, y, tap, pass.stride());
      if (other >= 0) {
        float change = luminance(light, other) - own;
        float closeness = 1 + change * change * strictness;
        float weight = likeness(pixel, other, tap, pass.stride()) / (closeness * closeness);
        red += weight * light[3 * other];
        green += weight * light[3 * other + 1];
        blue += weight * light[3 * other + 2];
        variance += weight * weight * pass.variance()[other];
        total += weight;
      }
    }
    pass.nextLight()[3 * pixel] = red / total;
    pass.nextLight()[3 * pixel + 1] = green / total;
    pass.nextLight()[3 * pixel + 2] = blue / total;
    pass.nextVariance()[pixel] = variance / (total * total);
  }

  /** One value a pixel, averaged with the eight around it that lie on the same surface. */
  private float[] blurred(float[] values) {
    float[] result = new float[values.length];
    workers.forEach(
        values.length,
        pixel -> {
          float sum = 0;
          float total = 0;
          for (int tap = 0; tap < 9; tap++) {
            int other = tap(pixel % film.width, pixel / film.width, tap, 1);
            if (other >= 0) {
              float weight = likeness(pixel, other, tap, 1);
              sum += weight * values[other];
              total += weight;
            }
          }
          result[pixel] = sum / total;
        });
    return result;
  }

  private int tap(int x, int y, int tap, int stride) {
    int column = x + (tap % 3 - 1) * stride;
    int row = y + (tap / 3 - 1) * stride;
    boolean inside = column >= 0 && column < film.width && row >= 0 && row < film.height;
    return inside ? row * film.width + column : -1;
  }

  private float likeness(int pixel, int other, int tap, int stride) {
    if (other == pixel) {
      return 1;
    }
    float[] normals = film.normals;
    float[] places = film.places;
    int a = 3 * pixel;
    int b = 3 * other;
    float cosine =
        normals[a] * normals[b] + normals[a + 1] * normals[b + 1] + normals[a + 2] * normals[b + 2];
    if (cosine <= 0) {
      return 0;
    }
    float gap =
        normals[a] * (places[b] - places[a])
            + normals[a + 1] * (places[b + 1] - places[a + 1])
            + normals[a + 2] * (places[b + 2] - places[a + 2]);
    float steps = gap / (film.widths[pixel] * (1 + 0.25f * stride));
    cosine *= cosine;
    cosine *= cosine;
    cosine *= cosine;
    return (tap % 2 == 0 ? 0.45f : 0.7f) * cosine * cosine / (1 + steps * steps * steps * steps);
  }

  private static float luminance(float[] light, int pixel) {
    return (float) Rgb.luminance(light[3 * pixel], light[3 * pixel + 1], light[3 * pixel + 2]);
  }
}
