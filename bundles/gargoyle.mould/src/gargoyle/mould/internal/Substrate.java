package gargoyle.mould.internal;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The unevenness that hyphae meet. It is seeded and fixed in space, so it is the same at any texel
 * size. Fronts reach farther where the surface is rich, and other organisms hold its poorest cells:
 * the thesis's stage "other".
 */
final class Substrate {

  /** The size of the largest patches, as a share of a grown colony's radius. */
  private static final double PATCH = 0.5;

  private static final int OCTAVES = 4;
  private static final int COARSE_OCTAVES = 2;
  private static final double GAIN = 0.68;

  /** The coarse octaves change by no more than about this over one patch. */
  private static final double STEEPEST = 3.5;

  /** Other organisms hold mould back where the surface is up to this much richer than theirs. */
  private static final double RIVALRY = 0.16;

  private static final double POOREST = 0.2;
  private static final int TRIALS = 20_000;

  private final Surface surface;
  private final long key;
  private final double scale;

  /** Other organisms hold what is poorer than this. */
  private final double contested;

  private final double meanRichness;
  private final double meanEase;
  private final float[] richness;
  private final float[] halfDiagonal;
  private final float[] ease;
  private final char[] free;

  /**
   * Surveys a surface.
   *
   * @param needed the texels that colonies can reach
   */
  Substrate(
      Surface surface,
      long key,
      Mould.Parameters parameters,
      IntPredicate needed,
      Workers workers) {
    this.surface = surface;
    this.key = key;
    scale = 1 / (PATCH * LifeCycle.of(parameters, 0).radius());
    double share = parameters.competition();
    double[] trials = trials();
    int held = Math.min(TRIALS - 1, (int) (share * TRIALS));
    contested =
        share == 0
            ? Double.NEGATIVE_INFINITY
            : share == 1 ? Double.POSITIVE_INFINITY : trials[held];
    meanRichness =
        1 + parameters.unevenness() * Arrays.stream(trials, held, TRIALS).average().orElse(0);
    meanEase =
        Arrays.stream(trials, held, TRIALS)
            .map(field -> easeAt(field - contested))
            .average()
            .orElse(0);
    richness = new float[surface.texels()];
    halfDiagonal = new float[surface.texels()];
    ease = new float[surface.texels()];
    free = new char[surface.texels()];
    workers.forEach(
        surface.texels(),
        texel -> {
          if (needed.test(texel)) {
            survey(texel, parameters.unevenness());
          }
        });
  }

  /** The field at random places, from the poorest. */
  private double[] trials() {
    double[] trials = new double[TRIALS];
    Arrays.setAll(
        trials,
        at -> {
          long place = Hashes.mix(key, at);
          return coarse(
              100 * Hashes.unit(place, 0),
              100 * Hashes.unit(place, 1),
              100 * Hashes.unit(place, 2));
        });
    Arrays.sort(trials);
    return trials;
  }

  private void survey(int texel, double unevenness) {
    double width = surface.edge(texel, 1);
    double height = surface.edge(texel, 0);
    double diagonal = Math.sqrt(width * width + height * height);
    double x = surface.x(texel);
    double y = surface.y(texel);
    double z = surface.z(texel);
    double blur = scale * Math.max(width, height) / 2;
    double field = Noise.fractal(key, x * scale, y * scale, z * scale, OCTAVES, GAIN, blur);
    richness[texel] = (float) Math.max(POOREST, 1 + unevenness * field);
    halfDiagonal[texel] = (float) (diagonal / 2);
    double margin = coarse(x, y, z) - contested;
    ease[texel] = (float) easeAt(margin);
    if (Math.abs(margin) > STEEPEST * scale * diagonal / 2) {
      free[texel] = (char) (margin > 0 ? Cells.ALL : 0);
      return;
    }
    Vec3 across = surface.heading(texel, 0).times(width);
    Vec3 up = surface.heading(texel, 1).times(height);
    for (int cell = 0; cell < Cells.EACH; cell++) {
      Vec3 off = across.times(Cells.across(cell)).plus(up.times(Cells.up(cell)));
      free[texel] |=
          (char) (coarse(x + off.x(), y + off.y(), z + off.z()) > contested ? 1 << cell : 0);
    }
  }

  private double coarse(double x, double y, double z) {
    return Noise.fractal(key, x * scale, y * scale, z * scale, COARSE_OCTAVES, GAIN, 0);
  }

  private static double easeAt(double margin) {
    return Shares.clamp(margin / RIVALRY);
  }

  /** The mean over the places that no other organism holds, which are the richer ones. */
  double meanRichness() {
    return meanRichness;
  }

  /** The mean over the same places. */
  double meanEase() {
    return meanEase;
  }

  /** The radius at which a colony about a free place is as much in its patch as beyond it. */
  double patchRadius() {
    return 0.3 / scale;
  }

  /** Whether no other organism holds a place. */
  boolean isFree(Vec3 place) {
    return coarse(place.x(), place.y(), place.z()) > contested;
  }

  /** The {@link Cells} of a texel that no other organism holds. */
  int free(int texel) {
    return free[texel];
  }

  /** How far fronts reach here, where the mean is 1. It is 0 on a texel that was not needed. */
  double richness(int texel) {
    return richness[texel];
  }

  /** From 0 at the edge of another organism, where growth stays young, to 1 clear of it. */
  double ease(int texel) {
    return ease[texel];
  }

  /** No cell is farther than this from its texel's middle, in metres. */
  double halfDiagonal(int texel) {
    return halfDiagonal[texel];
  }
}
