package gargoyle.mould.internal.wood;

import gargoyle.api.Colour;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Noise;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * Solid wood, planed. Rings lie round a pith, and whatever face a {@link Cut} lays through them
 * gives the figure. Detail too fine for a point's footprint fades to its mean.
 *
 * @param ring the mean width of a year's growth, in metres
 * @param knots how many branches leave each metre of the trunk
 * @param grain the unit direction of the fibres, or zero for the length of each piece
 */
record Timber(
    Species species,
    Colour colour,
    double ring,
    double knots,
    double roughness,
    Vec3 grain,
    double board)
    implements Look {

  /** The share of the diffuse light that passes under the surface. Estimated. */
  private static final double TRANSLUCENCY = 0.35;

  /** The mean of {@link #band}. */
  private static final double MEAN_BAND = 0.25;

  /** The widths of a bundle of fibres, of a pore and of the line between boards, in metres. */
  private static final double FIBRES = 0.0028;

  private static final double PORE = 0.0005;
  private static final double SEAM = 0.0006;

  /** Rays lie about this many to a radian. */
  private static final double RAYS = 75;

  @Override
  public void shade(SurfacePoint point, Shade shade) {
    double blur = point.footprint();
    shade.colour(colour).roughness(roughness).porosity(0.7).translucency(TRANSLUCENCY);
    shade.reach(species.reach(), 0.6 * species.reach(), 0.35 * species.reach());
    if (blur >= SurfacePoint.BLURRED) {
      return;
    }
    Cut cut = Cut.at(point, grain, board);
    double warmth = 0.05 * Cut.trait(cut.key(), 6);
    double end = cut.normal().z() * cut.normal().z();
    double seam = SEAM / (SEAM + blur) * Math.max(0, 1 - cut.seam() / (SEAM + blur));
    shade.tint(1 + 0.3 * warmth, 1 - 0.3 * warmth, 1 - 1.5 * warmth).brighten(1 - 0.7 * seam);
    darken(shade, 0.11 * Cut.trait(cut.key(), 7) + 0.26 * end);
    Knot knot = Knot.near(cut, knots * Knot.WHORL / Knot.BRANCHES, species.knot());
    figure(cut, knot, blur, shade);
    if (species.porous()) {
      rays(cut, blur, shade);
    }
    if (knot.distance() < 3) {
      branch(cut, knot, blur, shade);
    }
    // Cut fibres are open tubes, which have no lustre and take up water and dirt.
    shade
        .roughness(shade.roughness() + (1 - shade.roughness()) * 0.7 * end)
        .porosity(0.7 + 0.3 * end)
        .tooth(shade.tooth() + 0.4 * end);
  }

  /** Rings, heartwood, fibres and pores. */
  private void figure(Cut cut, Knot knot, double blur, Shade shade) {
    long key = cut.key();
    double x = cut.place().x();
    double y = cut.place().y();
    double z = cut.place().z();
    double round = Math.sqrt(x * x + y * y) + 1e-9;
    double fibreX = x - knot.partX();
    double fibreY = y - knot.partY();
    double fibres =
        streak(key, fibreX / FIBRES, fibreY / FIBRES, z / (35 * FIBRES), 4, blur / FIBRES);
    double wander =
        0.007 * Noise.at(key, x / 0.07, y / 0.07, z / 0.55)
            + 0.0012 * streak(key + 8, x / 0.014, y / 0.014, z / 0.14, 1, blur / 0.014);
    double radius = round + wander * Math.min(1, round / 0.04) + 0.0003 * fibres - knot.swelling();
    double years = radius / (ring * (1 + 0.3 * Cut.trait(key, 8)));
    // Rings that the surface meets at a glance are wide on it, and stay visible from far off.
    double facing = (x * cut.normal().x() + y * cut.normal().y()) / round;
    double steep =
        Math.sqrt(Math.max(0, 1 - facing * facing)) + 0.1 + knot.swelling() / knot.radius();
    double width = 1.25 * blur * steep / ring;
    double seasons = streak(key + 9, years / 5, 0.3, z / 1.5, 2, width / 5);
    double year = years + 1.5 * Noise.at(key + 11, years / 4.3, 0.7, 0.2);
    double band = band(species.porous() ? -year : year, width);
    double dark = band - MEAN_BAND;
    if (species.porous()) {
      dark +=
          2
              * (band + 0.12)
              * streak(key + 12, fibreX / PORE, fibreY / PORE, z / (14 * PORE), 1, blur / PORE);
    }
    double heart =
        Shares.smooth(
            0.5 + (species.heart() * (1 + 0.4 * Cut.trait(key, 9)) - radius) / (0.02 + blur));
    darken(
        shade,
        species.rings() * dark * (1 + 0.7 * seasons) + species.streaks() * seasons + 0.13 * fibres);
    double open = species.porous() ? dark : -dark;
    shade
        .tint(1 - 0.05 * heart, 1 - 0.14 * heart, 1 - 0.2 * heart)
        .roughness(Shares.clamp(roughness * (1 + 0.25 * open + 0.15 * fibres)))
        .tooth(Math.max(0.1, 1 + 0.6 * open + 0.5 * fibres));
    if (blur < FIBRES) {
      shade.bump(-(1 - blur / FIBRES) * (0.00003 * open + 0.00004 * fibres));
    }
  }

  /**
   * The dark band, which grows as the cube of the season and ends at once. This is its mean over a
   * width in years.
   */
  private static double band(double year, double width) {
    double seen = Shares.clamp(2.2 - 2 * width);
    double span = Math.max(0.09, width);
    double mean = (bandUpTo(year + span / 2) - bandUpTo(year - span / 2)) / span;
    return MEAN_BAND + seen * (mean - MEAN_BAND);
  }

  private static double bandUpTo(double year) {
    double whole = Math.floor(year);
    double square = (year - whole) * (year - whole);
    return MEAN_BAND * (whole + square * square);
  }

  /**
   * Ribbons that run out from the pith. They are pale lines on the end, short dark dashes on a
   * flat-sawn face, and bright flecks on a quartered one.
   */
  private static void rays(Cut cut, double blur, Shade shade) {
    double x = cut.place().x();
    double y = cut.place().y();
    double radius = Math.sqrt(x * x + y * y) + 1e-9;
    double quartered = (x * cut.normal().y() - y * cut.normal().x()) / radius;
    double width = blur * (RAYS / radius * Math.sqrt(Math.max(0, 1 - quartered * quartered)) + 120);
    double seen = Shares.clamp(2 - 1.6 * width);
    if (seen > 0) {
      double field =
          Noise.at(
              cut.key() + 13,
              RAYS * x / radius,
              RAYS * y / radius,
              cut.place().z() / 0.014 + radius / 0.05);
      double edge = 0.14 + 0.5 * width;
      double ray = seen * (Shares.smooth(0.5 + (field - 0.41) / edge) - 0.09 - 0.04 * width);
      double flatSawn = 1 - quartered * quartered - cut.normal().z() * cut.normal().z();
      darken(shade, ray * (0.62 * flatSawn - 0.3));
      shade.roughness(Shares.clamp(shade.roughness() * (1 - 0.35 * ray * quartered * quartered)));
    }
  }

  /** The branch itself, with rings of its own and a dark rim, in a halo of resin. */
  private static void branch(Cut cut, Knot knot, double blur, Shade shade) {
    double width = blur / knot.radius();
    Vec3 at = cut.place();
    double distance =
        knot.distance()
            * (1 + 0.2 * Noise.at(cut.key(), at.x() / 0.014, at.y() / 0.014, at.z() / 0.014));
    double seen = 1 / (1 + width * width / 4);
    double inside = seen * Shares.smooth(0.5 + (1 - distance) / (0.12 + width));
    double rim =
        0.14 / (0.14 + width) * Shares.clamp(1 - Math.abs(distance - 0.95) / (0.14 + width));
    double core = 0.15 / (0.15 + width) * Shares.clamp(1 - distance / (0.15 + width));
    darken(shade, 0.22 * seen * Shares.smooth((2.4 - distance) / 1.6));
    darken(shade, inside * (0.42 + 0.35 * (band(5 * distance, 5 * width) - MEAN_BAND)));
    shade
        .brighten((1 - 0.28 * inside) * (1 - 0.5 * rim) * (1 - 0.6 * core))
        .tooth(shade.tooth() * (1 - 0.5 * inside));
  }

  /** Denser wood takes more from blue than from red. */
  private static void darken(Shade shade, double amount) {
    shade.tint(
        Math.max(0.1, 1 - 0.72 * amount),
        Math.max(0.08, 1 - 1.02 * amount),
        Math.max(0.06, 1 - 1.25 * amount));
  }

  private static double streak(long key, double x, double y, double z, int octaves, double blur) {
    return Noise.fractal(key, x, y, z, octaves, 0.85, blur);
  }
}
