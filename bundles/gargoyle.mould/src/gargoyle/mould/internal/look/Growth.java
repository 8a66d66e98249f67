package gargoyle.mould.internal.look;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Noise;
import gargoyle.geometry.Shares;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.mould.internal.Preset;
import java.util.List;
import java.util.Optional;

/**
 * Lays a preset's layers over any look (section 3.4). Growth takes its colour from its age. It is
 * matt, and duller as it ages, and it keeps light from passing under the surface.
 */
final class Growth implements Look {

  /** Where colonies are simulated, the speckle that shapes their edges is so many texels apart. */
  private static final double TEXELS_APART = 3;

  /** The least range of ranks over which an edge fades, which is the fringe of its hyphae. */
  private static final double FRINGE = 0.12;

  /** A stain bleeds through the surface, so this share of it lies evenly between its specks. */
  private static final double BLEEDING = 0.6;

  /** The size of the tufts in thick growth, as a multiple of its height and at least in metres. */
  private static final double TUFT = 1.6;

  private static final double LEAST_TUFT = 0.0016;

  /** The share of the surface that the youngest hyphae hide, and that old growth does. */
  private static final double YOUNG = 0.35;

  private static final double OLD = 0.98;

  private final Speckle speckle = new Speckle();
  private final Palette palette;
  private final double spacing;
  private final boolean rises;
  private final boolean flattened;
  private final Layer cover;
  private final Layer body;

  /** Age times cover, so that bare texels do not count when ages are blended. */
  private final float[] weightedAges;

  private final double oldest;
  private final double tuft;

  /**
   * Dresses some layers.
   *
   * @param old the age in years at the end of the palette; if empty, the greatest that there is
   * @param spacing between the colonies that are shown within coarse texels, in metres
   */
  Growth(Preset preset, Layers layers, Palette palette, Optional<Double> old, double spacing) {
    this(preset, preset.rises(), layers, palette, old, spacing);
  }

  /** The same, where growth that has a height may be shown as a stain. */
  Growth(
      Preset preset,
      boolean rises,
      Layers layers,
      Palette palette,
      Optional<Double> old,
      double spacing) {
    this.palette = palette;
    this.spacing = spacing;
    this.rises = rises;
    flattened = preset.rises() && !rises;
    cover = layers.get(preset.cover());
    body = layers.get(preset.body());
    weightedAges = layers.get(preset.age()).toArray();
    float greatest = Float.MIN_NORMAL;
    float doubled = Float.MIN_NORMAL;
    boolean followed = false;
    float tallest = 0;
    for (int texel = 0; texel < weightedAges.length; texel++) {

      float age = weightedAges[texel];
      greatest = Math.max(greatest, age);
      doubled = Math.max(doubled, age * (float) (1 + unresolved(cover.get(texel))));
      followed |= cover.get(texel) == 1;
      tallest = Math.max(tallest, body.get(texel));
      weightedAges[texel] *= cover.get(texel);
    }
    // If no colony fills a texel, only means are known, and the middles of colonies are older.
    oldest = old.orElse((double) (followed ? greatest : doubled));
    tuft = Math.max(LEAST_TUFT, rises ? TUFT * tallest : 0);
  }

  static List<LayerKey> layers(Preset preset) {
    return List.of(preset.cover(), preset.age(), preset.body());
  }

  @Override
  public void shade(SurfacePoint point, Shade shade) {
    double share = Math.min(1, cover.at(point));
    if (share < 1e-4) {
      return;
    }
    double age = point.interpolate(weightedAges) / share;
    double amount = flattened ? Preset.maturity(age) : body.at(point) / share;
    double shown = share;
    double size = Math.min(spacing, TEXELS_APART * point.texelSize());
    double blur = point.footprint() / size;
    double seen = Math.min(1, 2 - 4 * blur) * (rises ? 1 : 1 - BLEEDING);
    if (seen > 0 && share < 1 - 1e-4) {
      double rank = speckle.rank(point.x() / size, point.y() / size, point.z() / size);
      // A fade that stays within the ranks from 0 to 1 keeps the mean.
      double fade =
          Math.min((rises ? FRINGE : BLEEDING) + 3 * blur, 2 * Math.min(share, 1 - share));
      double inside = Shares.clamp(0.5 + (share - rank) / fade);
      shown += seen * (inside - share);
      age *= 1 + seen * size / spacing * unresolved(share) * Math.max(-1, 1 - 2 * rank / share);
    }
    if (shown > 0) {
      lay(point, shade, shown, age / oldest, amount);
    }
  }

  /** How far a texel is a mixture of colonies and gaps, and not the inside of one. */
  private static double unresolved(double share) {
    return Math.min(1, 12 * (1 - share));
  }

  /**
   * Covers a share of the point.
   *
   * @param amount the height of the growth, or the strength of its stain
   */
  private void lay(SurfacePoint point, Shade shade, double shown, double age, double amount) {
    double tufts =
        Noise.fractal(
            1,
            point.x() / tuft,
            point.y() / tuft,
            point.z() / tuft,
            3,
            0.75,
            point.footprint() / tuft);
    double dense =
        rises ? YOUNG + (OLD - YOUNG) * Math.min(1, 6 * age) : YOUNG + (OLD - YOUNG) * amount;
    // Thin growth gathers where the surface is open, so the grain shows through it.
    double lodged =
        dense + dense * (1 - dense) * Math.max(-1, Math.min(1, 1.5 * (shade.tooth() - 1) + tufts));
    double hidden = shown * lodged;
    double grown = Math.min(1, age);
    shade
        .cover(palette.at(age * (1 - 0.3 * tufts)), hidden)
        .brighten(1 + 0.35 * hidden * tufts)
        .roughness(shade.roughness() + Math.max(0, 0.85 + 0.15 * grown - shade.roughness()) * shown)
        .reflectance(shade.reflectance() * (1 - hidden * (0.5 + 0.45 * grown)))
        .metalness(shade.metalness() * (1 - hidden))
        .translucency(shade.translucency() * (1 - hidden));
    if (rises) {
      shade.bump(shade.bump() * (1 - hidden) + 0.6 * shown * amount * tufts);
    }
  }
}
