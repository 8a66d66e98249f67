package gargoyle.report;

import gargoyle.geometry.Vec3;
import java.util.List;

/**
 * What one {@link Topic} does to the faces of one zone and material that look one way.
 *
 * @param layer the topic's
 * @param rank from 1, the worst of its topic. Places that cannot be told apart share one.
 * @param band the name of the class that the worst value is in, or empty
 * @param among how many of its topic are ranked
 * @param notes what qualifies it, such as a guessed material
 */
public record Verdict(
    String layer,
    Place place,
    Status status,
    int rank,
    int among,
    String band,
    Measure measure,
    Spot spot,
    List<String> notes) {

  /** Whether less than a hundredth of it is past the limit, or is harmed at all. */
  public boolean isPatchy() {
    return measure.affected() > 0
        && (status == Status.NOT_REACHED || status == Status.RANKED && measure.worst() <= 0);
  }

  /** Whether any of it is harmed at all. */
  public boolean isHarmed() {
    return measure.worst() > 0 || measure.affected() > 0;
  }

  /** How it stands. */
  public enum Status {
    /** Its worst hundredth reaches the limit within the run. */
    REACHED,
    NOT_REACHED,
    /** The topic has no limit. */
    RANKED,
    /** The model cannot speak for the material. It has no rank, measure or spot. */
    NOT_ASSESSED
  }

  /**
   * The faces that it is about.
   *
   * @param zone empty for those in none
   * @param area in m²
   */
  public record Place(String zone, String material, String orientation, double area) {

    /** The orientation of a place that is not divided. */
    public static final String ALL_FACES = "all faces";
  }

  /**
   * Its figures. Each point counts with the greatest value that it had in any year.
   *
   * @param worst the value that a hundredth of the area reaches
   * @param typical the value that half of it reaches
   * @param affected the m² that reach the limit, or with none the building's worst tenth
   * @param years until the worst hundredth reaches the limit, or else those of the run
   * @param uncertainty the factor by which those may be too many or too few
   * @param history the value that a hundredth of the area has in each of the run's years
   */
  public record Measure(
      double worst,
      double typical,
      double affected,
      double years,
      double uncertainty,
      List<Double> history) {

    /** For what is not assessed. */
    public static final Measure NONE = new Measure(0, 0, 0, 0, 1, List.of());
  }

  /**
   * One of its worst points.
   *
   * @param causes what makes it worse than other places, strongest first
   * @param remedies one for each of those
   */
  public record Spot(
      Vec3 position, Vec3 normal, String part, List<String> causes, List<String> remedies) {}
}
