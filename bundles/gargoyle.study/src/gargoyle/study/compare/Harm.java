package gargoyle.study.compare;

import gargoyle.report.Verdict;

/**
 * What one kind of failure does to one part of a design, or to all of it.
 *
 * @param assessed the m² that the model speaks for, and {@code unassessed} the rest
 * @param worst the greatest value that a hundredth of any face reaches
 * @param typical the mean, by area, of the values that half of each face reaches
 * @param affected the m² past the limit, or 0 if there is none
 * @param years until the limit is first reached, or infinity
 */
public record Harm(
    double assessed,
    double unassessed,
    double worst,
    double typical,
    double affected,
    double years) {

  static final Harm NONE = new Harm(0, 0, 0, 0, 0, Double.POSITIVE_INFINITY);

  static Harm of(Verdict verdict) {
    Verdict.Measure measure = verdict.measure();
    double area = verdict.place().area();
    if (verdict.status() == Verdict.Status.NOT_ASSESSED) {
      return new Harm(0, area, 0, 0, 0, NONE.years);
    }
    return new Harm(
        area,
        0,
        measure.worst(),
        measure.typical(),
        verdict.status() == Verdict.Status.RANKED ? 0 : measure.affected(),
        // Layers are read once a year, so nothing is known of when in the first it happens.
        verdict.status() == Verdict.Status.REACHED ? Math.max(1, measure.years()) : NONE.years);
  }

  Harm plus(Harm other) {
    double both = assessed + other.assessed;
    return new Harm(
        both,
        unassessed + other.unassessed,
        Math.max(worst, other.worst),
        both > 0 ? (typical * assessed + other.typical * other.assessed) / both : 0,
        affected + other.affected,
        Math.min(years, other.years));
  }

  double area() {
    return assessed + unassessed;
  }

  public boolean isFound() {
    return worst > 0 || affected > 0;
  }

  public boolean reachesLimit() {
    return Double.isFinite(years);
  }
}
