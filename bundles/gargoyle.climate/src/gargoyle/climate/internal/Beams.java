package gargoyle.climate.internal;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.SparseSampler;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/**
 * A year of rain or light, binned by direction. Each beam points to its source, and its length is
 * what a square metre facing it would receive.
 */
final class Beams {

  private static final int SECTORS = 24;
  private static final int RINGS = 12;

  /** Takes what a texel would receive with nothing in the way. */
  @FunctionalInterface
  interface Receiver {
    /** Of all that is {@code caught}, {@code level} is due to the beams' horizontal parts. */
    void accept(int texel, double caught, double level);
  }

  /** Sums beams by direction. Those from below the horizon are left out. */
  static final class Builder {
    private final Vec3[] bins = new Vec3[SECTORS * RINGS];

    void add(Vec3 beam) {
      if (beam.z() > 0) {
        int sector =
            (int) (SECTORS * (Math.atan2(beam.x(), beam.y()) / (2 * Math.PI) + 1)) % SECTORS;
        double tilt = Math.atan2(Math.hypot(beam.x(), beam.y()), beam.z());
        int bin = sector * RINGS + Math.min(RINGS - 1, (int) (RINGS * tilt / (Math.PI / 2)));
        bins[bin] = bins[bin] == null ? beam : bins[bin].plus(beam);
      }
    }

    Beams build() {
      return new Beams(Arrays.stream(bins).filter(Objects::nonNull).toArray(Vec3[]::new));
    }
  }

  private final double[] x;
  private final double[] y;
  private final double[] z;

  private Beams(Vec3[] beams) {
    x = Arrays.stream(beams).mapToDouble(Vec3::x).toArray();
    y = Arrays.stream(beams).mapToDouble(Vec3::y).toArray();
    z = Arrays.stream(beams).mapToDouble(Vec3::z).toArray();
  }

  /** Works out each texel's catch from its normal alone. */
  void forEachTexel(Surface surface, Workers workers, Receiver receiver) {
    workers.ranges(
        surface.texels(),
        1 << 14,
        (start, end) -> {
          double caught = 0;
          double level = 0;
          for (int texel = start; texel < end; texel++) {
            if (texel == start || !faceAlike(surface, texel - 1, texel)) {
              caught = 0;
              level = 0;
              for (int beam = 0; beam < x.length; beam++) {
                double sideways = surface.nx(texel) * x[beam] + surface.ny(texel) * y[beam];
                double whole = sideways + surface.nz(texel) * z[beam];
                if (whole > 0) {
                  caught += whole;
                  level += sideways > whole ? whole : sideways > 0 ? sideways : 0;
                }
              }
            }
            receiver.accept(texel, caught, level);
          }
        });
  }

  private static boolean faceAlike(Surface surface, int first, int second) {
    return surface.nx(first) == surface.nx(second)
        && surface.ny(first) == surface.ny(second)
        && surface.nz(first) == surface.nz(second);
  }

  /** For each texel, the share of its catch that nothing blocks. */
  float[] openShares(Surface surface, int rays, double tolerance, Workers workers) {
    return SparseSampler.sample(surface, tolerance, () -> new Probe(surface, rays), workers);
  }

  /** Casts rays at even steps of a texel's catch, so that like texels agree with no noise. */
  private final class Probe implements IntToDoubleFunction {
    private final Surface surface;
    private final int rays;
    private final Ray ray = new Ray();
    private final double[] running = new double[x.length];
    private double total;
    private int last = -1;

    Probe(Surface surface, int rays) {
      this.surface = surface;
      this.rays = rays;
    }

    @Override
    public double applyAsDouble(int texel) {
      if (last < 0 || !faceAlike(surface, last, texel)) {
        weigh(surface.normal(texel));
      }
      last = texel;
      surface.leave(texel, ray);
      int open = 0;
      int taken = 0;
      for (int beam = 0; beam < x.length && total > 0; beam++) {
        int due = (int) (rays * running[beam] / total + 0.5);
        if (due > taken && !surface.caster().blocked(ray.along(x[beam], y[beam], z[beam]))) {
          open += due - taken;
        }
        taken = due;
      }
      return (double) open / rays;
    }

    private void weigh(Vec3 normal) {
      total = 0;
      for (int beam = 0; beam < x.length; beam++) {
        double caught = normal.x() * x[beam] + normal.y() * y[beam] + normal.z() * z[beam];
        total += caught > 0 ? caught : 0;
        running[beam] = total;
      }
    }
  }
}
