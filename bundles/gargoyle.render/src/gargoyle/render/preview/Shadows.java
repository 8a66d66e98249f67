package gargoyle.render.preview;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.render.internal.Sky;
import java.util.Arrays;
import java.util.List;

/** The share of the sun that each point of a sight sees: first hard, and then soft. */
final class Shadows {

  private static final int SCOUTS = 2;
  private static final int PENUMBRA_RAYS = 20;
  private static final int EDGE_RAYS = 6;

  /** Scouts this many pixels apart that disagree mark a penumbra. */
  private static final int NEAR = 2;

  private final Sight sight;
  private final Sky sky;
  private float[] shares;

  Shadows(Sight sight, Sky sky) {
    this.sight = sight;
    this.sky = sky;
    shares = new float[sight.count()];
  }

  float share(int point) {
    return shares[point];
  }

  void grow() {
    shares = Arrays.copyOf(shares, sight.count());
  }

  /** One ray to the middle of the sun, for the pixels of some rows or for their extra points. */
  void cast(int top, int bottom, boolean extras) {
    Ray ray = new Ray();
    Vec3 sun = sky.sun();
    for (int pixel = top * sight.width; pixel < bottom * sight.width; pixel++) {
      int first = extras ? sight.extra(pixel) : pixel;
      int count = !extras ? 1 : first == 0 ? 0 : Sight.EXTRA;
      for (int point = first; point < first + count; point++) {
        if (faces(point)) {
          sight.leave(point, ray).along(sun.x(), sun.y(), sun.z());
          shares[point] = sight.surface.caster().blocked(ray) ? 0 : 1;
        }
      }
    }
  }

  /** Finds the penumbras with a few rays, spends more on them, and smooths them. */
  List<Step> soften() {
    float[] scouted = new float[sight.width * sight.height];
    float[] soft = shares.clone();
    return List.of(
        Step.rows(sight.height, (top, bottom) -> scout(top, bottom, scouted)),
        Step.rows(sight.height, (top, bottom) -> refine(top, bottom, scouted, soft)),
        Step.rows(sight.height, (top, bottom) -> smooth(top, bottom, soft)));
  }

  private boolean faces(int point) {
    Vec3 sun = sky.sun();
    Points points = sight.points;
    return sky.sunlight().green > 0
        && points.nx(point) * sun.x() + points.ny(point) * sun.y() + points.nz(point) * sun.z() > 0;
  }

  /** Scouts aim at the sun's rim, which is the first to be hidden and the last. */
  private void scout(int top, int bottom, float[] scouted) {
    Ray ray = new Ray();
    for (int y = top; y < bottom; y++) {
      for (int x = 0; x < sight.width; x++) {
        int pixel = y * sight.width + x;
        float seen = -1;
        if (faces(pixel)) {
          seen = 0;
          for (int scout = 0; scout < SCOUTS; scout++) {
            seen += sees(pixel, 1, (scout + Interleaving.rank(x, y) / 16.0) / SCOUTS, ray);
          }
        }
        scouted[pixel] = seen / SCOUTS;
      }
    }
  }

  private void refine(int top, int bottom, float[] scouted, float[] soft) {
    Ray ray = new Ray();
    for (int y = top; y < bottom; y++) {
      for (int x = 0; x < sight.width; x++) {
        int pixel = y * sight.width + x;
        int extra = sight.extra(pixel);
        if ((scouted[pixel] >= 0 || extra != 0) && inPenumbra(x, y, scouted)) {
          int rank = Interleaving.rank(x, y);
          soft[pixel] = sample(pixel, rank, extra == 0 ? PENUMBRA_RAYS : EDGE_RAYS, ray);
          for (int more = 0; extra != 0 && more < Sight.EXTRA; more++) {
            shares[extra + more] = sample(extra + more, (rank + 3 * more + 3) % 16, EDGE_RAYS, ray);
          }
        }
      }
    }
  }

  private boolean inPenumbra(int x, int y, float[] scouted) {
    boolean lit = false;
    boolean dark = false;
    for (int row = Math.max(0, y - NEAR); row <= Math.min(sight.height - 1, y + NEAR); row++) {
      for (int at = Math.max(0, x - NEAR); at <= Math.min(sight.width - 1, x + NEAR); at++) {
        float seen = scouted[row * sight.width + at];
        lit |= seen > 0;
        dark |= seen >= 0 && seen < 1;
      }
    }
    return lit && dark;
  }

  /** A sunflower spiral over the sun's disc, turned differently in each pixel of a block. */
  private float sample(int point, int rank, int rays, Ray ray) {
    if (!faces(point)) {
      return 0;
    }
    float seen = 0;
    for (int index = 0; index < rays; index++) {
      double turn = index * Interleaving.GOLDEN_STEP + rank / 16.0;
      seen += sees(point, (index + (rank * 7 % 16 + 0.5) / 16) / rays, turn % 1, ray);
    }
    return seen / rays;
  }

  private int sees(int point, double outward, double turn, Ray ray) {
    Vec3 sun = sky.sun();
    double radius = sky.sunRadius();
    sight.leave(point, ray).scatter(sun.x(), sun.y(), sun.z(), radius * radius * outward, turn);
    return sight.surface.caster().blocked(ray) ? 0 : 1;
  }

  /** A binomial mean on each surface, which also takes the steps out of a sharp shadow. */
  private void smooth(int top, int bottom, float[] soft) {
    Points points = sight.points;
    for (int y = top; y < bottom; y++) {
      for (int x = 0; x < sight.width; x++) {
        int pixel = y * sight.width + x;
        float change = 0;
        float total = 0;
        boolean inner = x > 0 && y > 0 && x < sight.width - 1 && y < sight.height - 1;
        if (inner && varies(soft, pixel) && faces(pixel)) {
          float flatness = 1 / (sight.pixelAngle * points.distance(pixel));
          for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
              int other = pixel + down * sight.width + across;
              float weight =
                  (2 - down * down)
                      * (2 - across * across)
                      * points.likeness(pixel, points, other, flatness);
              change += weight * (soft[other] - soft[pixel]);
              total += weight;
            }
          }
        }
        shares[pixel] = soft[pixel] + (total > 0 ? change / total : 0);
      }
    }
  }

  private boolean varies(float[] soft, int pixel) {
    float own = soft[pixel];
    return soft[pixel - 1] != own
        || soft[pixel + 1] != own
        || soft[pixel - sight.width] != own
        || soft[pixel + sight.width] != own;
  }
}
